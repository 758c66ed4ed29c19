/** What the models share that add up their terms. */
import type { Plan } from '../search/plan';
import type { Batch, Scores } from './batch';
import type { Pace } from './collection';
import { clauseOf } from './labels';
import type { Evidence, Model, Weigh, Weigher } from './model';
import type { Clause, ScorePart } from '../protocol/ranking';

export interface WeighedTerm {
  plan: Plan;
  weight: number;
  weigher: Weigher;
  clause(): Clause;
}

/** Of more terms than this, a sum shows only those that add something. */
const MOST_SHOWN = 100;

/** A model that adds up the terms that are not negated, each times its weight. */
export async function summing({ wanted, collection }: Evidence, weigh: Weigh): Promise<Model> {
  const weighed = await paced(collection.search.pacer, wanted, (term): WeighedTerm => {
    return { plan: term.plan, weight: term.weight, weigher: weigh(term.plan), clause: () => clauseOf(term) };
  });
  return { weigh, mass: wanted.reduce((sum, { weight }) => sum + weight, 0), score: (batch) => sumOf(batch, weighed, 'sum', 'Terms') };
}

export async function paced<Item, Result>(pacer: Pace, items: Iterable<Item>, work: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    if (pacer.isDue()) await pacer.pause();
    results.push(work(item));
  }
  return results;
}

export function sumOf(batch: Batch, terms: WeighedTerm[], kind: ScorePart['kind'], label: string): Scores {
  const values = batch.newValues();
  const parts = batch.isExplained ? Array.from(values, (): ScorePart[] => []) : [];
  for (const term of terms) {
    if (!batch.isExplained && !term.weigher.countsAbsence) {
      addWherePresent(batch, term, values);
      continue;
    }
    const own = scoresOfTerm(batch, term);
    for (let place = 0; place < values.length; place++) values[place] += own.values[place];
    own.parts?.forEach((part, place) => (part.value !== 0 || terms.length <= MOST_SHOWN) && parts[place].push(part));
  }
  return batch.scores(values, (place) => ({ kind, label, figures: {}, parts: parts[place] }));
}

export function scoresOfTerm(batch: Batch, { plan, weight, weigher, clause }: WeighedTerm): Scores {
  const { members } = batch;
  const [values, counts, lengths] = [batch.newValues(), batch.countsOf(plan), lengthsFor(batch, weigher)];
  for (let place = 0; place < values.length; place++) {
    if (counts[place] > 0 || weigher.countsAbsence) values[place] = weight * weigher.valueOf(counts[place], lengths[members[place]]);
  }
  return batch.scores(values, (place) => {
    return {
      kind: 'term',
      ...clause(),
      figures: { tf: counts[place], ...weigher.figures, length: lengths[members[place]], weight },
      parts: [],
    };
  });
}

function addWherePresent(batch: Batch, { plan, weight, weigher }: WeighedTerm, values: Float64Array): void {
  const lengths = lengthsFor(batch, weigher);
  const { units, counts } = batch.frequenciesOf(plan);
  for (let index = 0; index < units.length; index++) {
    const place = batch.placeOf(units[index]);
    if (place >= 0) values[place] += weight * weigher.valueOf(counts[index], lengths[units[index]]);
  }
}

function lengthsFor({ units }: Batch, weigher: Weigher): ArrayLike<number> {
  return weigher.lengthsIn?.(units) ?? units.lengths;
}
