import { acronymEnd } from './acronyms';
import { type Flow, flowsOf } from './analyze';
import { classOf, isPossessiveAt, OTHER, PERIOD, SPACE, wordEnd } from './characters';
import type { FieldValue } from './document';
import { Extras } from './extras';
import { IntList } from './int-list';
import { HAS_CAPITAL, HAS_LOWER_CASE, STARTS_PARAGRAPH, STARTS_SENTENCE, Tokens } from './tokens';
import { NO_ENTRY, ON_REQUEST, Vocabulary } from './vocabulary';

const HAS_DIGIT = 32;
const CASE = HAS_CAPITAL | HAS_LOWER_CASE;
const NEVER = 2 ** 30 - 1;
const BLANK = 32;

/** For each ASCII letter and digit, a six-bit code that ignores case, with its flags above. */
const CODES = Uint16Array.from({ length: 128 }, (_, unit) => {
  const character = String.fromCharCode(unit);
  const flag = /[a-z]/.test(character) ? HAS_LOWER_CASE : /[A-Z]/.test(character) ? HAS_CAPITAL : HAS_DIGIT;
  return /[a-z\d]/i.test(character) ? (parseInt(character, 36) + 1) | (flag << 6) : 0;
});
/** The codes of a word this long fit in three integers, which find its entry without making a string. The first two hold its end. */
const LONGEST_CODED = 15;
const IN_TWO_CODES = 10;

/** For guessing sizes; a little under what prose has. */
export const CHARACTERS_PER_SLOT = 5;

/** Turns documents into slots. */
export class Tokenizer {
  readonly vocabulary = new Vocabulary();
  private readonly tokens: Tokens;
  private readonly extras: Extras;
  private readonly slotsWithExtras = new IntList();
  /** Rows of three codes and an entry. A word takes over its row from any other. */
  private readonly recent: Int32Array;
  private readonly rowShift: number;
  private units = new Uint16Array(0);
  private unitBytes = Buffer.alloc(0);

  /** With `onlyPlaces`, it is for one document, whose slots get no entries and no extras. That takes half the time. */
  constructor(
    private readonly isSearchedByDefault: (field: string) => boolean,
    expectedSlots: number,
    private readonly onlyPlaces = false,
  ) {
    this.tokens = new Tokens(onlyPlaces ? expectedSlots : 0);
    this.extras = new Extras(this.tokens, this.vocabulary);
    const rowBits = onlyPlaces ? 0 : Math.max(6, Math.min(18, 31 - Math.clz32(expectedSlots)));
    this.recent = new Int32Array(4 << rowBits);
    this.rowShift = 32 - rowBits;
  }

  /** The result holds until the next call. */
  tokenize(values: FieldValue[]): Tokens {
    const { tokens } = this;
    tokens.clear();
    values.forEach((fieldValue, value) => {
      const kind = this.isSearchedByDefault(fieldValue.field) ? 0 : ON_REQUEST;
      for (const flow of flowsOf(fieldValue)) {
        const firstSlot = tokens.count;
        this.slotsWithExtras.length = 0;
        this.addWords(flow, kind);
        if (tokens.count === firstSlot) continue;
        if (this.slotsWithExtras.length > 0 && !this.onlyPlaces) this.extras.add(flow.decoded.text, kind, this.slotsWithExtras.view());
        tokens.add(NO_ENTRY, 0, 0, 0);
        tokens.flows.push({ flow, value, firstSlot });
      }
    });
    return tokens;
  }

  private addWords({ decoded: { text }, paragraphStarts, sentenceStarts }: Flow, kind: number): void {
    const { length } = text;
    const units = this.unitsOf(text);
    let paragraph = 0;
    let sentence = 0;
    let nextParagraph = 0;
    let nextSentence = 0;
    for (let at = 0; at < length; ) {
      const start = at;
      let unit = units[at];
      let low = 0;
      let high = 0;
      let seen = 0;
      for (let code; unit < 128 && (code = CODES[unit]) !== 0; unit = units[++at]) {
        high = (high << 6) | (low >>> 26);
        low = (low << 6) | (code & 63);
        seen |= code;
      }
      const asciiEnd = at;
      if (unit >= 128) at = wordEnd(text, start);
      if (at === start) {
        at += unit !== BLANK && isPossessiveAt(text, at) ? 2 : 1;
        continue;
      }

      let flags = seen >> 6;
      if (start >= nextSentence) {
        flags |= start >= nextParagraph ? STARTS_SENTENCE | STARTS_PARAGRAPH : STARTS_SENTENCE;
        while (paragraph < paragraphStarts.length && paragraphStarts[paragraph] <= start) paragraph++;
        while (sentence < sentenceStarts.length && sentenceStarts[sentence] <= start) sentence++;
        nextParagraph = paragraph < paragraphStarts.length ? paragraphStarts[paragraph] : NEVER;
        nextSentence = Math.min(nextParagraph, sentence < sentenceStarts.length ? sentenceStarts[sentence] : NEVER);
      }

      let mayHaveExtras = (flags & HAS_DIGIT) !== 0 && (flags & CASE) !== 0;
      if (unit !== BLANK) {
        const following = classOf(units[at]);
        const mayBeLetter = following === PERIOD && (at - start === 1 || at > asciiEnd);
        if (mayBeLetter) at = Math.max(at, acronymEnd(text, start, nextSentence));
        mayHaveExtras ||= mayBeLetter || at > asciiEnd || (following !== OTHER && following !== SPACE && following !== PERIOD);
      }
      if (mayHaveExtras) this.slotsWithExtras.push(this.tokens.count);

      if (this.onlyPlaces) {
        this.tokens.add(NO_ENTRY, flags, start, at);
      } else if (at > asciiEnd) {
        this.addSpelled(text.slice(start, at), kind, flags, start);
      } else if (at - start > LONGEST_CODED) {
        this.tokens.add(this.vocabulary.entryOf(text.slice(start, at).toLowerCase(), kind), flags, start, at);
      } else {
        this.tokens.add(this.entryOfCodes(low, (high & 0xfffffff) | (kind << 29), text, start, at, kind), flags, start, at);
      }
      if (unit === BLANK) at++;
    }
  }

  /** The text's code units and a blank. An array reads much faster than a string, which has many forms. */
  private unitsOf(text: string): Uint16Array {
    if (this.units.length <= text.length) {
      this.units = new Uint16Array(text.length * 1.25 + 64);
      this.unitBytes = Buffer.from(this.units.buffer);
    }
    this.unitBytes.write(text, 'utf16le');
    this.units[text.length] = BLANK;
    return this.units;
  }

  private entryOfCodes(low: number, high: number, text: string, start: number, end: number, kind: number): number {
    const { recent, units } = this;
    let head = 0;
    for (let at = start; at < end - IN_TWO_CODES; at++) head = (head << 6) | (CODES[units[at]] & 63);
    const row = (Math.imul(low ^ Math.imul(high ^ head, 0x2c1b3c6d), 0x9e3779b1) >>> this.rowShift) << 2;
    if (recent[row] !== low || recent[row + 1] !== high || recent[row + 2] !== head) {
      recent[row] = low;
      recent[row + 1] = high;
      recent[row + 2] = head;
      recent[row + 3] = this.vocabulary.entryOf(text.slice(start, end).toLowerCase(), kind);
    }
    return recent[row + 3];
  }

  private addSpelled(spelling: string, kind: number, flags: number, start: number): void {
    this.tokens.add(this.vocabulary.entryOfSpelling(spelling, kind), (flags & ~CASE) | caseOf(spelling), start, start + spelling.length);
  }
}

function caseOf(spelling: string): number {
  return (/[\p{Lu}\p{Lt}]/u.test(spelling) ? HAS_CAPITAL : 0) | (/\p{Ll}/u.test(spelling) ? HAS_LOWER_CASE : 0);
}
