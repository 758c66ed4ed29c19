/**
 * Makes the nodes of a fitted query. It is always either free of `not` or the `not` of such a query,
 * since most databases can only take one set from another.
 */
import { nameKey } from '../../query/labels';
import { operandsOf, type Query, type Range, type Term, type WordPattern } from '../../query/model';
import { refuseIfTooLarge } from '../pieces';
import type { Tagged } from './scopes';

export const NOWHERE: Range = { start: 0, end: 0 };
export const NOTHING: Query = { kind: 'or', range: NOWHERE, operands: [] };
export const EVERYTHING: Query = { kind: 'everything', range: NOWHERE, files: undefined };
/** A clause that whatever joins it goes on without. */
export const LEFT_OUT: Query = { ...EVERYTHING };

/** The most alternatives that one term or connector is spelled out into. */
export const MOST_SPELLED = 256;

/** Only for the nodes that join others: looking a leaf up would cost more than working it out. */
const sizes = new WeakMap<Query, number>();
const keys = new WeakMap<Query, string>();

/** How many terms it takes to write. */
export function sizeOf(query: Query): number {
  if (query.kind === 'term' || query.kind === 'reference') return 1;
  if (query.kind === 'fields') return sizeOf(query.operand);
  let size = sizes.get(query);
  if (size === undefined) sizes.set(query, (size = operandsOf(query).reduce((sum, operand) => sum + sizeOf(operand), 0) || 1));
  return size;
}

export function checked<Node extends Query>(query: Node): Node {
  refuseIfTooLarge(sizeOf(query));
  return query;
}

/** Equal for queries that are written alike. */
export function keyOf(query: Query): string {
  if (query.kind === 'term' || query.kind === 'fields' || query.kind === 'reference') return describe(query);
  let key = keys.get(query);
  if (key === undefined) keys.set(query, (key = describe(query)));
  return key;
}

function describe(query: Query): string {
  switch (query.kind) {
    case 'reference': return query.label;
    case 'term': {
      const { words, closable, anchor, plurals, stemming, singulars, spellings } = query;
      return `${words.map(keyOfWord).join(' ')}|${closable.includes(true) ? closable : ''}${anchor ?? ''}${+plurals}${+stemming}${singulars ? 's' : ''}${spellings ? 'v' : ''}`;
    }
    case 'or': case 'and': case 'except': return `${query.kind}(${operandsOf(query).map(keyOf).join()})`;
    case 'heading': return `${query.name}/${query.subheadings}|${+query.exploded}${+query.major}${+query.subheadingsExploded}`;
    case 'fields': return `${(query as Tagged).codes}(${keyOf(query.operand)})`;
    default: return `${JSON.stringify({ ...query, range: 0, operand: 0, operands: 0, left: 0, right: 0 })}(${operandsOf(query).map(keyOf).join()})`;
  }
}

function keyOfWord(word: WordPattern): string {
  if (word.kind === 'fuzzy') return `${word.text}~${word.edits}`;
  if (word.kind === 'word') return (word.exact ? '#' : '') + word.text + (word.possessive ? "'s" : '');
  return word.pieces.map((piece) => (typeof piece === 'string' ? piece : `{${piece.least},${piece.most}${piece.digits ? '=' : ''}}`))
    .join('');
}

function junction(kind: 'or' | 'and', parts: Query[]): Query {
  if (parts.length === 1) return parts[0];
  const byKey = new Map<string, Query>();
  for (const part of parts) for (const operand of part.kind === kind ? part.operands : [part]) byKey.set(keyOf(operand), operand);
  const operands = [...byKey.values()];
  return operands.length === 1 ? operands[0] : checked({ kind, range: NOWHERE, operands });
}

function bySign(parts: Query[]): [plain: Query[], negated: Query[]] {
  return [parts.filter(({ kind }) => kind !== 'not'), parts.flatMap((part) => (part.kind === 'not' ? [part.operand] : []))];
}

export function or(operands: Query[]): Query {
  if (operands.includes(EVERYTHING)) return EVERYTHING;
  const [plain, negated] = bySign(operands.filter((operand) => operand !== NOTHING && operand !== LEFT_OUT));
  if (negated.length > 0) return not(and([...negated, ...plain.map(not)]));
  return plain.length > 0 ? junction('or', plain) : operands.includes(LEFT_OUT) && !operands.includes(NOTHING) ? LEFT_OUT : NOTHING;
}

export function and(operands: Query[]): Query {
  if (operands.includes(NOTHING)) return NOTHING;
  const [plain, removed] = bySign(operands.filter((operand) => operand !== EVERYTHING && operand !== LEFT_OUT));
  if (plain.length === 0) {
    return removed.length > 0 ? not(or(removed)) : operands.length > 0 && !operands.includes(EVERYTHING) ? LEFT_OUT : EVERYTHING;
  }
  const kept = junction('and', plain);
  return removed.length === 0 ? kept : checked({ kind: 'except', range: NOWHERE, kept, removed });
}

export function not(operand: Query): Query {
  if (operand === LEFT_OUT) return LEFT_OUT;
  if (operand === NOTHING || operand === EVERYTHING) return operand === NOTHING ? EVERYTHING : NOTHING;
  return operand.kind === 'not' ? operand.operand : { kind: 'not', range: NOWHERE, operand, files: undefined };
}

export function isConstant(query: Query): boolean {
  return query === NOTHING || query.kind === 'everything';
}

/** Puts a field, a weight or the like around a query, and keeps a `not` outermost. */
export function wrapped(operand: Query, wrap: (operand: Query) => Query): Query {
  return isConstant(operand) ? operand : operand.kind === 'not' ? not(wrap(operand.operand)) : wrap(operand);
}

/** Marks a query that no longer covers the words that its source did, so that nothing is measured from it. */
export function unplaced(query: Query): Query {
  return ['and', 'except', 'brackets'].includes(query.kind)
    ? query
    : wrapped(query, (operand) => ({ kind: 'brackets', range: NOWHERE, operand }));
}

/** A phrase that finds no other forms. */
export function termOf(words: WordPattern[], range: Range): Term {
  return withWords({ kind: 'term', range, words, closable: [], plurals: false, stemming: false, files: undefined }, words);
}

export function nameTerm(name: string, range: Range, anchor: Term['anchor']): Term {
  const words = nameKey(name.replace(/['’]s\b/g, '').replace(/['’&]/g, ' ')).split(' ');
  const owners = name.match(/(?<![\p{L}\d])[\p{L}\d]+(?=['’]s\b)/gu)?.map((owner) => nameKey(owner));
  return { ...termOf(words.map((text) => ({ kind: 'word', text, exact: true, possessive: owners?.includes(text) })), range), anchor };
}

export function alternativesOf(query: Query): Query[] {
  return query.kind === 'or' ? query.operands : [query];
}

/** The same term with other words, each joint open. */
export function withWords<Kind extends Term>(term: Kind, words: WordPattern[]): Kind {
  return { ...term, words, closable: words.slice(1).map(() => false) };
}

/** Every way to take one item from each list, or undefined if there are more than `most`. */
export function product<Item>(lists: Item[][], most = MOST_SPELLED): Item[][] | undefined {
  if (lists.reduce((count, list) => count * list.length, 1) > most) return undefined;
  return lists.reduce<Item[][]>((heads, list) => heads.flatMap((head) => list.map((item) => [...head, item])), [[]]);
}
