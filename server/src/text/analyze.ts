import { classAt, LETTER_OR_DIGIT, UNSEEN_JOINT } from './characters';
import { DecodedText } from './decoded-text';
import type { Extent, FieldValue } from './document';
import { firstAbove } from './int-list';
import { findLayout } from './layout/layout';
import { findSentenceStarts } from './sentences/sentences';

/** Text that reads on without a break: a value less its asides, or one aside. */
export interface Flow {
  decoded: DecodedText;
  /** Where it starts in its value. */
  offset: number;
  /** Ascending offsets into the decoded text. */
  paragraphStarts: number[];
  sentenceStarts: number[];
}

/** One with its sequels, and blanks for the text between them. */
interface Aside {
  text: string;
  offset: number;
  starts: number[];
}

/** The value's main flow, then one for each aside. */
export function flowsOf({ text, layout = findLayout(text) }: FieldValue): Flow[] {
  const { paragraphStarts, asides, sequels } = layout;
  if (asides.length === 0) return [flowOf(text, 0, paragraphStarts)];

  const earlierOf = new Map(sequels);
  const asideAt = new Map<number, Aside>();
  const mainStarts: number[][] = [];
  let [blanked, passed] = ['', 0];
  for (const [start, end] of asides) {
    const inside = firstAbove(paragraphStarts, start - 1, passed);
    mainStarts.push(paragraphStarts.slice(passed, inside));
    passed = firstAbove(paragraphStarts, end - 1, inside);
    const aside = asideAt.get(earlierOf.get(start) ?? -1) ?? { text: '', offset: start, starts: [] };
    const reached = aside.offset + aside.text.length;
    // A word that is broken over the page is found whole, as at any line end.
    aside.text += text.slice(start, end).padStart(end - reached, text[reached - 1] === '-' ? '\n' : ' ');
    for (let at = inside; at < passed; at++) aside.starts.push(paragraphStarts[at] - aside.offset);
    asideAt.set(start, aside);
    blanked += text.slice(blanked.length, start) + fillerFor(text, start, end).repeat(end - start);
  }
  mainStarts.push(paragraphStarts.slice(passed));
  const asideFlows = Array.from(new Set(asideAt.values()), (aside) => flowOf(aside.text, aside.offset, aside.starts));
  return [flowOf(blanked + text.slice(blanked.length), 0, mainStarts.flat()), ...asideFlows];
}

/** An aside parts words, unless it is a short sign inside one or stands before its punctuation. */
function fillerFor(text: string, start: number, end: number): string {
  if (classAt(text, start - 1) !== LETTER_OR_DIGIT || end === text.length) return ' ';
  const isInsideWord = classAt(text, end) === LETTER_OR_DIGIT && /^[*_~`]{1,3}$/.test(text.slice(start, end));
  return isInsideWord || ',;:)'.includes(text[end]) ? UNSEEN_JOINT : ' ';
}

function flowOf(text: string, offset: number, sourceStarts: number[]): Flow {
  const decoded = new DecodedText(text);
  const paragraphStarts = decoded.isShifted ? sourceStarts.map((start) => decoded.fromSource(start)) : sourceStarts;
  return { decoded, offset, paragraphStarts, sentenceStarts: findSentenceStarts(decoded.text, paragraphStarts) };
}

/** The sentences and paragraphs of a value's main flow, as the index has them. */
export function analyzeValue(value: FieldValue): { sentences: Extent[]; paragraphs: Extent[] } {
  const [{ decoded, paragraphStarts, sentenceStarts }] = flowsOf(value);
  return {
    sentences: extentsBetween(decoded, [...paragraphStarts, ...sentenceStarts].sort((a, b) => a - b)),
    paragraphs: extentsBetween(decoded, paragraphStarts),
  };
}

function extentsBetween(decoded: DecodedText, starts: number[]): Extent[] {
  return [0, ...starts].flatMap((from, index): Extent[] => {
    const piece = decoded.text.slice(from, starts[index]).trimEnd();
    const end = from + piece.length;
    return piece ? [[decoded.toSource(end - piece.trimStart().length), decoded.toSource(end)]] : [];
  });
}
