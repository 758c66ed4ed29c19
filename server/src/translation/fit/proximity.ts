/** Joins two fitted sides by the target's nearest form of a proximity. */
import { type Near, operandsOf, type Proximity, type Query, type WordPattern } from '../../query/model';
import { MOST_CLAUSES } from '../../syntax/limits';
import { closePairs } from './close-pairs';
import { describeProximity, hasConnector, isSame, nearestProximity, spellProximity } from './distances';
import type { Fitting } from './fitting';
import { alternativesOf, and, checked, EVERYTHING, not, NOTHING, NOWHERE, or, product, unplaced } from './nodes';
import { asPhrases } from './side-by-side';

export type Fit = (query: Query, at: Fitting) => Query;

export const NEIGHBOURS: Proximity = { unit: 'word', distance: 1, ordered: true, negated: false };

/** `within` is the place of the two sides, and `at` that of the whole. */
export function fitNear(near: Near, within: Fitting, fit: Fit, at: Fitting): Query {
  const { proximity } = near;
  const left = fit(near.left, within.with({ isRestriction: !proximity.negated }));
  if (!proximity.negated) return join(proximity, left, fit(near.right, within.with({ isRestriction: true })), at);
  if (left === NOTHING) return NOTHING;
  if (nearestProximity(proximity, !at.widens, at.target.table) && !at.place.isSplit && canStandNear(left, at)) {
    const right = fit(near.right, within.reversed());
    if (right === NOTHING) return left;
    if (canStandNear(right, at)) return connect(proximity, nearestProximity(proximity, !at.widens, at.target.table)!, left, right, at);
  }
  const limit = `has no exact form here for NOT ${describeProximity(proximity)}`;
  at.broader(limit, at.widens ? `${at.show(near.left)} counts wherever it stands` : 'only documents without any such pair count');
  if (at.widens) return left;
  return at.place.isSplit ? NOTHING : and([left, not(fit({ ...near, proximity: { ...proximity, negated: false } }, at.reversed()))]);
}

/** Whether a fitted query still matches at the places that its source did. */
export function isPlaced(query: Query, at: Fitting): boolean {
  if (query.kind === 'or') return query !== NOTHING && query.operands.every((operand) => isPlaced(operand, at));
  if (query.kind === 'fields' || query.kind === 'capitals') return isPlaced(query.operand, at);
  return query.kind === 'atLeast' ? at.can('nesting') : ['term', 'between', 'near', 'cluster'].includes(query.kind);
}

const isGroup = ({ kind }: Query): boolean => kind === 'near' || kind === 'cluster';

function canStandNear(side: Query, at: Fitting): boolean {
  const allowed: readonly string[] = at.target.table.underProximity;
  return isPlaced(side, at) &&
    [side, ...alternativesOf(side)].every((part) => (isGroup(part) || part.kind === 'or' ? allowed.includes(part.kind) : true));
}

export function join(proximity: Proximity, left: Query, right: Query, at: Fitting): Query {
  if (left === NOTHING || right === NOTHING) return NOTHING;
  if (left === EVERYTHING || right === EVERYTHING) return unplaced(and([left, right]));
  const anywhere = (limit: string): Query => at.widenTo(unplaced(and([left, right])), limit, 'the terms are joined by AND');
  const { table, clusters } = at.target;
  const nesting = table.underProximity.includes('near')
    ? 'cannot put that clause beside a proximity connector'
    : 'cannot nest one proximity in another';
  const nearest = nearestProximity(proximity, at.widens, table);
  const limit = `has no connector for ${describeProximity(proximity)}`;
  if (!isPlaced(left, at) || !isPlaced(right, at)) return anywhere(nearest || (clusters && proximity.unit === 'word') ? nesting : limit);
  const phrases = proximity.unit === 'word' && !proximity.inSentence ? () => asPhrases(proximity, left, right, at) : () => undefined;
  const exactPhrases = !hasConnector(proximity, table) && proximity.distance === 1 &&
    !proximity.stopWords && !at.place.mayOverlap && phrases();
  if (exactPhrases) return exactPhrases;

  const parts = [left, right].map(alternativesOf);
  if (parts.flat().some((part) => isGroup(part) && !canStandNear(part, at))) {
    return (at.widens && unnested(proximity, left, right, nesting, at)) || anywhere(nesting);
  }
  if (nearest) {
    const pairs = canStandNear(left, at) && canStandNear(right, at) ? [[left, right]] : product(parts, MOST_CLAUSES);
    return pairs
      ? or(pairs.map(([a, b]) => connect(proximity, nearest, a, b, at)))
      : anywhere('cannot put OR beside a proximity connector');
  }
  if (clusters && proximity.unit === 'word' && !proximity.stopWords && (at.widens || !proximity.inSentence)) {
    return closePairs(proximity, left, right, at);
  }
  const adjacent = !at.widens && phrases();
  if (!adjacent) return anywhere(limit);
  at.broader(limit, 'the terms must be side by side');
  return adjacent;
}

function connect(wanted: Proximity, proximity: Proximity, left: Query, right: Query, at: Fitting): Query {
  if (!isSame(wanted, proximity)) {
    at.broader(
      `has no connector for ${describeProximity(wanted)}`,
      `${describeProximity(proximity)} is used${closerForm(wanted, proximity, at)}`,
    );
  }
  return checked({ kind: 'near', range: NOWHERE, proximity, left, right });
}

/** Where distances in words stop at a sentence's end, the form that loses nothing is far wider than the one a searcher would write. */
function closerForm(wanted: Proximity, used: Proximity, { target: { table } }: Fitting): string {
  const { stopWords } = table.terms;
  const spelling = wanted.unit === 'word' && used.unit !== 'word' && spellProximity({ ...wanted, inSentence: true, stopWords }, table);
  return spelling ? ` (\`${spelling}\` is closer, but misses a pair with the end of a sentence between)` : '';
}

/** If two groups are near, or one lies inside the other, then a term of one is near a term of the other. */
function unnested(proximity: Proximity, left: Query, right: Query, limit: string, at: Fitting): Query | undefined {
  const reaches: Proximity[] = [proximity];
  const termsOf = (query: Query): Query[] => {
    if (query.kind === 'near') reaches.push(query.proximity);
    if (query.kind === 'cluster') reaches.push({ ...NEIGHBOURS, distance: query.slack + 1 });
    return isGroup(query) || query.kind === 'or' ? operandsOf(query).flatMap(termsOf) : [query];
  };
  const sides = [left, right].map((side) => or(termsOf(side)));
  if (mayShareWord(left, right) || reaches.some(({ unit, negated, stopWords }) => unit !== proximity.unit || negated || stopWords)) {
    return undefined;
  }
  at.broader(limit, 'each group is searched by itself, with any of its terms near the other side');
  const loosest = {
    ...NEIGHBOURS,
    unit: proximity.unit,
    ordered: false,
    distance: reaches.reduce((most, { distance }) => Math.max(most, distance), 0),
  };
  const groups = [left, right].filter((side) => alternativesOf(side).some(isGroup));
  return and([...groups, join(loosest, sides[0], sides[1], at)]);
}

const MOST_COMPARED = 10_000;

/** Errs towards yes. */
export function mayShareWord(left: Query, right: Query): boolean {
  const [lefts, rights] = [left, right].map(beginningsOf);
  return lefts.length * rights.length > MOST_COMPARED || lefts.some((a) => rights.some((b) => a.startsWith(b) || b.startsWith(a)));
}

function beginningsOf(query: Query): string[] {
  if (query.kind === 'term') return query.words.map(beginningOf);
  return query.kind === 'between' ? [''] : operandsOf(query).flatMap(beginningsOf);
}

/** What a word has in common with its plurals and stems. */
function beginningOf(word: WordPattern): string {
  if (word.kind === 'wildcard') return typeof word.pieces[0] === 'string' ? word.pieces[0] : '';
  return word.kind === 'word' ? word.text.slice(0, Math.max(3, word.text.length - 3)) : '';
}
