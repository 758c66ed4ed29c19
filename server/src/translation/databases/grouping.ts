/** Puts one tag around neighbours that have the same, as a searcher would: `(a or b).ti,ab.` */
import { operandsOf, type Query } from '../../query/model';
import { addToGroup } from '../../text/groups';
import type { Tagged } from '../fit/scopes';

/** Ovid's count follows the tag, so a counted term keeps its own. */
function codesOf(query: Query): string | undefined {
  return query.kind === 'fields' && query.operand.kind !== 'atLeast' ? String((query as Tagged).codes) : undefined;
}

export function grouped(query: Query): Query {
  if (query.kind === 'except') return { ...query, kept: grouped(query.kept), removed: query.removed.map(grouped) };
  if (query.kind === 'brackets') return grouped(query.operand);
  if (query.kind === 'not' || query.kind === 'weight' || query.kind === 'prefer') return { ...query, operand: grouped(query.operand) };
  if (query.kind !== 'or' && query.kind !== 'and') return query;
  const groups = new Map<string | Query, Query[]>();
  for (const operand of query.operands.map(grouped)) {
    const key = codesOf(operand) ?? operand;
    addToGroup(groups, key, operand);
  }
  const operands = [...groups.values()].map((group) => {
    if (group.length === 1) return group[0];
    const inner = group.flatMap(operandsOf).flatMap((part) => (part.kind === query.kind ? operandsOf(part) : [part]));
    return { ...group[0], operand: { ...query, operands: inner } } as Query;
  });
  return operands.length === 1 ? operands[0] : { ...query, operands };
}
