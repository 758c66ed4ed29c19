import type { FieldValue } from '../text/document';
import { readCaption, withCaption } from './caption';
import { rangeIn, type Reader } from './format';
import type { Source } from './source';

const OWN_RUN = /^\d+ Q0 \S+ 1 -?[\d.]+ bquery\r?\n/;

export const plainText: Reader = {
  read(source) {
    const title = source.name;
    const text = source.text();
    if (OWN_RUN.test(text.slice(0, 2000))) return [{ problem: 'it is a list of results in TREC format, not a document' }];
    const values = [{ field: 'title', text: title }, { field: 'text', text }, ...namingValues(source)];
    return [{ document: withCaption({ id: source.path, title, values, dates: [] }, readCaption(text)) }];
  },

  locate(source, document, { value, start, end }) {
    return document.values[value]?.field === 'text' ? rangeIn(source.text(), [start, end]) : undefined;
  },
};

/** The values that name a document which is a whole file. */
export function namingValues({ path }: Source): FieldValue[] {
  return [
    { field: 'path', text: path },
    { field: 'id', text: path },
  ];
}
