import { commonestValues } from '../../corpus/answers/documents/facets';
import { knownField } from '../../query/fields';
import { valueKey } from '../columns';
import { type ClusterQuery, withAny } from '../reading/queries';
import type { Reader } from '../reading/reader';
import { type Answerer, answerFrom } from './answerer';
import { allWithin } from './limits';

export const years: Answerer<'years'> = async (request, inquiry) => {
  const aggs = { years: { histogram: { field: 'day', interval: 10_000, min_doc_count: 1, missing: 0 } } };
  type Years = { years: { buckets: { key: number; doc_count: number }[] } };
  const { buckets } = (await inquiry.reader.search<Years>({ query: await inquiry.queryFor(request), aggs })).aggregations.years;
  return {
    years: buckets.filter(({ key }) => key > 0).map(({ key, doc_count: documents }) => [key / 10_000, documents]),
    undated: buckets.find(({ key }) => key === 0)?.doc_count ?? 0,
  };
};

export const fieldsHeld: Answerer<'fieldsHeld'> = async (request, inquiry) => {
  const query = 'ids' in request ? withAny('id', request.ids) : await inquiry.queryFor(request);
  return {
    fields: Object.entries(await documentsByField(inquiry.reader, query)).flatMap(([field, documents]) => (documents > 0 ? field : [])),
  };
};

/** By the fields in order. A field of dates counts only where its date was understood. */
export async function documentsByField(reader: Reader, query: ClusterQuery): Promise<Record<string, number>> {
  const countsIn = async (column: string): Promise<Map<string, number>> =>
    new Map(await allWithin('values', reader.buckets(query, column)));
  const [worded, dated] = await Promise.all([countsIn('fields'), countsIn('dated')]);
  const fields = [...new Set([...worded.keys(), ...dated.keys()])].sort();
  return Object.fromEntries(fields.map((field) => [field, (knownField(field)?.holds === 'dates' ? dated : worded).get(field) ?? 0]));
}

export const values: Answerer<'values'> = async (request, inquiry) => {
  const prefix = valueKey(request.field, '');
  const counts = await allWithin('values', inquiry.reader.buckets(await inquiry.queryFor(request), 'values', prefix));
  return commonestValues(new Map(counts.map(([key, documents]) => [key.slice(prefix.length), documents])), request);
};

export const termCounts: Answerer<'termCounts'> = async (request, inquiry) => {
  const terms = await Promise.all(request.terms.map((query) => inquiry.queryFor({ query })));
  const holders = await inquiry.reader.countsWithin(await inquiry.queryFor(request), terms);
  return { holders, counts: (await answerFrom(inquiry, request.ids, 'termCounts', request)).counts };
};
