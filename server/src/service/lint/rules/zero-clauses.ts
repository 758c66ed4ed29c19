/** In a line that finds nothing, the clause where the last documents are lost. */
import { isExclusion, operandsOf, type Proximity, type Query, type Range } from '../../../query/model';
import { printConnector } from '../../../translation/print-query';
import { replaced } from '../../editing/actions/trees';
import { isContext, type Part } from '../../parts';
import { allOf, type Line, without } from '../../rewriting/places';
import type { Evidence } from '../evidence';
import { type Finding, type Proposal, quoted } from '../finding';
import { contradictions } from './exclusions';

const WIDER: Pick<Proximity, 'unit' | 'distance'>[] = [
  { unit: 'word', distance: 5 },
  { unit: 'word', distance: 10 },
  { unit: 'sentence', distance: 0 },
  { unit: 'word', distance: 50 },
  { unit: 'paragraph', distance: 0 },
];

export async function* zeroClauses(line: Line, evidence: Evidence): AsyncIterable<Finding> {
  const [count] = await evidence.counts([line.statement.tree]);
  const finding = count === 0 && [...contradictions(line)].length === 0 ? await causeIn(line, line.parts[0], evidence, false) : undefined;
  if (finding) yield finding;
}

/** `part` finds nothing. `isClause` says that something else in the line was joined to it. */
async function causeIn(line: Line, part: Part, evidence: Evidence, isClause: boolean): Promise<Finding | undefined> {
  const { node } = part;
  const finding = (range: Range, what: string, fixes: Proposal[] = []): Finding =>
    ({ code: 'zero-clause', severity: 'info', range, message: `${evidence.inThese}, ${what}`, fixes: () => fixes });
  const inner = operandsOf(node).map((operand): Part => ({ node: operand, parent: part }));
  const isGroup = node.kind === 'brackets' || node.kind === 'weight' || isContext(node);
  if (isGroup && ['and', 'except', 'near', 'brackets'].includes(inner[0].node.kind)) return causeIn(line, inner[0], evidence, isClause);
  if (node.kind !== 'and' && node.kind !== 'except' && node.kind !== 'near') {
    const cause = finding(node.range, `${quoted(line, node)} finds nothing, and that brings this line to zero.`);
    // The line that is referred to shows its own zero, and why.
    return isClause ? { ...cause, severity: node.kind === 'reference' ? 'hint' : 'info' } : undefined;
  }

  const required = isExclusion(node) ? inner.slice(0, 1) : inner;
  const empty = required[(await evidence.countsOf(required)).indexOf(0)];
  if (empty) return causeIn(line, empty, evidence, true);
  if (node.kind === 'near') {
    const [both] = await evidence.countsOf([{ ...part, node: allOf([node.left, node.right]) }]);
    const range = line.statement.operators.find((use) => use.node === node)?.range ?? node.range;
    const sides = `${quoted(line, node.left)} and ${quoted(line, node.right)}`;
    const often = node.proximity.negated ? 'always' : 'never';
    const why = both === 0 ? `none has both ${sides}` : `${sides} are together in ${both}, but ${often} as close as this`;
    const fixes = both > 0 && range !== node.range ? await widening(line, { ...part, node }, range, evidence) : [];
    return finding(range, `${why}. That brings this line to zero.`, fixes);
  }

  const operands = operandsOf(node);
  const steps = operands.map((_, last): Query =>
    (node.kind === 'and' ? allOf(operands.slice(0, last + 1)) : operands.slice(0, last + 1).reduce(without)));
  const counts = await evidence.countsOf(steps.map((step) => ({ ...part, node: step })));
  const at = counts.indexOf(0);
  if (at < 1 || Number.isNaN(counts[at - 1])) return undefined;
  const before = at === 1 ? `${quoted(line, operands[0])} finds` : 'the clauses before this one find';
  const clause = `${node.kind === 'and' ? 'adding' : 'leaving out'} ${quoted(line, operands[at])}`;
  return finding(operands[at].range, `${before} ${counts[at - 1]}, and ${clause} brings that to zero.`);
}

/** The first wider connector with which the line finds something. */
async function widening(
  line: Line,
  part: Part & { node: Query & { kind: 'near' } },
  range: Range,
  evidence: Evidence,
): Promise<Proposal[]> {
  const { node } = part;
  for (const wider of node.proximity.negated ? [] : WIDER) {
    const proximity = { ...node.proximity, ...wider, ordered: false };
    const [connector, expected] = [printConnector(proximity, line.statement.dialect), replaced(part, { ...node, proximity })];
    const [count] = connector ? await evidence.counts([expected]) : [0];
    const { start, end } = node.range;
    const whole = line.strategy.textOf({ start, end: range.start }) + connector + line.strategy.textOf({ start: range.end, end });
    const attempts = [whole, `(${whole})`].map((text) => ({ range: node.range, text }));
    if (count > 0) return [{ title: `Widen to \`${connector}\`, which finds ${count}`, attempts, expected }];
  }
  return [];
}
