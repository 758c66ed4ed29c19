import type { Backend, Hit } from '../../../corpus/backend';
import { withoutSpellings } from '../../../text/patent-number';

/** A ranked list is scattered over the compressed blocks, so each batch may unpack them all. */
const DOCUMENTS_AT_ONCE = 10_000;
/** An abstract is written whole, and of an opinion or a message only the opening. */
const longestOf = (field: string): number => (field === 'text' ? 3000 : 30_000);

/** One line's documents, in the order of the list. */
export interface ListedLine {
  number: number;
  hits: Hit[];
}

export interface Row extends Hit {
  line: number;
  rank: number;
  /** Each value is on one line. */
  valuesOf(field: string): string[];
}

/** Text that needs no change is told several times more quickly than it is changed. */
const MAY_NEED_TIDYING = /[^ -~]| {2}/;
/** A single plain space is left alone, for the same reason. */
const ODD_SPACING = /[\s\p{Cc}]{2,}|(?! )[\s\p{Cc}]/gu;

export const onOneLine = (text: string): string =>
  (MAY_NEED_TIDYING.test(text) ? text.replace(/\u00ad\s*/g, '').replace(ODD_SPACING, ' ') : text).trim();

/** A record's own key, as its file has it, or else the document's id. */
export const keyOf = (id: string): string => /\.\w+#(.+)$/s.exec(id)?.[1] ?? id;

/** The documents with their fields, read in batches. */
export async function* rowsOf(
  lines: ListedLine[],
  fields: string[],
  backend: Backend,
  signal?: AbortSignal,
): AsyncGenerator<Row[]> {
  const wanted = fields.map((field): [string, number] => [field, longestOf(field)]);
  for (const { number, hits } of lines) {
    for (let first = 0; first < hits.length; first += DOCUMENTS_AT_ONCE) {
      const some = hits.slice(first, first + DOCUMENTS_AT_ONCE);
      const { records } = await backend.ask('records', { ids: some.map(({ id }) => id), fields: wanted }, signal);
      yield some.map((hit, index) => {
        const record = records[index];
        const valuesOf = (field: string): string[] => {
          const values = Object.hasOwn(record, field) ? record[field].map(onOneLine).filter(Boolean) : [];
          return field === 'pn' ? withoutSpellings(values) : values;
        };
        return { ...hit, line: number, rank: first + index + 1, valuesOf };
      });
    }
  }
}
