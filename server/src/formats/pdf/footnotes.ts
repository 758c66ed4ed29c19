import { startsNote } from '../../text/layout/footnotes';
import { endsMidSentence, endsWithStop, startsInLowerCase, widthOf } from '../../text/layout/line-shape';
import { differInSize, type PrintedLine } from './lines';

/** More than this is a part of the text in its own right. */
const MOST_INSERTED_LINES = 150;
const CAPTION = /^(?:Fig(?:ure|\.)?|FIG(?:URE|\.)?|Table|TABLE) ?\d+[.:] [\p{Lu}(]|^(?:Fig\.|Figure|Table) \d+\.?$/u;

/** Where a block's footnotes start, and where the first with a number does. Between them is the rest of an earlier note. */
export function findFootnotes(block: PrintedLine[], lastNoteLine: PrintedLine | undefined): { first: number; numbered: number } {
  const largestFrom = block.map(({ size }) => size);
  for (let at = block.length - 2; at >= 0; at--) largestFrom[at] = Math.max(largestFrom[at], largestFrom[at + 1]);
  const isSetOff = (at: number): boolean => at > 0 && block[at].gap > 0 && !differInSize(block[at], { size: largestFrom[at] });
  const isSmaller = (at: number): boolean => block[at].size < block[at - 1].size && differInSize(block[at], block[at - 1]);
  const isMarked = ({ marks }: PrintedLine): boolean => marks[0]?.[0] === 0;
  const called = new Set(block.flatMap(({ text, marks }) => marks.filter(([start]) => start > 0).map((mark) => text.slice(...mark))));
  const isCalled = ({ text }: PrintedLine): boolean => called.has(/^(?:\d+|[*∗†‡]+)/.exec(text)?.[0] ?? '');

  const first = block.findIndex((line, at) => {
    if (!isSetOff(at)) return false;
    if (isMarked(line) ? isSmaller(at) || isCalled(line) : startsNote(line) && (line.afterRule || (isSmaller(at) && isCalled(line)))) {
      return true;
    }
    if (!lastNoteLine || differInSize(line, lastNoteLine)) return false;
    return line.afterRule || isSmaller(at) || (!endsWithStop(lastNoteLine) && startsInLowerCase(line));
  });
  if (first < 0) return { first: block.length, numbered: block.length };
  const numbered = block.findIndex((line, at) =>
    at >= first && (isMarked(line) || (startsNote(line) && (isCalled(line) || !lastNoteLine))));
  return { first, numbered: numbered < 0 ? block.length : numbered };
}

/** Stretches in another size that part a sentence where it passes to the next column: captions, tables, authors' addresses. */
export function findInsertions(lines: PrintedLine[]): PrintedLine[][] {
  const insertions: PrintedLine[][] = [];
  const body = { size: usualSize(lines) };
  for (let at = 1; at < lines.length; at++) {
    const [above, line] = [lines[at - 1], lines[at]];
    if (differInSize(above, body)) continue;
    if (!(differInSize(above, line) || startsCaption(line)) || endsWithStop(above) || widthOf(above) < 0.8 * above.fullWidth!) continue;
    const ahead = lines.slice(at, at + MOST_INSERTED_LINES);
    const length = indexOfBody(ahead, above);
    if (length < 1) continue;
    const inserted = ahead.slice(0, length);
    const goesOn = startsInLowerCase(ahead[length]);
    const passesColumn = ahead[length].startsPage || inserted.some(({ startsPage }) => startsPage);
    if (!(inserted.some(startsCaption) ? goesOn || endsMidSentence(above) : goesOn && passesColumn && !startsInLowerCase(line))) continue;
    insertions.push(inserted);
    ahead[length].startsPage = true;
    at += length;
  }
  return insertions;
}

/** The size that has the most text. */
function usualSize(lines: PrintedLine[]): number {
  const lengths = new Map<number, number>();
  for (const { size, text } of lines) {
    const rounded = Math.round(size * 4) / 4;
    lengths.set(rounded, (lengths.get(rounded) ?? 0) + text.length);
  }
  return [...lengths].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

function startsCaption(line: PrintedLine): boolean {
  return (line.gap > 0 || line.startsPage) && CAPTION.test(line.text);
}

/** The first line in the size of the body that is no part of a caption. */
function indexOfBody(lines: PrintedLine[], body: PrintedLine): number {
  let inCaption = false;
  return lines.findIndex((line) => {
    if (line.gap > 0 || line.startsPage) inCaption = startsCaption(line);
    return !inCaption && !differInSize(body, line);
  });
}
