/** What to offer when one side of a proximity connector has no position. */
import type { Near, Query } from '../../query/model';
import type { Line } from '../line';
import { rewrite } from '../problems';
import type { Fix } from '../statement';

const LONGEST_REWRITTEN = 1000;
const WITHOUT_POSITION = new Set<Query['kind']>(['not', 'prefer', 'dates']);

export function rewriteProximity(line: Line, near: Near, side: Query): Fix[] {
  if (near.range.end - near.range.start > LONGEST_REWRITTEN) return [];
  const bracketed = (node: Query): string => (isSelfContained(node) ? line.source(node.range) : `(${line.source(node.range)})`);
  const connector = line.source({ start: near.left.range.end, end: near.right.range.start }).trim();
  const [left, right] = [bracketed(near.left), bracketed(near.right)];
  const nearOther = (part: Query): string =>
    side === near.left ? `(${bracketed(part)} ${connector} ${right})` : `(${left} ${connector} ${bracketed(part)})`;
  const spread = (part: Query): string => (WITHOUT_POSITION.has(unbracketed(part).kind) ? bracketed(part) : nearOther(part));

  function closest(inner: Query): string | undefined {
    switch (inner.kind) {
      case 'and': return inner.operands.map(spread).join(' & ');
      case 'or': return inner.operands.map(spread).join(' OR ');
      case 'except': return [nearOther(inner.kept), ...inner.removed.map(bracketed)].join(' % ');
      case 'someOf': return `min${inner.least}(${inner.operands.map(spread).join(', ')})`;
      case 'not':
        return near.proximity.negated ? undefined : `${side === near.left ? right : left} NOT ${connector} ${bracketed(inner.operand)}`;
      default: return undefined;
    }
  }

  const inSameDocument = `${left} ${near.proximity.negated ? '%' : '&'} ${right}`;
  const isWholeLine = near.range.start === line.entry.start && near.range.end === line.entry.start + line.entry.text.length;
  return [closest(unbracketed(side)), inSameDocument].flatMap((text) =>
    text ? rewrite(near.range, isWholeLine ? text : `(${text})`) : []);
}

function unbracketed(node: Query): Query {
  return node.kind === 'brackets' ? unbracketed(node.operand) : node;
}

function isSelfContained({ kind }: Query): boolean {
  return kind !== 'or' && kind !== 'and' && kind !== 'except' && kind !== 'not' && kind !== 'near';
}
