import { ANY_HEADING } from '../../query/labels';
import type { FieldValue } from '../../text/document';
import { GLUED, HAS_CAPITAL, HAS_LOWER_CASE, STARTS_PARAGRAPH, STARTS_SENTENCE, type Tokens } from '../../text/tokens';
import { isExtra, NO_ENTRY, ON_REQUEST, type Vocabulary, widthOf } from '../../text/vocabulary';
import { fieldMark, JOINT, lastTokenOf, LONGEST_WORD, type Reading, SLOT, tokenOf } from './tokens';

/** Stands between the tokens of one position, and alone for a position that has none. */
export const STACKED = ',';

/** One document's slots and joints, as the text that the cluster splits into tokens. */
export class Positions {
  /** The tokens that start a word. */
  readonly wordTokens = new Set<string>();
  /** The most glued slots in a row. */
  mostGlued = 0;
  private readonly slots: string[];
  /** Each comes before the slot with its number. */
  private readonly joints: string[];

  constructor(
    private readonly tokens: Tokens,
    private readonly vocabulary: Vocabulary,
    values: FieldValue[],
    labels: string[][],
  ) {
    this.slots = new Array<string>(tokens.count + 1).fill('');
    this.joints = [...this.slots];
    this.addWords();
    this.markCapitals();
    this.markBoundaries();
    tokens.flows.forEach(({ value, firstSlot }, index) => {
      const isHeading = tokens.flows[index - 1]?.value !== value && labels[value].includes(ANY_HEADING);
      add(this.joints, firstSlot, JOINT.value, fieldMark(values[value].field), ...(isHeading ? [JOINT.heading] : []));
      add(this.slots, firstSlot, SLOT.first);
      add(this.slots, (tokens.flows[index + 1]?.firstSlot ?? tokens.count) - 2, SLOT.last);
    });
  }

  get text(): string {
    return this.slots.map((slot, index) => `${this.joints[index] || STACKED} ${slot || STACKED}`).join(' ');
  }

  private addWords(): void {
    const { count, entries, extraEntries, extraSlots } = this.tokens;
    const written = new Map<number, string>();
    for (let slot = 0; slot < count; slot++) {
      const entry = entries[slot];
      if (entry === NO_ENTRY) continue;
      if (!written.has(entry)) written.set(entry, this.listed(this.readingOf(entry)));
      this.slots[slot] = written.get(entry)!;
    }
    extraSlots.view().forEach((first, extra) => {
      const reading = this.readingOf(extraEntries.items[extra]);
      const last = first + reading.width - 1;
      add(this.slots, first, this.listed(reading));
      if (first === last) return;
      for (let slot = first + 1; slot <= last; slot++) add(this.slots, slot, SLOT.joined);
      if (reading.word.length <= LONGEST_WORD) add(this.slots, last, lastTokenOf(reading));
    });
  }

  private readingOf(entry: number): Reading {
    const kind = this.vocabulary.kindOf(entry);
    return { word: this.vocabulary.wordOf(entry), width: widthOf(kind), isExtra: isExtra(kind), isOnRequest: (kind & ON_REQUEST) !== 0 };
  }

  private listed(reading: Reading): string {
    if (reading.word.length > LONGEST_WORD) return SLOT.overlong;
    const token = tokenOf(reading);
    this.wordTokens.add(token);
    return token;
  }

  private markCapitals(): void {
    const { count, entries, flags } = this.tokens;
    for (let [slot, runStart, hasCapital] = [0, 0, false]; slot < count; slot++) {
      if (flags[slot] & HAS_CAPITAL) add(this.slots, slot, SLOT.capital);
      if (entries[slot] !== NO_ENTRY && !(flags[slot] & HAS_LOWER_CASE)) {
        hasCapital ||= (flags[slot] & HAS_CAPITAL) !== 0;
        continue;
      }
      if (hasCapital) {
        add(this.joints, runStart, JOINT.upperStart);
        add(this.joints, slot, JOINT.upperEnd);
      }
      runStart = slot + 1;
      hasCapital = false;
    }
  }

  private markBoundaries(): void {
    const { count, flags } = this.tokens;
    for (let [slot, glued] = [0, 0]; slot < count; slot++) {
      if (flags[slot] & STARTS_SENTENCE) add(this.joints, slot, JOINT.sentence);
      if (flags[slot] & STARTS_PARAGRAPH) add(this.joints, slot, JOINT.paragraph);
      glued = flags[slot] & GLUED ? glued + 1 : 0;
      this.mostGlued = Math.max(this.mostGlued, glued);
      if (glued > 0) for (const part of [slot - 1, slot]) add(this.slots, part, SLOT.broken);
    }
    if (this.mostGlued > 0) for (let slot = 0; slot < count; slot++) if (!(flags[slot] & GLUED)) add(this.joints, slot, JOINT.word);
    add(this.joints, 0, JOINT.begin);
    add(this.joints, count, JOINT.end, JOINT.value, JOINT.paragraph, JOINT.sentence, ...(this.mostGlued > 0 ? [JOINT.word] : []));
  }
}

/** A token twice in one place would be counted twice. */
function add(positions: string[], at: number, ...tokens: string[]): void {
  for (const token of tokens) {
    if (positions[at] === '') positions[at] = token;
    else if (!positions[at].split(STACKED).includes(token)) positions[at] += STACKED + token;
  }
}
