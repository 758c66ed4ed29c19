/** The other readings of words: joined across a hyphen, apostrophe or bracket, and without a footnote number. */
import { APOSTROPHE_SIGN, BRACKET_SIGN, canJoin, classAt, HYPHEN_SIGN, isPossessiveAt, PERIOD, SPACE, WORD_BY_ITSELF } from './characters';
import { GLUED, STARTS_SENTENCE, type Tokens } from './tokens';
import { extraKind, type Vocabulary, WIDEST_EXTRA } from './vocabulary';

/** Longer stretches of a run are found joined only as the whole run; all of them would be quadratic. */
const MOST_PARTS = 4;
const LONGEST_JOINT = 3;
const LINE_BREAK = /^[^\S\r\n]*[\r\n]\s*$/;
/** `H04L 29/06` is as often written without its space. */
const PATENT_SUBCLASS = /^[A-HY]\d\d[A-Z]$/;
const INITIALS = /^\p{Lu}(?:\.\s*\p{Lu})*$/u;
const NAME_BEFORE = /\p{Lu}\p{Ll}+,?\s+$/u;
const NAME_AFTER = /^\.\s+\p{Lu}\p{Ll}/u;
/** A raised number can be told from its word whatever that is. */
const FOOTNOTED = /(?<=(?:\p{Ll}\p{M}*){4})\p{N}{1,3}$|(?<=[^⁰¹²³⁴-⁹])[⁰¹²³⁴-⁹]{1,3}$/u;

export class Extras {
  private text = '';
  private kind = 0;

  constructor(
    private readonly tokens: Tokens,
    private readonly vocabulary: Vocabulary,
  ) {}

  /** Adds the extras of the flow just read. `slots` ascend, and hold every word that may have one. */
  add(text: string, kind: number, slots: Int32Array): void {
    this.text = text;
    this.kind = kind;
    for (let index = 0; index < slots.length; ) {
      const first = slots[index];
      let last = first;
      while (this.joinsNext(last)) last++;
      this.addRun(first, last);
      while (index < slots.length && slots[index] <= last) index++;
    }
  }

  private addRun(first: number, last: number): void {
    for (let from = first; from <= last; from++) {
      this.addOuterInitials(from);
      for (let to = from; to <= last && to < from + MOST_PARTS; to++) this.addReadings(from, to);
    }
    if (last - first >= MOST_PARTS && last - first < WIDEST_EXTRA) this.addReadings(first, last);
  }

  /** `J. R.` is one word, as `U. S.` is. Beside a name each outer letter is a word too, so that `"R. Pell"` and `"Exhibit J"` are found. */
  private addOuterInitials(slot: number): void {
    const { tokens, text, vocabulary } = this;
    const [start, end] = [tokens.starts[slot], tokens.ends[slot]];
    if (classAt(text, start + 1) !== PERIOD || classAt(text, start + 2) !== SPACE || end <= start + 2) return;
    if (!NAME_BEFORE.test(text.slice(Math.max(0, start - 40), start)) && !NAME_AFTER.test(text.slice(end, end + 40))) return;
    const letters = [...vocabulary.wordOf(tokens.entries[slot])];
    for (const letter of new Set([letters[0], letters.at(-1)!])) tokens.addExtra(vocabulary.entryOf(letter, extraKind(this.kind, 1)), slot);
  }

  private addReadings(from: number, to: number): void {
    const { tokens, vocabulary } = this;
    const note = FOOTNOTED.exec(this.spellingOf(to))?.[0];
    if (from === to && !note) return;
    let word = '';
    for (let slot = from; slot <= to; slot++) word += vocabulary.wordOf(tokens.entries[slot]);
    const kind = extraKind(this.kind, to - from + 1);
    if (to > from) tokens.addExtra(vocabulary.entryOf(word, kind), from);
    if (note) tokens.addExtra(vocabulary.entryOf(word.slice(0, -note.length), kind), from);
  }

  /** Also marks the next slot as glued where the joint is a line end. */
  private joinsNext(slot: number): boolean {
    const { tokens, text } = this;
    if (slot + 1 === tokens.count || tokens.flags[slot + 1] & STARTS_SENTENCE) return false;
    const [end, next] = [tokens.ends[slot], tokens.starts[slot + 1]];
    if (classAt(text, next) === WORD_BY_ITSELF || classAt(text, tokens.starts[slot]) === WORD_BY_ITSELF) return false;
    if (classAt(text, end) === PERIOD) return this.areInitials(slot);
    if (!canJoin(text[end - 1], text[next])) return false;
    const joint = text.slice(isPossessiveAt(text, end) ? end + 2 : end, next);
    if (joint === ' ') return /\d/.test(text[next]) && PATENT_SUBCLASS.test(this.spellingOf(slot));
    if (classAt(joint, 0) !== HYPHEN_SIGN || !LINE_BREAK.test(joint.slice(1))) return isClosedJoint(joint);
    tokens.flags[slot + 1] |= GLUED;
    return true;
  }

  /** An acronym with uneven spacing, such as `U. S.C.`, is two words that are also found as one. */
  private areInitials(slot: number): boolean {
    const [left, right] = [this.spellingOf(slot), this.spellingOf(slot + 1)];
    const between = this.text.slice(this.tokens.ends[slot] + 1, this.tokens.starts[slot + 1]);
    return left.length + right.length > 2 && between.trim() === '' && INITIALS.test(left) && INITIALS.test(right);
  }

  private spellingOf(slot: number): string {
    return this.text.slice(this.tokens.starts[slot], this.tokens.ends[slot]);
  }
}

/** Two hyphens are a dash. */
function isClosedJoint(joint: string): boolean {
  if (joint === '' || joint.length > LONGEST_JOINT) return false;
  let hyphens = 0;
  for (let at = 0; at < joint.length; at++) {
    const sign = classAt(joint, at);
    if (sign === HYPHEN_SIGN) hyphens++;
    else if (sign !== APOSTROPHE_SIGN && sign !== BRACKET_SIGN) return false;
  }
  return hyphens <= 1;
}
