import { basename } from 'node:path';
import { explainNode, explainOperator } from '../../query/explain';
import type { Query, Range } from '../../query/model';
import type { OperatorUse, Statement } from '../../syntax/statement';
import { DIRECTIVE_EXPLANATIONS } from '../editing/completion/directives';
import { at, holds, lengthOf, sameRange } from '../editing/edits';
import { layoutOf, statementHolding } from '../editing/layout';
import { type Home, homeOf } from '../editing/mentions';
import { aboutHeading } from '../headings/hover';
import { describeTally } from '../counting/line-counts';
import type { Markup } from './markup';
import { matchingWords } from './matching-words';
import type { FileView } from '../open-file';
import { ancestorsOf, inContext, isLeaf, type Part, partsOf } from '../parts';
import type { Position, Strategy, TextRange } from '../strategy';
import { excerpt, withPlainQuotes } from '../wording';

export interface Hover {
  range: TextRange;
  text: string;
}

/** A hover is due within 50 ms, with or without the index's part of it. */
const PATIENCE_MS = 30;
const MOST_READINGS = 6;
/** Marks off quoted operands in an explanation. No excerpt holds it. */
const QUOTE = '\0';

type Use = Pick<OperatorUse, 'node' | 'operands'>;

interface Target {
  range: Range;
  part?: Part;
  use?: Use;
}

export async function hover(view: FileView, position: Position, markup: Markup): Promise<Hover | undefined> {
  const { strategy, live } = view;
  const offset = strategy.offsetAt(position);
  const statement = statementHolding(strategy, offset);
  if (!statement) return directiveHover(strategy, offset, markup);
  const parts = [...partsOf(statement.tree)];
  const target = targetAt(statement, parts, offset);
  if (!target) return undefined;

  const { range, part, use } = target;
  // One piece of text may be read as several nodes: a word as its forms, or `1-5` as five lines. What joins them is counted.
  const readings = use ? [] : parts.filter(({ node }) => sameRange(node.range, range));
  const leaves = readings.filter(({ node }) => isLeaf(node)).slice(0, MOST_READINGS);
  const isRun = leaves.length > 1 && leaves[0] === readings[0];
  const counted = isRun ? readings[0].parent : (readings.at(0) ?? part);
  const [tally, ...details] = await Promise.all([
    counted && statement.runnable ? live?.counts.quickTally({ statement, query: inContext(counted) }, PATIENCE_MS) : undefined,
    ...leaves.flatMap((leaf) => [matchingWords(view, statement, leaf, markup, PATIENCE_MS), aboutHeading(view, leaf.node, markup)]),
  ]);
  const meanings = use
    ? [explainUse(strategy, use, markup)]
    : leaves.map((leaf) => explainLeaf({ strategy, statement }, leaf, markup));
  const paragraphs = new Set([...meanings, tally && markup.text(describeTally(tally)), ...details.flat()]);
  return { range: strategy.rangeOf(range), text: [...paragraphs].filter(Boolean).join('\n\n') };
}

function directiveHover(strategy: Strategy, offset: number, markup: Markup): Hover | undefined {
  const directive = layoutOf(strategy).directives.find(({ nameRange }) => holds(nameRange, at(offset)));
  const explanation = directive && DIRECTIVE_EXPLANATIONS.get(directive.name);
  return explanation ? { range: strategy.rangeOf(directive.nameRange), text: markup.text(explanation) } : undefined;
}

/** The smallest operator or leaf at the offset, or else one that ends there. */
function targetAt(statement: Statement, parts: Part[], offset: number): Target | undefined {
  const byNode = new Map(parts.map((part) => [part.node, part]));
  const operators = statement.operators.map((use) => ({ range: use.range, part: byNode.get(use.node), use }));
  const leaves = parts.filter(({ node }) => isLeaf(node)).map((part) => ({ range: part.node.range, part }));
  const near = [...leaves, ...operators]
    .filter(({ range }) => holds(range, at(offset)))
    .sort((a, b) => lengthOf(a.range) - lengthOf(b.range));
  return near.find(({ range }) => offset < range.end) ?? otherWordAt(statement, parts, offset) ?? near.at(0);
}

/** A word such as the `to` of a limit stands for the smallest part that it is in. */
function otherWordAt({ tokens, runnable }: Statement, parts: Part[], offset: number): Target | undefined {
  const token = tokens.find(
    ({ kind, range }) => range.start <= offset && offset < range.end && !['open', 'close', 'comma', 'note'].includes(kind),
  );
  const part = token && runnable ? parts.findLast(({ node }) => holds(node.range, token.range)) : undefined;
  return token && part && { range: token.range, part, use: { node: part.node, operands: [] } };
}

function explainUse(strategy: Strategy, use: Use, markup: Markup): string {
  const pieces = explainOperator(use, (range) => QUOTE + (excerpt(layoutOf(strategy).codeOf(range)) || '…') + QUOTE).split(QUOTE);
  return pieces.map((piece, index) => (index % 2 === 0 ? markup.text(piece) : markup.code(piece))).join('');
}

function explainLeaf(user: Home, part: Part, markup: Markup): string {
  const { node } = part;
  if (node.kind === 'reference') return explainReference(user, node, markup);
  const written = markup.code(excerpt(layoutOf(user.strategy).codeOf(node.range)));
  const standIn = [...ancestorsOf(part)].find((outer) => outer.kind === 'approximate');
  if (standIn && node.kind === 'everything') return `${written}: ${markup.text(withPlainQuotes(standIn.reason))}`;
  return `${written}: ${markup.text(explainNode(node, String))}`;
}

function explainReference(user: Home, { label }: Extract<Query, { kind: 'reference' }>, markup: Markup): string {
  const home = homeOf(user, label);
  if (!home) return '';
  const file = home.strategy === user.strategy ? '' : markup.text(`, in ${basename(home.strategy.source.path!)}`);
  return `${markup.code(label)} stands for ${markup.code(excerpt(home.statement.text, 400))}${file}`;
}
