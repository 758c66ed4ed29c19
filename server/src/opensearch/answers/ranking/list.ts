import { hash } from 'node:crypto';
import type { Order } from '../../../ranking/best';
import { demandsOf, FEW_HITS } from '../../../ranking/near-misses';
import type { Ranker } from '../../../ranking/ranker';
import type { Plan } from '../../../search/plan';
import { and, or, someOf, unary } from '../../../search/plan-nodes';
import { allOf, type ClusterQuery } from '../../reading/queries';
import { type Found, idOf, type SortValue, type SourceColumn } from '../../reading/reader';
import type { ClusterInquiry } from '../cluster-inquiry';
import { type Addend, type Scoring, sumOf } from './scoring';

/** Of the cluster's 1,024 for one search. The rest are for a filter. */
const MOST_CLAUSES = 800;
const BY_ID = ['idOrder', 'id'];
/** Undated documents come last either way. */
export const NEWEST = { day: { order: 'desc', missing: 0 } };
const OLDEST = { day: { order: 'asc', missing: 99_999_999 } };

/** Documents that are listed together, before those of the next tier. */
interface Tier extends Addend {
  size: number;
}

/** What the cluster lists by. */
export interface Sorting extends Scoring {
  order: Order;
  byScore: unknown[];
}

/** Where a page ended, so that the next need not walk there from the start. */
interface Bookmark {
  place: number;
  after?: SortValue[];
}

const not = (plan: Plan): Plan => unary('not', plan, undefined);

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
    const { plan, evidence, terms, relatedTerms } = ranker;
    const tierOf = async (listed: Plan): Promise<Tier> => {
      const filter = await inquiry.matcher.filterOf(listed);
      const query = allOf(filter.query, passing);
      return { query, clauses: filter.clauses, size: await inquiry.reader.count(query) };
    };
    const hits = await tierOf(plan);
    if (evidence.ranking.partial === 'on') return new ClusterList(inquiry, hits.size, [await tierOf(or([plan, ...relatedTerms]))]);
    if (evidence.ranking.partial === 'off' || (await inquiry.count(plan)) >= FEW_HITS) return new ClusterList(inquiry, hits.size, [hits]);

    const { words, least, conditions } = demandsOf(evidence);
    const held = Array.from({ length: words.length - least + 1 }, (_, lacking) => words.length - lacking);
    const closest = held.map((count) => and([or(terms), not(plan), ...conditions, someOf(count, words), not(someOf(count + 1, words))]));
    return new ClusterList(inquiry, hits.size, [hits, ...(await Promise.all(closest.map(tierOf)))]);
  }

  scoresExactly({ addends, isExact }: Scoring): boolean {
    return isExact && this.fitting(addends).length === addends.length;
  }

  /** Those that the cluster has room for beside the search itself. */
  private fitting(addends: Addend[]): Addend[] {
    let room = MOST_CLAUSES - Math.max(...this.tiers.map(({ clauses }) => clauses));
    return addends.filter((addend) => (room -= addend.clauses) >= 0);
  }

  /** The rows from one place up to another, a page at a time. */
  async *slice(from: number, to: number, { order, byScore, addends }: Sorting, columns?: SourceColumn[]): AsyncGenerator<Found[]> {
    const { reader } = this.inquiry;
    const first = { score: byScore, newest: [NEWEST, ...byScore], oldest: [OLDEST, ...byScore], title: ['titleOrder'], id: [] }[order];
    let start = 0;
    for (const tier of this.tiers) {
      const [low, high] = [Math.max(0, from - start), Math.min(tier.size, to - start)];
      start += tier.size;
      if (low >= high) continue;
      const search = { query: sumOf(tier, this.fitting(addends)).query, sort: [...first, ...BY_ID] };
      const key = `bookmark ${hash('sha1', JSON.stringify(search))}`;
      const known = reader.snapshot.facts.get(key) as Bookmark | undefined;
      let { place, after }: Bookmark = known && known.place <= low ? known : { place: 0 };
      for await (const skipped of reader.pages(search, low - place, after)) [place, after] = [place + skipped.length, skipped.at(-1)!.sort];
      for await (const rows of reader.pages(
        { ...search, _source: columns ?? false, track_scores: columns !== undefined }, high - low, after,
      )) {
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
