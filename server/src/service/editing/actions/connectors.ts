/** Wider and narrower connectors for one that is written, each with what the whole line would then find. */
import { explainProximity } from '../../../query/explain';
import type { Proximity, Query, Range } from '../../../query/model';
import { proximityRank } from '../../../query/operators';
import { DIALECTS } from '../../../syntax/dialects';
import type { OperatorUse, Statement } from '../../../syntax/statement';
import { printConnector } from '../../../translation/print-query';
import type { Tally } from '../../counting/count-queue';
import type { FileView } from '../../open-file';
import { partsOf } from '../../parts';
import { at, bracketing, type Edit, holds, lengthOf } from '../edits';
import { firstSoundWays } from '../rereading';
import { isJoined, replaced } from './trees';

type Connector = Proximity | 'and';

export interface Choice {
  spelling: string;
  meaning: string;
  /** Of the connector itself. Under NOT, a wider one finds fewer documents. */
  change: 'narrower' | 'current' | 'wider';
  /** Absent without a corpus. */
  tally?: Tally;
  edits: Edit[];
}

const WORD_DISTANCES = [1, 3, 5, 10, 25];

/** The proximity or AND that the offset is on. Unless `isOnIt` is required, the innermost around the offset will do. */
export function connectorAt({ operators, runnable }: Statement, offset: number, isOnIt: boolean): OperatorUse | undefined {
  const uses = runnable ? operators.filter(({ node }) => node.kind === 'near' || node.kind === 'and') : [];
  const on = uses.find(({ range }) => holds(range, at(offset)));
  if (on || isOnIt) return on;
  const around = uses.filter(({ node }) => holds(node.range, at(offset)));
  return (
    around
      .sort(
        (a, b) =>
          lengthOf(a.node.range) - lengthOf(b.node.range) || Math.abs(a.range.start - offset) - Math.abs(b.range.start - offset),
      )
      .at(0) ?? uses.at(0)
  );
}

/** Narrowest first. A count that takes longer than `ms` is left unfinished. */
export async function connectorChoices(
  { strategy, live }: FileView,
  statement: Statement,
  use: OperatorUse,
  ms: number,
): Promise<Choice[]> {
  const { node, range } = use;
  const current = node.kind === 'near' ? node.proximity : 'and';
  const part = [...partsOf(statement.tree)].find((found) => found.node === node);
  const operands = node.kind === 'near' ? [node.left, node.right] : node.kind === 'and' ? node.operands : [];
  const index = operands.findLastIndex((operand) => operand.range.end <= range.start);
  const [left, right] = [operands[index], operands[index + 1]];
  if (!part || !left || !right) return [];

  const span = { start: left.range.start, end: right.range.end };
  const aims = ladderAround(current, statement.dialect).flatMap((connector) => {
    const spelling = connector === current ? strategy.textOf(range) : printConnector(connector, statement.dialect);
    if (spelling === undefined) return [];
    const pair: Query =
      connector === 'and'
        ? { kind: 'and', range: span, operands: [left, right] }
        : { kind: 'near', range: span, proximity: connector, left, right };
    const wanted =
      connector === current
        ? statement.tree
        : replaced(
            part,
            operands.length > 2 ? { kind: 'and', range: node.range, operands: operands.toSpliced(index, 2, pair) } : pair,
          );
    return {
      connector,
      spelling,
      wanted,
      ways: connector === current ? [[]] : waysToWrite({ range, text: spelling }, span, [left, right]),
    };
  });
  const ways = firstSoundWays(strategy, statement, aims);
  return Promise.all(
    aims
      .flatMap((aim, i) => (ways[i] ? { ...aim, edits: ways[i] } : []))
      .map(async ({ connector, spelling, wanted, edits }): Promise<Choice> => ({
        spelling,
        edits,
        meaning: connector === 'and' ? 'in the same document' : explainProximity(connector).replace(/ (?:of|as|than)$/, ''),
        change: connector === current ? 'current' : widthOf(connector) > widthOf(current) ? 'wider' : 'narrower',
        tally: await live?.counts.quickTally({ statement, query: wanted }, ms),
      })),
  );
}

/** The new connector has another rank, so brackets may be needed to keep the same two sides. */
function waysToWrite(connector: Edit, span: Range, sides: Query[]): Edit[][] {
  const inner = sides.filter(isJoined).flatMap(({ range }) => bracketing(range));
  const outer = bracketing(span);
  return (inner.length > 0 ? [[], outer, inner, [...inner, ...outer]] : [[], outer]).map((brackets) => [connector, ...brackets]);
}

/** The connectors that the dialect can write, narrowest first. They keep the order of the two sides where it can say that. */
function ladderAround(current: Connector, dialect: string): Connector[] {
  const { ordered = false, negated = false } = current === 'and' ? {} : current;
  // A database has its own way of counting words: Scopus's `W/3` is a distance of 4.
  const rows = DIALECTS.get(dialect)?.table?.connectors;
  const inWords = rows?.find(({ proximity, numbers }) => numbers && proximity?.unit === 'word')?.proximity;
  const steps: Proximity[] = [
    ...WORD_DISTANCES.map((n): Proximity => ({
      ...inWords,
      unit: 'word',
      distance: n + (inWords?.distance ?? 0),
      ordered,
      negated,
    })),
    ...(['sentence', 'paragraph'] as const).map((unit) => ({ unit, distance: 0, ordered, negated })),
  ];
  const canWrite = (connector: Connector): boolean => printConnector(connector, dialect) !== undefined;
  const written = steps.flatMap(
    (step) => [step, ...(widthOf(step) >= widthOf(current) ? [{ ...step, ordered: false }] : [])].find(canWrite) ?? [],
  );
  const others = [...written, ...(negated ? [] : ['and' as const])].filter((other) => widthOf(other) !== widthOf(current));
  return [current, ...others].sort((a, b) => widthOf(a) - widthOf(b));
}

function widthOf(connector: Connector): number {
  return connector === 'and' ? Number.MAX_SAFE_INTEGER : proximityRank(connector);
}
