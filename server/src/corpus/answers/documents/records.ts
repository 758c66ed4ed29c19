import { cutTo } from '../../../text/cut';
import { formatDays } from '../../../text/dates';
import type { Document, FieldValue } from '../../../text/document';
import { softenHyphens } from '../../../text/hyphens';
import type { Answerer } from './answerer';
import { numbersIn } from './numbers';
import { goneError } from './one-document';
import { wholeWordsIn } from './whole-words';

export const records: Answerer<'records'> = async ({ ids, fields }, inquiry, sources) => {
  const [wanted, isWord] = [new Map(fields), wholeWordsIn(inquiry)];
  const byId = new Map<string, Record<string, string[]>>();
  for (const { view, sizes } of inquiry.matchers) {
    for (const number of numbersIn(view, ids)) {
      if (inquiry.pacer.isDue()) await inquiry.pacer.pause();
      sizes.work.checkCancelled();
      const document = await sources.documentAt(view, number);
      if (document) byId.set(document.id, recordOf(document, wanted, isWord));
    }
  }
  const missing = ids.find((id) => !byId.has(id));
  if (missing !== undefined) throw goneError(missing);
  return { records: ids.map((id) => byId.get(id)!) };
};

/** A date is given as it was understood, and not as it was written. */
function recordOf(
  { values, dates }: Document,
  wanted: Map<string, number>,
  isWord: (word: string) => boolean,
): Record<string, string[]> {
  const dated = new Set(dates.map(({ field }) => field));
  const record = new Map<string, string[]>();
  for (const { field, text } of [
    ...withHeadingsWritten(values).filter(({ field }) => !dated.has(field)),
    ...dates.map((date) => ({ ...date, text: formatDays(date) })),
  ]) {
    const longest = wanted.get(field);
    if (longest === undefined) continue;
    const short = softenHyphens(cutTo(text, longest), isWord);
    if (!record.get(field)?.push(short)) record.set(field, [short]);
  }
  return Object.fromEntries(record);
}

/** A heading is held by itself, and then with each subheading. It is given once, as MEDLINE writes it: `Asthma/*therapy/etiology`. */
function withHeadingsWritten(values: FieldValue[]): FieldValue[] {
  const written: FieldValue[] = [];
  let heading: FieldValue | undefined;
  for (const [index, value] of values.entries()) {
    const [star, next] = [value.major ? '*' : '', values[index + 1]];
    if (value.field !== 'heading') written.push(value);
    else if (heading && next?.field === 'subheading' && value.text.endsWith(`/${next.text}`)) {
      heading.text = `${heading.text.replace(/^\*/, '')}/${star}${next.text}`;
    } else written.push((heading = { field: 'heading', text: star + value.text }));
  }
  return written;
}
