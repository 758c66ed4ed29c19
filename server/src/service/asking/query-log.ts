/** Reads a log of searches: one a line, or a table with a column of searches and perhaps one of counts. */
import { basename } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { cellsOf } from '../../formats/records/tables/delimited-rows';
import { SourceFile } from '../../formats/source-file';
import { excerpt, reasonFor } from '../wording';

const MOST_BYTES = 100 * 2 ** 20;
const FIRST_ROWS = 20;
const DELIMITERS = ['\t', ',', ';', '|'];
const QUERY_HEADING =
  /^(?:top |site |user )?(?:search(?:ed)?[ _-]?)?(?:quer(?:y|ies)|terms?|keywords?|phrases?|strings?|text|questions?|search|q)$/i;
/** The better first. */
const COUNT_HEADINGS = [
  /^(?:\w+[ _-])*(?:count|searches|freq(?:uency)?|times|occurrences|volume|total|n)$/i,
  /^(?:impressions|hits|clicks|views|users|sessions)$/i,
];
/** Counts of something else. */
const OTHER_COUNT = /result|word|click_|found/i;
const COUNT = /^(?:\d+(?:[.,]0{1,2})?|\d{1,3}(?:[.,'’\s]\d{3})+|\d(?:[.,]\d+)?e\+?\d\d?)$/i;
const TOTAL = /^(?:grand )?(?:totals?|sum):?$/i;
const MOST_LINES_OF_A_CELL = 20;

interface Layout {
  delimiter: string;
  firstRow: number;
  query: number;
  count: number;
}

/** How often each search was made. Throws, with a message for the user, if the log cannot be read. */
export function readQueryLog(path: string): Map<string, number> {
  const lines = linesOf(path);
  const layout = headedLayout(lines) ?? bareLayout(lines);
  const searches = new Map<string, number>();
  let sum = 0;
  for (let row = layout?.firstRow ?? 0, height: number; row < lines.length; row += height) {
    height = layout ? heightOf(lines, row, layout) : 1;
    const cells = layout ? trimmedCells(lines.slice(row, row + height).join(' '), layout.delimiter) : [lines[row].trim()];
    const query = cells[layout?.query ?? 0];
    if (!query) continue;
    const written = layout && layout.count >= 0 ? (cells[layout.count] ?? '') : '1';
    if (!COUNT.test(written)) {
      throw new Error(
        `Line ${row + 1} of ${basename(path)} has “${excerpt(written, 30)}” where the count of “${excerpt(query, 30)}” should be.`,
      );
    }
    const times = /e/i.test(written) ? Math.round(Number(written.replace(',', '.'))) : Number(written.replace(/[.,]0{1,2}$|\D/g, ''));
    if (layout && TOTAL.test(query) && times >= sum) continue;
    searches.set(query, (searches.get(query) ?? 0) + times);
    sum += times;
  }
  if (searches.size === 0) throw new Error(`${basename(path)} holds no searches.`);
  return searches;
}

function linesOf(path: string): string[] {
  try {
    const source = new SourceFile(path, basename(path));
    if (source.size > MOST_BYTES) throw new Error(`a query log may hold at most ${MOST_BYTES / 2 ** 20} MB`);
    if (/^\.(?:xlsx?|ods|json|zip|gz)$/.test(source.extension)) throw new Error('save it as CSV, or as text with one search a line');
    return stripVTControlCharacters(source.text()).split(/\r\n?|\n/);
  } catch (error) {
    throw new Error(`Cannot read ${basename(path)}: ${reasonFor(error).replace(`${path}: `, '')}`, { cause: error });
  }
}

/** A quoted cell may run over several lines, but people also leave a search's quote open. */
function heightOf(lines: string[], row: number, { delimiter, count }: Layout): number {
  const isOdd = (line: string): boolean => line.split('"').length % 2 === 0;
  if (count < 0 || !isOdd(lines[row])) return 1;
  const closing = lines.slice(row + 1, row + MOST_LINES_OF_A_CELL).findIndex(isOdd);
  const areRows = lines.slice(row, row + closing + 2).every((line) => COUNT.test(trimmedCells(line, delimiter)[count] ?? ''));
  return areRows ? 1 : closing + 2;
}

function trimmedCells(line: string, delimiter: string): string[] {
  return cellsOf(line, delimiter).map((cell) => cell.trim());
}

/** Titles and notes may come above the headings. */
function headedLayout(lines: string[]): Layout | undefined {
  for (const [row, line] of lines.slice(0, FIRST_ROWS).entries()) {
    for (const delimiter of DELIMITERS) {
      const cells = trimmedCells(line, delimiter);
      const query = cells.findIndex((cell) => QUERY_HEADING.test(cell));
      const count = COUNT_HEADINGS
        .map((heading) => cells.findIndex((cell) => heading.test(cell) && !OTHER_COUNT.test(cell)))
        .find((index) => index >= 0)
        ?? -1;
      const isTable = cells.length > 1
        && (count >= 0 || lines.slice(row, row + FIRST_ROWS).every((other) => other.trim() === '' || other.includes(delimiter)));
      if (query >= 0 && isTable) return { delimiter, firstRow: row + 1, query, count };
    }
  }
  return undefined;
}

/** Two columns, of which one is all counts, perhaps below headings that we do not know. */
function bareLayout(lines: string[]): Layout | undefined {
  for (const delimiter of DELIMITERS) {
    const [first, ...others] = lines
      .slice(0, FIRST_ROWS)
      .map((line) => trimmedCells(line, delimiter))
      .filter((cells) => cells.some(Boolean));
    const rows = others.length > 0 ? others : [first ?? []];
    const count = [1, 0].find((column) => rows.every((cells) => cells.length > 1 && COUNT.test(cells[column])));
    if (count === undefined || first.length < 2) continue;
    return { delimiter, firstRow: COUNT.test(first[count]) ? 0 : lines.findIndex((line) => line.trim()) + 1, query: 1 - count, count };
  }
  return undefined;
}
