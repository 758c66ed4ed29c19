/** What the surroundings of a part mean for it. */
import { knownField } from '../../query/fields';
import { isExclusion, operandsOf, type Query, type Term } from '../../query/model';
import { holdsProse } from '../../query/prose';
import type { Statement } from '../../syntax/statement';
import { ancestorsOf, type Part, partsOf } from '../parts';
import type { Strategy } from '../strategy';

/** A statement in its file. */
export interface Line {
  strategy: Strategy;
  statement: Statement;
  parts: Part[];
}

export type TermPart = Part & { node: Term };

const lines = new WeakMap<Statement, Line>();

export function lineOf(strategy: Strategy, statement: Statement): Line {
  return lines.get(statement) ?? lines.set(statement, { strategy, statement, parts: [...partsOf(statement.tree)] }).get(statement)!;
}

/** The query inside any brackets and weights. */
export function unwrapped(query: Query): Query {
  return query.kind === 'brackets' || query.kind === 'weight' ? unwrapped(query.operand) : query;
}

/** The operands of a chain of one connector, through any brackets. */
export function chainOf(kind: 'or' | 'and', query: Query): Query[] {
  const inner = query.kind === 'brackets' ? unwrapped(query) : query;
  return inner.kind === kind ? inner.operands.flatMap((operand) => chainOf(kind, operand)) : [query];
}

/** False on the side of a connector that takes documents away. */
export function isWanted(part: Part): boolean {
  for (let inner = part; inner.parent; inner = inner.parent) {
    const outer = inner.parent.node;
    if (outer.kind === 'not' || (isExclusion(outer) && operandsOf(outer)[0] !== inner.node)) return false;
  }
  return true;
}

/** A term as the searcher wrote it: no class symbol, and no stand-in for what only a database can run. */
export function isWrittenTerm(part: Part): part is TermPart {
  const isStandIn = (outer: Query): boolean =>
    outer.kind === 'approximate'
      || (outer.kind === 'fields' && outer.fields !== 'all' && outer.fields.some((name) => knownField(name)?.holds === 'symbols'));
  return part.node.kind === 'term' && ![...ancestorsOf(part)].some(isStandIn);
}

export function isInProse(part: Part): boolean {
  return [...ancestorsOf(part)].every((outer) => outer.kind !== 'fields' || outer.fields === 'all' || outer.fields.some(holdsProse));
}

/** The terms of a line that are words of prose. */
export function proseTermsOf({ parts }: Line): TermPart[] {
  return parts.filter(isWrittenTerm).filter((part) => isInProse(part) && part.node.anchor !== 'whole');
}

export function anyOf(operands: Query[]): Query {
  return operands.length === 1 ? operands[0] : { kind: 'or', range: operands[0].range, operands };
}

export function allOf(operands: Query[]): Query {
  return operands.length === 1 ? operands[0] : { kind: 'and', range: operands[0].range, operands };
}

export function without(kept: Query, removed: Query): Query {
  return { kind: 'except', range: kept.range, kept, removed: [removed] };
}
