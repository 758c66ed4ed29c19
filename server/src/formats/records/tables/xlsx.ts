import type { Reader } from '../../format';
import { chosenFields } from '../field-names';
import { readRecords } from '../read-records';
import { findHeader, FIRST_ROWS, recordsInRow, wholeTable } from './table';
import { sheetsOf } from './workbook';

/** Office keeps an encrypted workbook in its older container. */
const COMPOUND_FILE = 'd0cf11e0';

export const xlsx: Reader = {
  async *read(source) {
    if (source.head().toString('hex', 0, 4) === COMPOUND_FILE) {
      throw new Error('it is encrypted, or in the older .xls format; save it as .xlsx without a password');
    }
    const chosenField = chosenFields(source.surroundings.columns());
    const sheets = (await sheetsOf(source)).map((sheet) =>
      ({ ...sheet, header: source.isAttachment ? undefined : findHeader(sheet.rows.slice(0, FIRST_ROWS), chosenField) }));
    for (const { problem } of sheets) if (problem) yield { problem };
    const others = sheets.filter(({ header, rows }) => !header && rows.length > 0);
    const hasRecords = sheets.some(({ header }) => header);
    if (others.length > 0 || !hasRecords) {
      yield { document: wholeTable(source, others.flatMap(({ name, rows }) => [[name], ...rows.map(({ cells }) => cells)])) };
    }
    if (!hasRecords) return;
    yield* readRecords(source, function* () {
      for (const { header, rows } of sheets) if (header) for (const row of rows) yield* recordsInRow(row, header);
    });
  },
};
