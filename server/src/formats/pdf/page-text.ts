/** Puts the pages together as one text with its layout. */
import type { Extent, FieldValue } from '../../text/document';
import { outermost } from '../../text/layout/layout';
import { endsWithStop } from '../../text/layout/line-shape';
import { extentOf, type Line } from '../../text/layout/lines';
import { wrappedParagraphStarts } from '../../text/layout/paragraphs';
import { blocksOf } from './columns';
import { findFootnotes, findInsertions } from './footnotes';
import { lineOf, linesOf, markChangesOfSize, type PrintedLine } from './lines';
import { findMarginNumbers } from './margin-numbers';
import { findPageFurniture } from './page-furniture';
import { joinRow, rowsOf, type Run } from './runs';

export interface PageContent {
  /** As `runsByDirection` gives them. */
  directions: Run[][];
  /** Comments, and what is typed into forms. */
  remarks: string[];
}

/** Lines that are written together, in the flow of the text or as one aside. */
interface Part {
  lines: PrintedLine[];
  isAside: boolean;
}

/** Each line knows its own full width, and double spacing is not counted as gaps. */
const WRAPPING = { width: 0, spacing: 0 };

export function textOfPages(pages: PageContent[]): FieldValue {
  const parts = partsOf(pages);
  const flow = parts.flatMap(({ lines, isAside }) => (isAside ? [] : lines));
  const insertions = findInsertions(flow);
  const inserted = new Set(insertions.flat());
  const body = flow.filter((line) => !inserted.has(line));
  markChangesOfSize(body);
  const stretches = [...parts.filter(({ isAside }) => isAside).map(({ lines }) => lines), ...insertions];
  const firstLines = new Set([body, ...stretches].flatMap((lines) => wrappedParagraphStarts(lines, WRAPPING)));

  const lines = parts.flatMap((part) => part.lines);
  const { text, landmarks } = write(lines, firstLines);
  const marks = body.flatMap(({ start, marks }) =>
    marks.filter(([from]) => from > 0).map(([from, to]): Extent => [start + from, start + to]));
  const asides = outermost([...stretches.map((stretch) => extentOf(stretch[0], stretch.at(-1))), ...marks]);
  const paragraphStarts = lines.filter((line) => firstLines.has(line)).map(({ start }) => start);
  return { field: 'text', text, layout: { paragraphStarts, asides }, landmarks };
}

function partsOf(pages: PageContent[]): Part[] {
  const numbers = pages.map(({ directions: [runs = []] }) => new Set(findMarginNumbers(runs)));
  const upright = pages.map(({ directions: [runs = []] }, index) => runs.filter((run) => !numbers[index].has(run)));
  const furniture = findPageFurniture(upright);
  const parts: Part[] = [];
  const add = (lines: PrintedLine[], isAside = true): void => void (lines.length > 0 && parts.push({ lines, isAside }));
  let openNotes: PrintedLine[] = [];
  pages.forEach(({ directions, remarks }, index) => {
    const page = index + 1;
    const addText = (text: string): void => add(text ? [lineOf({ text, size: 0, marks: [] }, page)] : []);
    const runs = upright[index].filter((run) => !furniture.has(run));
    const edgeRows = rowsOf(upright[index].filter((run) => furniture.has(run))).map(joinRow);
    const isHead = ({ y }: Run): boolean => y < (runs[0]?.y ?? Infinity);
    for (const { text } of edgeRows.filter(isHead)) addText(text);
    for (const block of blocksOf(runs)) {
      const lines = linesOf(block, page);
      const { first, numbered } = findFootnotes(lines, openNotes.at(-1));
      add(lines.slice(0, first), false);
      // The rest of a note joins its start, so that a phrase runs over the page break there too.
      if (first < numbered) lines[first].startsPage = true;
      for (const line of lines.slice(first, numbered)) openNotes.push(line);
      // A note that stops in mid-sentence waits for the next page, past any columns that have none.
      const last = openNotes.at(-1);
      const waits = last !== undefined && last.page >= page - 1 && !endsWithStop(last);
      if (numbered < lines.length || (first === numbered && !waits)) add((openNotes = lines.slice(numbered)));
    }
    for (const { text } of edgeRows.filter((row) => !isHead(row))) addText(text);
    addText(Array.from(numbers[index], ({ text }) => text).join(' '));
    for (const turned of directions.slice(1)) add(blocksOf(turned).flatMap((block) => linesOf(block, page)));
    remarks.forEach(addText);
  });
  return parts;
}

/** Also gives each line its `start`. */
function write(lines: PrintedLine[], firstLines: Set<Line>): Pick<FieldValue, 'text' | 'landmarks'> {
  const pieces: string[] = [];
  const landmarks: FieldValue['landmarks'] = [];
  let length = 0;
  lines.forEach((line, at) => {
    const lineEnd = at === 0 ? '' : firstLines.has(line) ? '\n\n' : '\n';
    line.start = length + lineEnd.length;
    length = line.start + line.text.length;
    pieces.push(lineEnd, line.text);
    if (line.page !== lines[at - 1]?.page) landmarks.push([line.start, `page ${line.page}`]);
  });
  return { text: pieces.join(''), landmarks };
}
