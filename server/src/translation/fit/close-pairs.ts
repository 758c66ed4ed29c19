/** From a proximity to `"a b"[tiab:~3]` and `"a b"~3`, which take only plain words. */
import type { Cluster, Proximity, Query, Term } from '../../query/model';
import { MOST_CLAUSES, withCommas } from '../../syntax/limits';
import { describeProximity } from './distances';
import type { Fitting } from './fitting';
import { alternativesOf, and, NOTHING, NOWHERE, or, product, unplaced, withWords } from './nodes';
import { asPhrases } from './side-by-side';

export const isPlain = (query: Query): query is Term => query.kind === 'term' && query.words.every(({ kind }) => kind === 'word');

export function cluster(terms: Term[], counting: Cluster['counting'], slack: number): Cluster {
  return {
    kind: 'cluster',
    range: NOWHERE,
    operands: terms.flatMap((term) => term.words.map((word) => withWords(term, [word]))),
    counting,
    slack,
  };
}

/** A proximity in words, as one cluster for each pair of alternatives. */
export function closePairs(proximity: Proximity, left: Query, right: Query, at: Fitting): Query {
  const counting = at.target.clusters!;
  const loosely = (limit: string, a: Query, b: Query): Query => {
    if (a === NOTHING || b === NOTHING) return NOTHING;
    const adjacent = !at.widens && asPhrases(proximity, a, b, at);
    if (!adjacent) return at.widenTo(unplaced(and([a, b])), limit, 'those terms are joined by AND');
    at.broader(limit, 'those terms must be side by side');
    return adjacent;
  };
  if (counting === 'between' && !at.place.allowsClusters) {
    return loosely('has proximity only in the title, the abstract and the affiliation', left, right);
  }
  const [[lefts, otherLefts], [rights, otherRights]] = [left, right]
    .map(alternativesOf)
    .map((parts) => [parts.filter(isPlain), parts.filter((part) => !isPlain(part))] as const);
  const pairs = product([lefts, rights], MOST_CLAUSES);
  if (!pairs) return loosely(`needs a clause for each pair of words, and there are more than ${withCommas(MOST_CLAUSES)}`, left, right);

  const slack = proximity.distance - 1;
  const close = pairs.map(([a, b]) => {
    if (a.words.length + b.words.length > 2) {
      const limit = 'cannot keep a phrase together inside a proximity';
      if (!at.widens) return loosely(limit, a, b);
      at.broader(limit, 'its words must be near the others, and the phrase may be anywhere');
      const moves = counting === 'moves' && !proximity.ordered ? [cluster([b, a], counting, slack)] : [];
      return and([...[a, b].filter(({ words }) => words.length > 1), or([cluster([a, b], counting, slack), ...moves])]);
    }
    // Two words change places in two moves.
    const keepsOrder = counting === 'moves' && slack < 2;
    if (proximity.inSentence || (proximity.ordered && !keepsOrder)) {
      const limit = `has no connector for ${describeProximity(proximity)}`;
      if (!at.widens) return loosely(limit, a, b);
      at.broader(limit, proximity.inSentence ? 'the words may be in two sentences' : 'the words may be in either order');
    }
    return or([
      cluster([a, b], counting, slack), ...(counting === 'moves' && !proximity.ordered ? [cluster([b, a], counting, slack)] : []),
    ]);
  });
  const limit = 'allows no wildcard in a proximity';
  return or([...close, loosely(limit, or(otherLefts), right), loosely(limit, or(lefts), or(otherRights))]);
}
