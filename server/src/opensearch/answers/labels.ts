import type { Labelled } from '../../corpus/answers/headings/lookup';
import type { Document } from '../../text/document';
import { inGroups, withAny } from '../reading/queries';
import { PAGE } from '../reading/reader';
import type { ClusterInquiry } from './cluster-inquiry';
import { allWithin } from './limits';

export function labelledIn({ mesh, reader }: ClusterInquiry): Labelled {
  const countsOf = async (labels: string[]): Promise<number[]> => {
    type Counted = { labels: { buckets: { key: string; doc_count: number }[] } };
    // With room for every label, no shard leaves one out, and the counts are exact.
    const aggs = { labels: { terms: { field: 'labels', include: labels, size: labels.length } } };
    const { buckets } = (await reader.search<Counted>({ query: withAny('labels', labels), aggs })).aggregations.labels;
    const counts = new Map(buckets.map(({ key, doc_count: documents }) => [key, documents]));
    return labels.map((label) => counts.get(label) ?? 0);
  };
  return {
    mesh,
    async labelsStarting(prefix) {
      return (await allWithin('values', reader.buckets({ prefix: { labels: prefix } }, 'labels', prefix))).map(([label]) => label);
    },
    documentsWith: async (labels) => (await Promise.all(inGroups(labels, PAGE).map(countsOf))).flat(),
    async firstWith(label) {
      const [first] = (await reader.search({ query: withAny('labels', [label]), size: 1, sort: ['id'], _source: ['stored'] })).hits.hits;
      return first && (JSON.parse(first._source.stored) as Document);
    },
  };
}
