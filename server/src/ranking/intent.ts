/** Intent boosting: holding several of the important terms is worth more than repeating one. */
import { areAlike, withSlack } from '../query/important';
import type { Plan } from '../search/plan';
import type { Batch, Scores } from './batch';
import { leafLabel } from './labels';
import type { Evidence, Weigh } from './model';
import { scoresOfTerm, type WeighedTerm } from './summing';

/** The important terms that the query contains. */
export function importantTermsOf({ ranking, wanted, collection }: Evidence, weigh: Weigh): WeighedTerm[] {
  if (ranking.important.length === 0 || ranking.factor === 0) return [];
  const written = wanted.flatMap((owner) => {
    const { query } = owner.formula;
    const forms = query.kind === 'or' ? query.operands : [query];
    return forms.flatMap((term) => (term.kind === 'term' ? term.words.map((word) => ({ word, term, owner })) : []));
  });
  const found = new Map<string, WeighedTerm>();
  for (const important of ranking.important) {
    const places = important.words.map((word) => written.filter((other) => areAlike(word, other)));
    if (places.some((place) => place.length === 0)) continue;
    const owner = places.length === 1
      ? places[0].find(({ term, word }) => term.words.length === 1 && word.kind === 'word')?.owner
      : undefined;
    const stemming = important.stemming || places.some((place) => place.some(({ term }) => term.stemming));
    const plan: Plan = owner?.plan ?? collection.search.planner.plan(withSlack({ ...important, stemming }));
    found.set(plan.id, { plan, weight: 1, weigher: weigh(plan), clause: () => ({ label: leafLabel(important) }) });
  }
  return [...found.values()];
}

/** The geometric mean of the terms' own scores, none of which counts as less than 1. */
export function boostOf(batch: Batch, terms: WeighedTerm[], factor: number): Scores {
  const own = terms.map((term) => scoresOfTerm(batch, term));
  const values = batch.newValues().map((_, place) => {
    const logarithm = own.reduce((sum, scores) => sum + Math.log(Math.max(1, scores.values[place])), 0);
    return factor * Math.exp(logarithm / terms.length);
  });
  return batch.scores(values, (place) => {
    return { kind: 'intent', label: 'Important terms', figures: { factor, n: terms.length }, parts: own.map(({ parts }) => parts![place]) };
  });
}
