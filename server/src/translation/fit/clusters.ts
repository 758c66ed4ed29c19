/** From `"a b"[tiab:~3]` and `"a b"~3` to the nearest that the target has. */
import type { Cluster, Proximity, Query, Term } from '../../query/model';
import { cluster, isPlain } from './close-pairs';
import type { Fitting } from './fitting';
import { alternativesOf, NOTHING, or, product } from './nodes';
import { type Fit, join, NEIGHBOURS } from './proximity';

/** Any order of more words than this is not spelled out. */
const MOST_REORDERED = 4;

export function fitCluster({ operands, counting, slack, range }: Cluster, at: Fitting, fit: Fit): Query {
  const words = operands.map((operand) => fit(operand, at.with({ isNear: true, isRestriction: true })));
  if (words.length === 1) return words[0];
  if (at.target.clusters === counting && (counting === 'moves' || at.place.allowsClusters)) {
    const choices = product(words.map(alternativesOf));
    if (choices?.every((terms) => terms.every(isPlain))) return or(choices.map((terms) => cluster(terms as Term[], counting, slack)));
  }
  const within = (distance: number, ordered: boolean): Proximity => ({ ...NEIGHBOURS, distance, ordered });
  const chain = (terms: Query[], proximity: Proximity): Query => terms.reduce((head, next) => join(proximity, head, next, at));
  if (words.length === 2) {
    if (counting === 'between') return chain(words, within(slack + 1, false));
    return or([chain(words, within(slack + 1, true)), slack < 2 ? NOTHING : chain(words.toReversed(), within(slack - 1, true))]);
  }
  if (slack === 0 && (counting === 'moves' || words.length <= MOST_REORDERED)) {
    return or((counting === 'moves' ? [words] : ordersOf(words)).map((order) => chain(order, NEIGHBOURS)));
  }
  const limit = `cannot limit the words among all the terms of ${at.show({ range })} together`;
  at.broader(limit, at.widens ? 'each is searched for near the others' : 'they must be side by side');
  return chain(words, at.widens ? within(slack + words.length - 1, false) : NEIGHBOURS);
}

function ordersOf(items: Query[]): Query[][] {
  return items.length === 1
    ? [items]
    : items.flatMap((first, index) => ordersOf(items.toSpliced(index, 1)).map((rest) => [first, ...rest]));
}
