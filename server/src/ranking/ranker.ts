import { type Bits, bitsOf, copyOf, isEmpty, keepOnly, removeAll, sizeOf } from '../index/bits';
import type { Matcher } from '../search/matcher';
import type { Plan } from '../search/plan';
import { Batch } from './batch';
import { Best, type Order, type Row } from './best';
import type { Lesson } from './feedback';
import type { Evidence } from './model';
import { closestOf, FEW_HITS, nearMissesIn } from './near-misses';
import type { ScorePart } from '../protocol/ranking';
import { type Scorer, scorerOf } from './scorer';

/** Takes documents out of the set, which it returns. */
export type Narrow = (matcher: Matcher, documents: Bits) => Promise<Bits>;

export interface Ranked {
  /** In documents. */
  total: number;
  nearMisses: number;
  /** In rows, of which `rows` are the first. */
  listed: number;
  rows: Row[];
}

/** Lists one query's documents or paragraphs by one model. */
export class Ranker {
  /** The terms that are searched for. */
  readonly terms: Plan[];

  private constructor(
    readonly evidence: Evidence,
    readonly plan: Plan,
    readonly lessons: Lesson[],
    private readonly score: Scorer,
  ) {
    this.terms = evidence.wanted.map(({ plan }) => plan);
  }

  static async of(evidence: Evidence, plan: Plan, lessons: Lesson[] = []): Promise<Ranker> {
    return new Ranker(evidence, plan, lessons, await scorerOf(evidence, lessons));
  }

  /** With `partial=on`, a word that feedback added makes a near miss too. */
  get relatedTerms(): Plan[] {
    return [...this.terms, ...this.lessons.filter(({ isInQuery, weight }) => !isInQuery && weight > 0).map(({ plan }) => plan)];
  }

  async list(wanted: number, order?: Order, narrow?: Narrow): Promise<Ranked> {
    const { ranking: { partial }, collection: { search } } = this.evidence;
    const best = new Best(wanted, order);
    const counts = { total: 0, nearMisses: 0, listed: 0 };
    const consider = (matcher: Matcher, documents: Bits, isPartial: boolean, tier: number): void => {
      if (isEmpty(documents)) return;
      const batch = this.batchOf(matcher, documents, isPartial);
      counts[isPartial ? 'nearMisses' : 'total'] += sizeOf(documents);
      counts.listed += batch.members.length;
      if (wanted > 0) best.consider(batch, this.score(batch).values, isPartial, tier);
    };
    const fills = partial === 'fill' && search.matchers.reduce((sum, matcher) => sum + matcher.count(this.plan), 0) < FEW_HITS;
    for (const matcher of search.matchers) {
      if (search.pacer.isDue()) await search.pacer.pause();
      const matches = keepOnly(copyOf(matcher.documents(this.plan)), matcher.view.live);
      const others = partial === 'on' || fills ? nearMissesIn(matcher, fills ? this.terms : this.relatedTerms, matches) : undefined;
      consider(matcher, narrow ? await narrow(matcher, matches) : matches, false, 0);
      if (!others) continue;
      if (narrow) await narrow(matcher, others);
      if (fills) {
        for (const [lacking, documents] of closestOf(this.evidence, matcher, others)) consider(matcher, documents, true, lacking + 1);
      } else {
        consider(matcher, others, true, 0);
      }
    }
    return { ...counts, rows: best.inOrder() };
  }

  /** The rows of some documents, whether or not they match. */
  rowsOf(matcher: Matcher, documents: Bits): Row[] {
    const [best, matches] = [new Best(Infinity), matcher.documents(this.plan, documents)];
    for (const isPartial of [false, true]) {
      const batch = this.batchOf(matcher, (isPartial ? removeAll : keepOnly)(copyOf(documents), matches), isPartial);
      best.consider(batch, this.score(batch).values, isPartial, 0);
    }
    return best.inOrder();
  }

  /** Scores some rows of one segment again, and keeps each step. */
  partsOf(matcher: Matcher, rows: Row[]): ScorePart[] {
    const units = this.evidence.collection.unitsIn(matcher);
    const batch = new Batch(matcher, units, bitsOf(units.lengths.length, rows.map(({ unit }) => unit)), true);
    const { parts } = this.score(batch);
    return rows.map(({ unit }) => parts![batch.placeOf(unit)]);
  }

  private batchOf(matcher: Matcher, documents: Bits, isPartial: boolean): Batch {
    const units = this.evidence.collection.unitsIn(matcher);
    return new Batch(matcher, units, units.within(matcher, documents, isPartial ? this.relatedTerms : [this.plan]), false);
  }
}
