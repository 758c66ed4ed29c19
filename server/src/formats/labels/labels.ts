import { LRUCache } from 'lru-cache';
import { ANY_TYPE, CUSTODIAN, languageLabel, NUMBER, TYPED_BY_STUDY, typeKey, typeLabel } from '../../query/labels';
import { isStudyType, typesInList } from '../../query/publication-types';
import type { Document, FieldValue } from '../../text/document';
import { headingLabelsOf } from './headings';

const LONGEST_VALUE = 400;
const DECIMAL = /^\s*[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?\s*$/i;

type Schemes = Map<string, FieldValue['scheme']>;
const OF_NLM: Schemes = new Map([['heading', 'mesh'], ['type', 'mesh'], ['keyword', 'authors']]);
const OF_WEB_OF_SCIENCE: Schemes = new Map([['heading', 'mesh'], ['keyword', 'authors']]);
/** By format and field. */
const SCHEMES: Record<string, Schemes | undefined> = {
  MEDLINE: OF_NLM,
  'PubMed XML': OF_NLM,
  'Web of Science': OF_WEB_OF_SCIENCE,
  'Web of Science table': OF_WEB_OF_SCIENCE,
  BibTeX: new Map([['type', 'references']]),
};

/** The labels of each of a document's values. */
export function labelsOf(document: Document): string[][] {
  const schemes = SCHEMES[document.format ?? ''];
  const values = document.values.map((value) => {
    const scheme = schemes?.get(value.field);
    return scheme ? { field: value.field, text: value.text, major: value.major, scheme } : value;
  });
  const hasHeadings = values.some(({ field }) => field === 'heading' || field === 'keyword');
  const headings = hasHeadings ? headingLabelsOf(values) : [];
  return values.map((value, index) => (headings[index]?.length > 0 ? headings[index] : otherLabelsOf(value)));
}

/** The same few languages and types come with every record. */
const languages = new LRUCache<string, string[]>({ max: 1000, memoMethod: (text) => text.split(/[,/]| and /).map(languageLabel) });
const types = new LRUCache<string, string[]>({ max: 1000, memoMethod: typeLabels });

function otherLabelsOf({ field, text, scheme }: FieldValue): string[] {
  if (text.length > LONGEST_VALUE) return [];
  if (field === 'language') return languages.memo(text);
  const numbers = DECIMAL.test(text) ? [NUMBER + text.trim()] : [];
  if (field === 'custodian') return [CUSTODIAN + text.replaceAll('\n', ' '), ...numbers];
  if (field !== 'type') return numbers;
  if (scheme === 'references') return types.memo(text).slice(0, 1);
  return scheme === 'mesh' ? [types.memo(text)[0], ANY_TYPE, TYPED_BY_STUDY] : types.memo(text);
}

/** That of the whole text comes first. */
function typeLabels(text: string): string[] {
  const listed = [...new Set([text, ...typesInList(text)])];
  const isTypedByStudy = listed.some((type) => isStudyType(type) || typeKey(type) === 'journal article');
  return [...listed.map(typeLabel), ANY_TYPE, ...(isTypedByStudy ? [TYPED_BY_STUDY] : [])];
}
