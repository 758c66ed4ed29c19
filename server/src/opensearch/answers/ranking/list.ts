import { hash } from 'node:crypto';
import type { Order } from '../../../ranking/best';
import { demandsOf, FEW_HITS } from '../../../ranking/near-misses';
import type { Ranker } from '../../../ranking/ranker';
import type { Plan } from '../../../search/plan';
import { allOf, anyOf, type ClusterQuery, noneOf } from '../../reading/queries';
import { type Found, idOf, type SortValue, type SourceColumn } from '../../reading/reader';
import type { ClusterInquiry } from '../cluster-inquiry';
import { sumOf } from './scoring';

const BY_ID = ['idOrder', 'id'];
/** Undated documents come last either way. */
export const NEWEST = { day: { order: 'desc', missing: 0 } };
const OLDEST = { day: { order: 'asc', missing: 99_999_999 } };

/** Documents that are listed together, before those of the next tier. */
interface Tier {
  query: ClusterQuery;
  size: number;
}

/** What the cluster lists by. Without addends nothing is scored. */
export interface Sorting {
  order: Order;
  byScore: unknown[];
  addends?: ClusterQuery[];
}

/** Where a page ended, so that the next need not walk there from the start. */
interface Bookmark {
  place: number;
  after?: SortValue[];
}

/** A query's documents and near misses, as the cluster lists them. */
export class ClusterList {
  readonly size: number;

  private constructor(
    private readonly inquiry: ClusterInquiry,
    /** How many of them match. */
    readonly total: number,
    private readonly tiers: Tier[],
  ) {
    this.size = tiers.reduce((sum, { size }) => sum + size, 0);
  }

  static async of(inquiry: ClusterInquiry, ranker: Ranker, passing: ClusterQuery): Promise<ClusterList> {
    const { reader, matcher } = inquiry;
    const queriesOf = (plans: Plan[]): Promise<ClusterQuery[]> => Promise.all(plans.map((plan) => matcher.exact(plan)));
    const tierOf = async (...parts: ClusterQuery[]): Promise<Tier> => ({ query: allOf(...parts, passing), size: await reader.count(allOf(...parts, passing)) });
    const { partial } = ranker.evidence.ranking;
    const matches = await matcher.exact(ranker.plan);
    const hits = await tierOf(matches);
    if (partial === 'on') return new ClusterList(inquiry, hits.size, [await tierOf(anyOf([matches, ...(await queriesOf(ranker.relatedTerms))]))]);
    if (partial === 'off' || (await inquiry.count(ranker.plan)) >= FEW_HITS) return new ClusterList(inquiry, hits.size, [hits]);

    const { words, least, conditions } = demandsOf(ranker.evidence);
    const [clauses, nearMisses] = [await queriesOf(words), allOf(anyOf(await queriesOf(ranker.terms)), noneOf(matches), ...(await queriesOf(conditions)))];
    const held = Array.from({ length: words.length - least + 1 }, (_, lacking) => words.length - lacking);
    const closest = await Promise.all(held.map((count) => tierOf(nearMisses, anyOf(clauses, count), noneOf(anyOf(clauses, count + 1)))));
    return new ClusterList(inquiry, hits.size, [hits, ...closest]);
  }

  /** The rows from one place up to another, a page at a time. */
  async *slice(from: number, to: number, { order, byScore, addends }: Sorting, columns?: SourceColumn[]): AsyncGenerator<Found[]> {
    const { reader } = this.inquiry;
    const first = { score: byScore, newest: [NEWEST, ...byScore], oldest: [OLDEST, ...byScore], title: ['titleOrder'], id: [] }[order];
    let start = 0;
    for (const { query, size } of this.tiers) {
      const [low, high] = [Math.max(0, from - start), Math.min(size, to - start)];
      start += size;
      if (low >= high) continue;
      const search = { query: addends ? sumOf(query, addends) : query, sort: [...first, ...BY_ID] };
      const key = `bookmark ${hash('sha1', JSON.stringify(search))}`;
      const known = reader.snapshot.facts.get(key) as Bookmark | undefined;
      let { place, after }: Bookmark = known && known.place <= low ? known : { place: 0 };
      for await (const skipped of reader.pages(search, low - place, after)) [place, after] = [place + skipped.length, skipped.at(-1)!.sort];
      for await (const rows of reader.pages({ ...search, _source: columns ?? false, track_scores: columns && addends && true }, high - low, after)) {
        reader.snapshot.facts.set(key, { place: (place += rows.length), after: rows.at(-1)!.sort });
        yield rows;
      }
    }
  }

  async idsOf(from: number, to: number, sorting: Sorting): Promise<string[]> {
    const ids: string[] = [];
    for await (const rows of this.slice(from, to, sorting)) ids.push(...rows.map(idOf));
    return ids;
  }
}
