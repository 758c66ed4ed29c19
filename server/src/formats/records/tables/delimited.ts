/** CSV and its kin, whatever the delimiter. */
import type { Reader } from '../../format';
import { type Source, TOO_MUCH_TEXT } from '../../source';
import { chosenFields } from '../field-names';
import { locateInRecord } from '../locate';
import { readRecords } from '../read-records';
import { MOST_RECORD_TEXT } from '../stretches';
import { cellsOf, rowsOf } from './delimited-rows';
import { findHeader, FIRST_ROWS, recordsInRow, type Row, wholeTable } from './table';

const DELIMITERS = [',', '\t', ';', '|'];
const LONGEST_HEADER = 20_000;

export const delimited: Reader = {
  async *read(source) {
    const chosenField = chosenFields(source.surroundings.columns());
    const lines = firstLines(source);
    const trials = DELIMITERS.map((delimiter) => {
      const rows = lines.map((text, line): Row => ({ line, cells: cellsOf(text, delimiter) }));
      return { delimiter, score: findHeader(rows, chosenField)?.score ?? 0, evenness: evennessOf(rows) };
    });
    const [{ delimiter }] = trials.sort((a, b) => b.score - a.score || b.evenness - a.evenness);
    const header = source.isAttachment ? undefined : findHeader(await firstRows(source, delimiter), chosenField);
    if (header) {
      yield* readRecords(source, async function* () {
        for await (const row of rowsOf(source, delimiter)) for (const found of recordsInRow(row, header)) yield found;
      });
      return;
    }
    if (source.size > MOST_RECORD_TEXT) {
      throw new Error(`${TOO_MUCH_TEXT}; if its rows are records, name their title or text column under "columns" in bquery.json`);
    }
    const rows: string[][] = [];
    for await (const { cells } of rowsOf(source, delimiter)) rows.push([cells.join('\t')]);
    yield { document: wholeTable(source, rows) };
  },

  locate: locateInRecord,
};

function firstLines(source: Source): string[] {
  const lines: string[] = [];
  for (const line of source.lines()) if (line?.trim() && lines.push(line.slice(0, LONGEST_HEADER)) === FIRST_ROWS) break;
  return lines;
}

async function firstRows(source: Source, delimiter: string): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const row of rowsOf(source, delimiter)) if (row.cells.some(Boolean) && rows.push(row) === FIRST_ROWS) break;
  return rows;
}

/** How many rows share the commonest width above one. */
function evennessOf(rows: Row[]): number {
  const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1);
  return Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
}
