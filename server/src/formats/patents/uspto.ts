import type { Document } from '../../text/document';
import type { Reader, Reading } from '../format';
import { MappedRecord } from '../records/record';
import { RecordDocuments } from '../records/record-documents';
import { type Source, TOO_MUCH_TEXT } from '../source';
import { readBibliography } from './bibliography';
import { splitPatents, type Stretch } from './bulk-file';
import { PatentMarkup } from './patent-markup';

/** Declarations between patents have no end tags. */
const ELEMENT_TEXT = /[^\s>]\s?<\//;

export const uspto: Reader = {
  *read(source) {
    // Held back, since a file's only patent takes the file's id.
    let first: Document | undefined;
    let count = 0;
    try {
      for (const reading of readPatents(source)) {
        if ('document' in reading && ++count === 1) {
          first = reading.document;
          continue;
        }
        if (count > 1 && first) yield { document: first };
        if (count > 1) first = undefined;
        yield reading;
      }
    } finally {
      if (first) yield { document: { ...first, id: source.path } };
    }
  },
};

function* readPatents(source: Source): Generator<Reading> {
  const documents = new RecordDocuments(source);
  let [patents, others] = [0, 0];
  for (const stretch of splitPatents(source.pieces())) {
    if (stretch.isPatent) yield* readPatent(stretch, ++patents, documents);
    else if (stretch.markup === undefined || ELEMENT_TEXT.test(stretch.markup)) others++;
  }
  if (patents === 0) {
    yield { problem: 'it is damaged or cut short, and holds no patent' };
  } else if (others > 0) {
    yield {
      problem: `text outside any patent, such as a sequence listing, is not read (${others} ${others === 1 ? 'place' : 'places'}); the rest is indexed`,
    };
  }
}

function readPatent({ markup, isWhole }: Stretch, position: number, documents: RecordDocuments): Reading[] {
  try {
    if (markup === undefined) throw new Error(TOO_MUCH_TEXT);
    const { bibliography, sections } = new PatentMarkup(markup);
    if (!bibliography) throw new Error('it is damaged, and has no bibliographic data');
    const record = new MappedRecord(readBibliography(bibliography));
    const { id, title, values, dates } = documents.documentOf(record, 0);
    const problems = isWhole ? record.problems : [...record.problems, 'it is cut short; what is there is indexed'];
    const name = record.first('id') ?? `patent ${position} of the file`;
    return [
      { document: { id, title, values: [...values, ...sections], dates } },
      ...problems.map((problem) => ({ problem: `${name}: ${problem}` })),
    ];
  } catch (error) {
    return [{ problem: `patent ${position} of the file: ${(error as Error).message}` }];
  }
}
