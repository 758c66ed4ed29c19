/** Terms and proximity groups: the clauses that match at a place in one field. */
import { areClasses } from '../../query/class-symbols';
import { type Between, type Capitals, operandsOf, type Query, type Term } from '../../query/model';
import { isFixed } from '../found-words';
import { refuseIfTooLarge } from '../pieces';
import { listApproximate } from './approximate';
import { fitCluster } from './clusters';
import type { Fitting, Place, Scope } from './fitting';
import { alternativesOf, and, EVERYTHING, NOTHING, NOWHERE, or, wrapped } from './nodes';
import { fitPatentNumber } from './patent-numbers';
import { fitNear, isPlaced, mayShareWord } from './proximity';
import { fitBetween } from './ranges';
import { exactTags, holdsField, inside, nameOf, nearestTags, tagged } from './scopes';
import { fitSymbol } from './symbols';
import { fitTerm } from './terms';
import { withoutIdleType } from './text-words';

/** A leaf that carries what the fields and functions around it ask. */
type Leaf = (Term | Between) & { scope: Scope; capitals: readonly Capitals[] };

export function fitPlaced(query: Query, at: Fitting): Query {
  const leaves: Leaf[] = [];
  const tree = resolve(query, at.place, leaves, at);
  if (leaves.some(({ files }) => !at.around.keepsFiles(files, at.widens))) return NOTHING;
  if (tree.kind === 'term' && tree.anchor) {
    const anchored = fitAnchored(leaves[0] as Leaf & Term, at);
    if (anchored) return anchored;
  }
  const number = tree.kind === 'term' && String(leaves[0].scope) === 'pn' ? fitPatentNumber(tree, at) : undefined;
  if (number) return number;
  if (leaves.every(({ scope }) => scope === leaves[0].scope || String(scope) === String(leaves[0].scope))) {
    return inScope(tree, leaves[0].scope, at);
  }
  if (at.can('nesting')) return fitInField(tree, at, (leaf, here) => inScope(leaf, leaf.scope, here));
  return or(partsOf(leaves).map(([scope, present]) => inScope(tree, scope, at.with({ isSplit: true }), present)));
}

/** Writes out references, and moves fields and functions down to the leaves, which it collects. */
function resolve(query: Query, place: Place, leaves: Leaf[], at: Fitting): Query {
  const part = (operand: Query): Query => resolve(operand, place, leaves, at);
  switch (query.kind) {
    case 'term': case 'between':
      refuseIfTooLarge(
        leaves.push({ ...query, ...(place.stems && { stemming: true }), scope: place.scope, capitals: place.capitals ?? [] }),
      );
      return leaves.at(-1)!;
    case 'or': case 'and': case 'cluster': return { ...query, operands: query.operands.map(part) } as Query;
    case 'near': return { ...query, left: part(query.left), right: part(query.right) };
    case 'atLeast': return { ...query, operand: part(query.operand) };
    default:
      if (query.kind === 'weight') {
        at.list('note', 'takes no weight beside a proximity connector', 'it is left out. Only the order of the results changes');
      }
      if (query.kind === 'approximate') listApproximate(query, at);
      return resolve(operandsOf(query)[0], { ...place, ...inside(query, place) }, leaves, at);
  }
}

/** No match crosses from one field to another, so a group whose terms have different fields is one search for each part that they share. */
function partsOf(leaves: Leaf[]): [Scope, (leaf: Leaf) => boolean][] {
  const scopes = [...new Map(leaves.map(({ scope }) => [String(scope), scope])).values()];
  const alike = new Map<string, string[]>();
  for (const field of new Set(scopes.flatMap((scope) => (typeof scope === 'object' ? scope : [])))) {
    const signature = scopes.map((scope) => holdsField(scope, field)).join();
    alike.set(signature, [...(alike.get(signature) ?? []), field]);
  }
  return [
    ...[...alike.values()].map((fields): [Scope, (leaf: Leaf) => boolean] => [fields, ({ scope }) => holdsField(scope, fields[0])]),
    ...scopes.filter((open) => typeof open !== 'object')
      .map((open): [Scope, (leaf: Leaf) => boolean] => [open, ({ scope }) => scope === open || scope === 'all']),
  ];
}

function inScope(tree: Query, scope: Scope, at: Fitting, isPresent: (leaf: Leaf) => boolean = () => true): Query {
  if (scope?.length === 0 || !canMatch(tree, isPresent)) return NOTHING;
  const tags = nearestTags(withoutIdleType(scope, tree, at), at);
  if (tags.length === 0) return at.drop(`cannot search the words of ${nameOf(scope)}`, at.show(tree));
  return or(tags.map((tag) => {
    const here = at.with({
      allowsClusters: tag.allowsClusters, addsInitials: tag.addsInitials, isSplit: at.place.isSplit || tags.length > 1,
    });
    return tagged(fitInField(tree, here, (leaf, there) => (isPresent(leaf) ? fitLeaf(leaf, there) : NOTHING)), tag);
  }));
}

function canMatch(query: Query, isPresent: (leaf: Leaf) => boolean): boolean {
  if (query.kind === 'term' || query.kind === 'between') return isPresent(query as Leaf);
  const needed = query.kind === 'near' && query.proximity.negated ? [query.left] : operandsOf(query);
  return needed[query.kind === 'or' ? 'some' : 'every']((operand) => canMatch(operand, isPresent));
}

/** Class symbols, and terms that must be a whole value. Undefined if the target has no tag for that. */
function fitAnchored(term: Leaf & Term, at: Fitting): Query | undefined {
  const { scope, anchor } = term;
  if (areClasses(scope)) return fitSymbol(term, scope, at);
  // Under a tag for whole values, no word has other forms, and a wildcard at the end runs on over further words.
  const last = term.words.at(-1)!;
  if ((last.kind === 'wildcard' && typeof last.pieces.at(-1) === 'object') !== (anchor === 'start')) return undefined;
  const tags = exactTags(scope, 'whole', at.target.table) ?? (anchor === 'start' ? exactTags(scope, 'start', at.target.table) : undefined);
  if (!tags) return undefined;
  const fitted = fitLeaf({ ...term, anchor: undefined }, at.withStyles(({ forms }) => isFixed(forms)));
  return alternativesOf(fitted).every(({ kind }) => kind === 'term') ? or(tags.map((tag) => tagged(fitted, tag))) : undefined;
}

function fitInField(query: Query, at: Fitting, leaf: (leaf: Leaf, at: Fitting) => Query): Query {
  const fit = (operand: Query, here: Fitting): Query => fitInField(operand, here, leaf);
  switch (query.kind) {
    case 'or': return or(query.operands.map((operand) => fit(operand, at.with({ isRestriction: false }))));
    case 'and': return and(query.operands.map((operand) => fit(operand, at)));
    case 'cluster': return fitCluster(query, at, fit);
    case 'near': {
      const clauses = distributed(query);
      if (clauses.length > 1) return and(clauses.map((clause) => fit(clause, at)));
      return fitNear(query, at.with({ isNear: true, mayOverlap: at.place.mayOverlap || mayShareWord(query.left, query.right) }), fit, at);
    }
    case 'atLeast': {
      const operand = fit(query.operand, at);
      if (query.times <= 1 || operand === NOTHING) return operand;
      const isCountable = at.can('nesting')
        ? isPlaced(operand, at)
        : (operand.kind === 'capitals' ? operand.operand : operand).kind === 'term';
      if (at.can('atLeast') && isCountable && !at.place.isSplit) return { ...query, operand };
      return at.widenTo(
        operand,
        at.can('atLeast') ? 'counts only one word or phrase under one tag' : 'cannot count occurrences',
        `once is enough for ${at.show(query)}`,
      );
    }
    default: return leaf(query as Leaf, at);
  }
}

/** `(a & b) /5 c` means `(a /5 c) & (b /5 c)`. */
function distributed(query: Query): Query[] {
  if (query.kind === 'and') return query.operands.flatMap(distributed);
  if (query.kind !== 'near') return [query];
  const rights = distributed(query.right);
  return distributed(query.left).flatMap((left) => rights.map((right) => ({ ...query, left, right })));
}

function fitLeaf(leaf: Leaf, at: Fitting): Query {
  let fitted = leaf.kind === 'term' ? fitTerm(leaf, at) : fitBetween(leaf, at);
  for (const capitals of leaf.capitals) {
    if (fitted === EVERYTHING) break;
    if (at.target.capitals.includes(capitals) && isPlaced(fitted, at)) {
      fitted = wrapped(fitted, (operand) => ({ kind: 'capitals', range: NOWHERE, capitals, operand }));
    } else {
      fitted = at.widenTo(fitted, 'cannot ask for capital letters', `${at.show(leaf)} matches in any letter case`);
    }
  }
  return fitted;
}
