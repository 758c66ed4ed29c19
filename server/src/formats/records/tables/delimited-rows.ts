import { pipeline, Readable } from 'node:stream';
import { parse as parseStream } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { type Source, TOO_MUCH_TEXT } from '../../source';
import { countLineEnds } from '../stretches';
import type { Row } from './table';

const LENIENT = { relax_quotes: true, relax_column_count: true, record_delimiter: '\n' };
const BATCH_LENGTH = 2 ** 16;
const UNCLOSED = 'a quote is never closed, so each line up to the next quote is read as a row; check these rows';

export async function* rowsOf(source: Source, delimiter: string): AsyncGenerator<Row> {
  /** Lines that the parser has been given, and has made no row of yet. */
  const waiting = new Map<number, string>();
  function* batches(): Generator<string> {
    let [number, batch] = [0, ''];
    for (const line of source.lines()) {
      if (line === undefined) throw new Error(`line ${number + 1}: ${TOO_MUCH_TEXT}`);
      waiting.set(number++, line);
      batch += `${line}\n`;
      if (batch.length < BATCH_LENGTH) continue;
      yield batch;
      batch = '';
    }
    yield batch;
  }
  function* lineByLine(first: number, count: number): Generator<Row> {
    for (let line = first; line < first + count; line++) {
      yield { line, cells: cellsOf(waiting.get(line)!, delimiter), problem: line === first ? UNCLOSED : undefined };
    }
  }

  const parser = parseStream({ ...LENIENT, delimiter, skip_records_with_error: true });
  // An error of the source ends the loop below, by way of the parser.
  pipeline(Readable.from(batches(), { highWaterMark: 1 }), parser, () => undefined);
  let line = 0;
  for await (const cells of parser as AsyncIterable<string[]>) {
    const count = cells.reduce((sum, cell) => sum + (cell.includes('\n') ? countLineEnds(cell) : 0), 1);
    if (count > 1 && hasSwallowedRows(cells, waiting.get(line + 1)!, waiting.get(line)!, delimiter)) yield* lineByLine(line, count);
    else yield { line, cells };
    for (const end = line + count; line < end; line++) waiting.delete(line);
  }
  yield* lineByLine(line, waiting.size);
}

/**
 * The parser keeps the opening quote of a cell that does not end properly. It has run into another row if the next line is
 * as wide as its own.
 */
function hasSwallowedRows(cells: string[], nextLine: string, ownLine: string, delimiter: string): boolean {
  const index = cells.findIndex((cell) => cell.includes('\n'));
  const isMalformed = cells[index].startsWith('"') && !ownLine.includes(`"${cells[index].split('\n', 1)[0].replaceAll('"', '""')}`);
  return isMalformed && cellsOf(nextLine, delimiter).length > Math.max(1, index);
}

/** The cells of one line by itself. */
export function cellsOf(line: string, delimiter: string): string[] {
  try {
    return line.includes('"') ? (parse(line, { ...LENIENT, delimiter })[0] ?? []) : line.split(delimiter);
  } catch {
    return line.split(delimiter);
  }
}
