import type { Document } from '../../../text/document';
import type { Reader } from '../../format';
import { FileDates } from '../../records/file-dates';
import { MappedRecord } from '../../records/record';
import { RecordDocuments } from '../../records/record-documents';
import { type Cells, Columns } from './columns';
import { Families } from './families';
import { RowText } from './row-text';
import { NO_LOAD_FILE, rowsOf } from './rows';

const TNEF_SIGNATURE = Buffer.from('789f3e22', 'hex');
const MOST_COLUMNS = 2000;
const BATES_NUMBER = /\d{4}/;

export const loadFile: Reader = {
  async *read(source) {
    if (source.head().subarray(0, TNEF_SIGNATURE.length).equals(TNEF_SIGNATURE)) {
      throw new Error("Outlook's winmail.dat is not supported; save the message as MSG");
    }
    const rows = rowsOf(source);
    try {
      const header = rows.next().value?.cells;
      if (!Array.isArray(header)) throw new Error(NO_LOAD_FILE);
      if (header.length > MOST_COLUMNS) throw new Error('it has more than 2,000 columns, the limit for a load file');
      if (BATES_NUMBER.test(header[0])) throw new Error('its first row does not name the columns; add a row that does');
      const columns = new Columns(header, source.surroundings.columns());
      const givesText = columns.has('text') || columns.has('textFile') || columns.has('nativeFile');
      if (!givesText) {
        yield {
          problem: 'no column is known to hold text or the path of a text file, so only metadata is searched; name one in bquery.json',
        };
      }

      const [documents, families, rowText] = [new RecordDocuments(source), new Families(source.path), new RowText(source)];
      const dates = new FileDates(function* () {
        for (const { cells } of rowsOf(source)) if (typeof cells !== 'string') yield { record: recordOf(columns.sort(cells)) };
      });
      let isEmpty = true;
      for (const { line, cells: written } of rows) {
        isEmpty = false;
        const onLine = (problem: string): { problem: string } => ({ problem: `line ${line + 1}: ${problem}` });
        if (typeof written === 'string') {
          yield onLine(written);
          continue;
        }
        // Volumes that were joined into one file repeat the header.
        if (written.every((cell, index) => cell === '' || cell === header[index])) continue;
        const cells = columns.sort(written);
        const record = recordOf(cells);
        const doubts = await dates.settle(record);
        const document: Document = documents.documentOf(record, line);
        if (record.first('title') === undefined) document.title = cells.of('id')[0] ?? document.title;
        document.family = families.headOf(document.id, cells);
        const textProblems = givesText ? await rowText.addTo(document, cells) : [];
        yield { document };
        if (written.length !== header.length) {
          yield onLine(`${written.length} values for ${header.length} columns, so some may be missing or in the wrong field`);
        }
        yield* [...doubts, ...record.problems].map(onLine);
        for (const problem of textProblems) yield { ...problem, path: document.id };
      }
      if (isEmpty) yield { problem: 'the load file has no rows below its header' };
    } finally {
      rows.return(undefined);
    }
  },
};

function recordOf({ record, of }: Cells): MappedRecord {
  const fields: Record<string, string | string[] | undefined> = { id: undefined, ...record };
  // The best of several columns is the row's id, title or date, whatever the columns are called.
  for (const key of Object.keys(fields)) if (/^(?:id|date)$/i.test(key)) fields[key] = undefined;
  return new MappedRecord({ ...fields, id: of('id'), date: of('date').slice(0, 1), title: record.title ?? of('fileName')[0] });
}
