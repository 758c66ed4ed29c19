/** What the cluster keeps of a document besides its words: all that lists, sorts, narrows and shows it. */
import { wordsOf } from '../corpus/answers/documents/named';
import { shortValueOf } from '../corpus/answers/documents/short-values';
import { digestOf } from '../corpus/answers/reporting/fingerprint';
import { endingOf } from '../corpus/answers/testing';
import { isSearchedByDefault } from '../query/fields';
import { formatDays } from '../text/dates';
import type { Document, Link } from '../text/document';
import type { Tokens } from '../text/tokens';
import { sortKeyOf } from './sort-key';

export interface Columns {
  id: string;
  path: string;
  /** What follows the path in the id. */
  part: string;
  ending: string;
  title: string;
  /** The words of the title, a line end, and the words of the id. */
  names: string;
  idOrder: string;
  titleOrder: string;
  /** The document's date, and its first day as a number. */
  date?: string;
  day?: number;
  /** In the words that a bare term searches. */
  length: number;
  family?: string;
  /** The fields that have words, and those that have dates. */
  fields: string[];
  dated: string[];
  /** Each as `valueKey` writes it. */
  values: string[];
  /** The keys of what are surely subject headings, and not just keywords. */
  headings: string[];
  hasLinks: boolean;
  links?: Link[];
  digest: string;
  /** The document as JSON, and the length of that. */
  stored: string;
  size: number;
}

const SEARCHED = { type: 'keyword' };
const ONLY_SEARCHED = { type: 'keyword', doc_values: false };
const ONLY_SORTED = { type: 'keyword', index: false };
const ONLY_KEPT = { type: 'object', enabled: false };

export const COLUMN_MAPPING: Record<keyof Columns, object> = {
  id: SEARCHED,
  path: SEARCHED,
  part: ONLY_SEARCHED,
  ending: ONLY_SEARCHED,
  title: ONLY_KEPT,
  names: ONLY_SEARCHED,
  idOrder: ONLY_SORTED,
  titleOrder: ONLY_SORTED,
  date: ONLY_KEPT,
  day: { type: 'integer' },
  length: { type: 'integer', index: false },
  family: SEARCHED,
  fields: SEARCHED,
  dated: SEARCHED,
  values: SEARCHED,
  headings: ONLY_SORTED,
  hasLinks: { type: 'boolean', doc_values: false },
  links: ONLY_KEPT,
  digest: ONLY_SORTED,
  stored: ONLY_KEPT,
  size: { type: 'integer', index: false },
};

/** The only columns that are read back from a document's source. */
export const SOURCE_COLUMNS = ['id', 'path', 'title', 'date', 'day', 'links', 'digest', 'stored'] as const satisfies (keyof Columns)[];

/** Keeps a keyword within Lucene's 32,766 bytes. */
const LONGEST_NAME = 4000;

export const valueKey = (field: string, text: string): string => `${field}\t${text}`;
/** The cluster holds UTF-8, which has no half characters. */
export const wellFormed = (text: string): string => text.replace(/\p{Surrogate}/gu, '\ufffd');
const distinct = (texts: string[]): string[] => [...new Set(texts)];

/** `tokens` are those of the document's values, and `labels` are by value. */
export function columnsOf({ links, ...document }: Document, path: string, { flows, count }: Tokens, labels: string[][]): Columns {
  const { id, values, dates, family } = document;
  const title = wellFormed(document.title);
  const date = dates.find(({ field }) => field === 'date');
  const lengths = flows.map(({ value, firstSlot }, index) => {
    return isSearchedByDefault(values[value].field) ? (flows[index + 1]?.firstSlot ?? count) - firstSlot - 1 : 0;
  });
  const fields = distinct(flows.map(({ value }) => values[value].field));
  const shortValues = values.flatMap(({ field, text }) => {
    const short = shortValueOf(text);
    return short && fields.includes(field) ? valueKey(field, wellFormed(short)) : [];
  });
  const stored = JSON.stringify(document);
  return {
    id,
    path,
    part: id.slice(path.length),
    ending: endingOf(id),
    title,
    names: [title, id].map((name) => wordsOf(name).join(' ').slice(0, LONGEST_NAME)).map(wellFormed).join('\n'),
    idOrder: sortKeyOf(id),
    titleOrder: sortKeyOf(title),
    date: date && formatDays(date),
    day: date?.from,
    length: lengths.reduce((sum, length) => sum + length, 0),
    family,
    fields,
    dated: distinct(dates.map(({ field }) => field)),
    values: distinct(shortValues),
    headings: distinct(values.flatMap(({ field }, value) => labels[value].flatMap((label) => sureHeadingIn(label, field)))),
    hasLinks: links !== undefined,
    links: links?.map(({ to, text }) => ({ to: wellFormed(to), text: wellFormed(text) })),
    digest: digestOf(document),
    stored,
    size: stored.length,
  };
}

function sureHeadingIn(label: string, field: string): string[] {
  const [, kind, key, subheading] = /^([hm]):([^/]+)(\/)?/.exec(label) ?? [];
  return key && key.length <= LONGEST_NAME && (kind === 'm' || subheading || field === 'heading') ? [key] : [];
}
