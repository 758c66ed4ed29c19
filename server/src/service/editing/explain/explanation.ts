/** A line as a tree of plain English, with a count at each node. */
import type { ExplainedPart, Explanation } from '../../../protocol/editing';
import { explainAbove, explainFields, explainNode } from '../../../query/explain';
import { isLeftOut } from '../../../query/left-out';
import type { Query } from '../../../query/model';
import { withCommas } from '../../../syntax/limits';
import type { Statement } from '../../../syntax/statement';
import type { Tally } from '../../counting/count-queue';
import { describeTally } from '../../counting/line-counts';
import { type FileView, NO_CORPUS } from '../../open-file';
import { inContext } from '../../parts';
import { statementAt } from '../../statement-at';
import type { Position, Strategy } from '../../strategy';
import { excerpt, withPlainQuotes } from '../../wording';
import { Meanings } from '../meaning';
import { normalForms } from './normal-forms';
import { sourceOf, type Written, writtenInside } from './written';

const MOST_PARTS = 600;
/** The tree is shown at once, and the counts that are late follow. */
const PATIENCE_MS = 40;

export async function explainQuery({ strategy, live }: FileView, position: Position): Promise<Explanation> {
  const statement = statementAt(strategy, position.line);
  if (!statement) return { kind: 'none', message: 'Write a search line, and it is explained here.' };
  if (!statement.runnable) {
    return {
      kind: 'none',
      message: `Line ${statement.number} cannot be explained until it is corrected. ${withPlainQuotes(strategy.faultOf(statement))}`,
    };
  }

  const { tree, queries } = treeOf(strategy, statement);
  const counting = Promise.all(
    [...queries].map(async ([part, query]) => {
      const tally = await live?.counts.quickTally({ statement, query }, PATIENCE_MS);
      if (tally) Object.assign(part, countOf(tally, part, part === tree));
      return tally?.kind === 'counting';
    }),
  );
  const forms = normalForms({ strategy, statement });
  if (!live) tree.note = NO_CORPUS;
  const label = `Line ${statement.number}${statement.name === undefined ? '' : `, $${statement.name}`}`;
  return { kind: 'line', label, isCounting: (await counting).includes(true), tree, ...forms };
}

/** Level by level, so that a line too large to show whole loses its details rather than its last clauses. */
function treeOf(strategy: Strategy, statement: Statement): { tree: ExplainedPart; queries: Map<ExplainedPart, Query> } {
  const meanings = new Meanings();
  const opened = new Set<number>();
  const queries = new Map<ExplainedPart, Query>();
  const waiting: [ExplainedPart, Written[]][] = [];

  function explain(outer: Written, role?: string): ExplainedPart {
    const { says, operands, shown } = wordsFor(outer);
    const range = outer.home.strategy === strategy ? strategy.rangeOf(outer.node.range) : undefined;
    const part: ExplainedPart = {
      says: says[0].toUpperCase() + says.slice(1),
      // The lines of `1-5` all have that one text.
      text: outer.node.kind === 'reference' ? outer.node.label : excerpt(sourceOf(outer)),
      range,
      role,
      note: shown.node.kind === 'approximate' ? withPlainQuotes(shown.node.reason) : undefined,
      parts: [],
    };
    queries.set(part, inContext(outer));
    // A line that is used twice is opened once, or sixty lines could make a tree without end.
    const meaning =
      operands.length > 0 && shown.home.statement !== outer.home.statement ? meanings.of(inContext(shown)) : undefined;
    if (meaning !== undefined && opened.has(meaning)) part.note = 'Its parts are shown where it is first used.';
    else waiting.push([part, operands]);
    if (meaning !== undefined) opened.add(meaning);
    return part;
  }

  const tree = explain({ node: statement.tree, home: { strategy, statement } });
  for (const [part, operands] of waiting) {
    const listed = operands.slice(0, Math.max(0, MOST_PARTS - queries.size));
    part.parts = listed.map((operand, index) =>
      explain(operand, operand.parent?.node.kind === 'except' && index > 0 ? 'but not' : undefined),
    );
    if (listed.length < operands.length) {
      part.note = `${withCommas(operands.length - listed.length)} of its parts are not shown, as the tree would be too large.`;
    }
  }
  return { tree, queries };
}

/** Brackets, references and fields find the same as what they hold, so they share its row. */
function wordsFor(outer: Written): { says: string; operands: Written[]; shown: Written } {
  const places = new Set<string>();
  let shown = outer;
  for (; ['brackets', 'reference', 'fields'].includes(shown.node.kind); shown = writtenInside(shown)[0]) {
    if (shown.node.kind === 'fields') places.add(explainFields(shown.node.fields));
  }
  const { node } = shown;
  const operands = isLeftOut(node) ? [] : writtenInside(shown);
  return { says: [operands.length > 0 ? explainAbove(node) : explainNode(node, String), ...places].join(', '), operands, shown };
}

/** What qualifies every count is said once, at the top. */
function countOf(tally: Tally, { note, parts }: ExplainedPart, isTop: boolean): Pick<ExplainedPart, 'count' | 'note'> {
  if (tally.kind === 'counting') return {};
  if (tally.kind === 'none') return { note: describeTally(tally) };
  const isQualified = !tally.complete || tally.skipped > 0 || tally.caveats.length > 0;
  const notes = isTop ? [isQualified && describeTally(tally)] : parts.length === 0 ? tally.caveats.map(withPlainQuotes) : [];
  return { count: tally.count, note: [...new Set([note, ...notes])].filter(Boolean).join(' ') || undefined };
}
