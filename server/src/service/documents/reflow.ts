import type { Extent, FieldValue } from '../../text/document';
import { firstAbove } from '../../text/int-list';
import { findLayout } from '../../text/layout/layout';

/** A paragraph, or the part of one that follows a landmark. */
export interface Block {
  /** Offsets into the value's text. */
  start: number;
  end: number;
  landmark?: string;
}

/** A word broken at the end of a line keeps its hyphen, unless that is a soft one. */
const BROKEN_WORD = /(?:\u00ad|(?<=\p{L}-))[ \t]*[\r\n]\s*/gu;
/** Characters that would break a line, or reorder what the editor shows. */
const SPACING = /[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;

/** Text for one line of the editor, which wraps it to fit. */
export function reflow(text: string): string {
  return joinLines(text).trimStart();
}

/** The reflowed text, and where some ascending, disjoint extents are in it. */
export function reflowAround(source: string, extents: Extent[]): { text: string; extents: Extent[] } {
  let [text, at] = ['', 0];
  const copyTo = (end: number): number => {
    // With the letter before it, a piece that starts at a line-end hyphen is still known as a broken word.
    const before = /\p{L}/u.test(source[at - 1] ?? '') ? 1 : 0;
    const piece = joinLines(source.slice(at - before, end)).slice(before);
    text += text === '' ? piece.trimStart() : piece;
    at = end;
    return text.length;
  };
  const moved = extents.map(([start, end]): Extent => [copyTo(start), copyTo(end)]);
  copyTo(source.length);
  return { text: text.trimEnd(), extents: moved };
}

function joinLines(text: string): string {
  return text.replace(BROKEN_WORD, '').replaceAll('\u00ad', '').replace(SPACING, ' ');
}

/** Cuts a value at its paragraphs, its landmarks, and the footnotes and page numbers that have lines of their own. */
export function blocksOf({ text, layout = findLayout(text), landmarks = [] }: FieldValue): Block[] {
  const isAtLineEdge = (offset: number): boolean => offset === 0 || /[\r\n\f]/.test(text.slice(offset - 1, offset + 1));
  const cuts = [
    0,
    ...layout.paragraphStarts,
    ...layout.asides.filter((aside) => aside.every(isAtLineEdge)).flat(),
    ...landmarks.map(([offset]) => offset),
  ];
  const starts = [...new Set(cuts)].sort((a, b) => a - b);
  const names = new Map(landmarks);
  return starts.map((start, index) => ({ start, end: starts[index + 1] ?? text.length, landmark: names.get(start) }));
}

/** Which block holds an offset of the value, and how far into its reflowed text that is. */
export function findInBlocks(text: string, blocks: Block[], offset: number, side: 'start' | 'end'): { block: number; character: number } {
  const block = Math.max(0, firstAbove(blocks.map(({ start }) => start), side === 'end' ? offset - 1 : offset) - 1);
  return { block, character: reflow(text.slice(blocks[block].start, offset)).length };
}
