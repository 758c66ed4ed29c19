/** Restates positions on a page as the indents and blank lines of plain text, so that the same rules find paragraphs. */
import { endsMidSentence, endsWithStop, startsInLowerCase, widthOf } from '../../text/layout/line-shape';
import { type Line, withoutRules } from '../../text/layout/lines';
import { quantile } from '../../text/layout/wrapping';
import type { Run } from './runs';

/** Its `start` is set when the text is put together. */
export interface PrintedLine extends Line, Pick<Run, 'size' | 'marks'> {
  page: number;
}

const EMS_PER_COLUMN = 0.4;
const WIDER_SPACING = 1.2;
const HEADING_SIZE = 1.2;

export function lineOf({ text, size, marks }: Pick<Run, 'text' | 'size' | 'marks'>, page: number): PrintedLine {
  return {
    text, size, marks, page, start: 0, indent: 0, gap: 0, afterRule: false, isUnderlined: false, startsPage: false,
    hasMarginNumber: false, fullWidth: undefined,
  };
}

export function differInSize(one: { size: number }, other: { size: number }): boolean {
  return Math.abs(one.size - other.size) > 0.07 * Math.max(one.size, other.size);
}

function changesSize(above: PrintedLine, line: PrintedLine): boolean {
  const isHeading = line.size > HEADING_SIZE * above.size && !startsInLowerCase(line);
  return isHeading || (differInSize(above, line) && !endsMidSentence(above));
}

/** No space can be seen between two pages, but other type shows as well as space that something new starts. */
export function markChangesOfSize(lines: PrintedLine[]): void {
  lines.forEach((line, at) => {
    if (at > 0 && line.startsPage && changesSize(lines[at - 1], line)) [line.startsPage, line.gap] = [false, 1];
  });
}

/** The lines of a block. The top of a column is like the top of a page. */
export function linesOf(block: Run[], page: number): PrintedLine[] {
  const left = block.reduce((least, run) => Math.min(least, run.left), Infinity);
  const right = left + quantile(block.map((run) => run.right - left), 0.9);
  const lines = block.map((run) => lineOf(run, page));
  const distances = block.map((run, at) => (at > 0 ? run.y - block[at - 1].y : Infinity));
  const inSentences = distances.filter((_, at) => at > 0 && endsMidSentence(lines[at - 1]));
  const leading = inSentences.length > 0 ? quantile(inSentences, 0.8) + 1 : Infinity;
  block.forEach((run, at) => {
    const [line, above] = [lines[at], lines[at - 1]];
    line.indent = Math.round((run.left - left) / (EMS_PER_COLUMN * run.size));
    line.fullWidth = widthOf(line) * Math.max(1, (right - run.left) / Math.max(run.right - run.left, 1));
    line.startsPage = !above;
    if (!above) return;
    // Quotations and notes are often spaced more closely than the body, so the lines nearby are the measure.
    const usual = Math.min(distances[at - 1], distances[at + 1] ?? Infinity, 2.6 * run.size, endsWithStop(above) ? leading : Infinity);
    if (distances[at] > WIDER_SPACING * Math.max(usual, run.size) || changesSize(above, line)) line.gap = 1;
  });
  return withoutRules(lines);
}
