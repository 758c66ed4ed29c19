/** What all formats of records share: ids, the order of day and month, and the wording of problems. */
import type { Reader, Reading } from '../format';
import type { Source } from '../source';
import { chosenFields } from './field-names';
import { FileDates } from './file-dates';
import { locateInRecord } from './locate';
import { OwnExports } from './own-exports';
import type { MappedRecord } from './record';
import { RecordDocuments } from './record-documents';

/** A record, what is wrong with one, or both. With neither, the file rightly has no records. */
export interface Found {
  /** From 0. */
  line: number;
  /** How to name the place, where it is not a line of a text file. */
  place?: string;
  record?: MappedRecord;
  problem?: string;
}

export const TWO_TITLES = 'the record has two titles, so it may be two that have run together; it counts as one';

export type ChosenField = ReturnType<typeof chosenFields>;
export type Finds = Iterable<Found> | AsyncIterable<Found>;

export function recordReader(find: (source: Source, chosenField: ChosenField) => Finds): Required<Reader> {
  return {
    read(source) {
      const chosenField = chosenFields(source.surroundings.columns());
      return readRecords(source, () => find(source, chosenField));
    },
    locate: locateInRecord,
  };
}

/** `find` is called a second time if a date leaves the order of day and month open. */
export async function* readRecords(source: Source, find: () => Finds): AsyncGenerator<Reading> {
  const documents = new RecordDocuments(source);
  const dates = new FileDates(find);
  const exported = new OwnExports(source);
  let isEmpty = true;
  for await (const { line, place, record, problem } of find()) {
    isEmpty = false;
    if (record && exported.has(record)) continue;
    const problems = problem ? [problem] : [];
    if (record) {
      problems.push(...(await dates.settle(record)), ...record.problems);
      yield { document: documents.documentOf(record, line) };
    }
    for (const text of problems) yield { problem: `${place ?? `line ${line + 1}`}: ${text}` };
  }
  if (exported.count > 0) {
    yield { problem: `it holds results that were exported from these documents (${exported.count}), which are not counted twice` };
  }
  if (isEmpty) yield { problem: 'it holds no records' };
}
