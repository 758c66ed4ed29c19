/**
 * Counts shown inside a line. To stay readable, they follow only what the eye takes as a unit: each group, each
 * term outside the groups, and each clause of `&` or `%`. A term inside a group shows only that it finds nothing.
 */
import type { Query, Range } from '../../query/model';
import type { Statement } from '../../syntax/statement';
import { describeTally } from './line-counts';
import type { Counted } from './live-counts';
import type { FileView } from '../open-file';
import { ancestorsOf, inContext, isLeaf, type Part, partsOf } from '../parts';
import { type Position, type Strategy, type TextRange, touches } from '../strategy';
import { excerpt } from '../wording';

export interface PartCount {
  position: Position;
  label: string;
  /** Plain text. */
  tooltip: string;
  /** It stands before what it is about. */
  precedes?: true;
}

interface Candidate extends Counted {
  range: Range;
  /** Tells a clause's count from that of its last term, which ends at the same place. */
  prefix: string;
  onlyIfNone: boolean;
}

const MOST_PARTS_IN_A_LINE = 500;
const GROUPS = new Set<Query['kind']>(['brackets', 'fields', 'capitals', 'stem', 'atLeast', 'someOf']);

export async function partCounts({ strategy, live }: FileView, askedAt: number, range: TextRange): Promise<PartCount[]> {
  if (!live) return [];
  const visible = strategy.offsetsOf(range);
  const candidates = strategy.statements
    .filter((statement) => statement.runnable && touches(statement.range, visible))
    .flatMap((statement) => candidatesIn(strategy, statement, visible))
    .sort((a, b) => a.range.end - b.range.end || b.range.start - a.range.start);
  const tallies = await live.counts.tallies(candidates, askedAt);
  return candidates.flatMap(({ range, prefix, onlyIfNone }, index) => {
    const tally = tallies[index];
    if (tally.kind !== 'count' || (onlyIfNone && (tally.count > 0 || !tally.complete))) return [];
    const label = `${prefix}${tally.count}${tally.complete ? '' : ' so far'}`;
    return { position: strategy.rangeOf(range).end, label, tooltip: `${excerpt(strategy.textOf(range))}: ${describeTally(tally)}` };
  });
}

function candidatesIn(strategy: Strategy, statement: Statement, visible: Range): Candidate[] {
  // What only wraps the whole line would repeat the line's count.
  const whole = new Set<Query>();
  for (let node: Query | undefined = statement.tree; node; node = wrapped(node)) whole.add(node);

  const candidates: Candidate[] = [];
  for (const part of partsOf(statement.tree)) {
    const { node } = part;
    if (whole.has(node) || node.range.end < visible.start || node.range.end > visible.end) continue;
    const isUnit = (isLeaf(node) || GROUPS.has(node.kind)) && !(part.parent && wrapped(part.parent.node));
    const isClause = isClauseOfBoolean(part);
    if (!isUnit && !isClause) continue;
    const isInGroup = [...ancestorsOf(part)].some((outer) => GROUPS.has(outer.kind) && !whole.has(outer));
    if (isClause && isInGroup) continue;
    const prefix = isClause ? `${connectorOf(strategy, statement, node)}: ` : '';
    candidates.push({ statement, query: inContext(part), range: node.range, prefix, onlyIfNone: isLeaf(node) && isInGroup });
    if (candidates.length === MOST_PARTS_IN_A_LINE) break;
  }
  return candidates;
}

/** The operand of a node that has the same count as that operand in its context. */
function wrapped(node: Query): Query | undefined {
  return node.kind === 'brackets' || node.kind === 'fields' || node.kind === 'capitals' || node.kind === 'stem' ? node.operand : undefined;
}

function isClauseOfBoolean({ node, parent }: Part): boolean {
  return (node.kind === 'near' || node.kind === 'or') && (parent?.node.kind === 'and' || parent?.node.kind === 'except');
}

function connectorOf(strategy: Strategy, statement: Statement, node: Query): string {
  const use = node.kind === 'near' && statement.operators.find((operator) => operator.node === node);
  return use ? excerpt(strategy.textOf(use.range)) : 'OR';
}
