/** Connectors that take more, or less, than a reader expects. */
import { operandsOf, type Query, type Range } from '../../../query/model';
import { DIALECTS } from '../../../syntax/dialects';
import type { OperatorUse } from '../../../syntax/statement';
import { addToGroup } from '../../../text/groups';
import { applyEdits, bracketing } from '../../editing/edits';
import type { Part } from '../../parts';
import type { Line } from '../../rewriting/places';
import { changeTo, type Finding, type Proposal, quoted } from '../finding';

/** An OR that is only a space is left alone: a list of synonyms beside `&` is how such searches are written. */
export function* mixedConnectors(line: Line): Iterable<Finding> {
  const written = writtenConnectors(line);
  const trap = DIALECTS.get(line.statement.dialect)?.table?.mixingTrap;
  for (const { node, parent } of line.parts) {
    const [inner, outer] = [written.get(node), parent && written.get(parent.node)];
    if (!parent || !inner || !outer || !isMixture(node, parent.node, trap !== undefined) || isList(node)) continue;
    const [first, second] = [inner[0], outer[0]].map((use) => quoted(line, use));
    const asRead = withBrackets(line, parent.node.range, node.range);
    yield {
      code: 'mixed-connectors',
      severity: 'warning',
      range: inner[0].range,
      message: `Without brackets, ${first} is applied before ${second}, so ${quoted(line, node)} is one unit. `
        + (trap ?? 'Many databases would read it differently.'),
      fixes: () => [
        changeTo(parent.node.range, asRead, `Keep the meaning: put ${quoted(line, node)} in brackets`),
        ...otherReading(line, { node, parent }, outer),
      ],
    };
  }
}

function isMixture(inner: Query, outer: Query, isLeftToRight: boolean): boolean {
  if (inner.kind === 'or') return outer.kind === 'and' || outer.kind === 'not' || (outer.kind === 'except' && isLeftToRight);
  return outer.kind === 'or' && (inner.kind === 'and' || inner.kind === 'except');
}

/** `a AND b OR c` as `(a AND b) OR c`: the outer connector takes only the nearest operand of the inner one. */
function otherReading(line: Line, { node, parent }: Required<Part>, outer: OperatorUse[]): Proposal[] {
  const [whole, operands] = [parent.node.range, operandsOf(node)];
  const isFirst = outer.every(({ range }) => range.start >= node.range.end);
  const range = isFirst ? { start: operands.at(-1)!.range.start, end: whole.end } : { start: whole.start, end: operands[0].range.end };
  const title = `Change the meaning: put ${quoted(line, { range })} in brackets`;
  return parent.node.kind === 'not' ? [] : [changeTo(whole, withBrackets(line, whole, range), title)];
}

/** `a /s b OR c /s d` and `#4 OR a /s b` look like two searches. Any other OR beside a proximity is a list of synonyms. */
export function* swallowedAlternatives(line: Line): Iterable<Finding> {
  const written = writtenConnectors(line);
  for (const { node, parent } of line.parts) {
    const [or, ...more] = written.get(node) ?? [];
    if (node.kind !== 'or' || parent?.node.kind !== 'near' || !or || more.length > 0 || isList(node)) continue;
    let chain = parent;
    while (chain.parent?.node.kind === 'near') chain = chain.parent;
    const whole = chain.node.range;
    const [followsConnector, precedesConnector] = [whole.start < node.range.start, node.range.end < whole.end];
    const isBetween = followsConnector && precedesConnector;
    if (!isBetween && !node.operands.some(isProximityLine)) continue;
    const after = node.operands.findIndex(({ range }) => range.start >= or.range.end);
    const sides = [
      ...(followsConnector ? [{ start: whole.start, end: node.operands[after - 1].range.end }] : []),
      ...(precedesConnector ? [{ start: node.operands[after].range.start, end: whole.end }] : []),
    ];
    const apart = applyEdits(line.strategy.source.text, sides.flatMap(bracketing), whole);
    yield {
      code: 'mixed-connectors',
      severity: isBetween ? 'info' : 'warning',
      range: or.range,
      message: `Without brackets, ${quoted(line, or)} is applied first, so ${quoted(line, node)} is one unit, which must be near the rest. `
        + 'If these are two searches, documents are missed.',
      fixes: () => [
        changeTo(whole, withBrackets(line, whole, node.range), `Keep the meaning: put ${quoted(line, node)} in brackets`),
        changeTo(whole, `(${apart})`, 'Change the meaning: make them two searches'),
      ],
    };
  }
}

function isProximityLine(node: Query): boolean {
  return node.kind === 'reference' && node.operand.kind === 'near';
}

/** `a % b & c` removes only the documents that have both b and c. */
export function* wideExclusions(line: Line): Iterable<Finding> {
  const written = writtenConnectors(line);
  for (const { node } of line.parts) {
    if (node.kind !== 'except') continue;
    for (const removed of node.removed) {
      if ((removed.kind !== 'and' && removed.kind !== 'or') || !written.has(removed) || isList(removed)) continue;
      const sign = written.get(node)?.findLast(({ range }) => range.end <= removed.range.start);
      if (!sign) continue;
      const [first, second] = removed.operands;
      const rest = quoted(line, { range: { start: second.range.start, end: removed.range.end } });
      const whole = { start: node.range.start, end: removed.range.end };
      const effect = removed.kind === 'and'
        ? `So it removes only the documents that match all of that, and your results need not have ${rest}.`
        : `So documents with ${rest} are removed, not added.`;
      yield {
        code: 'wide-exclusion',
        severity: removed.kind === 'and' ? 'warning' : 'hint',
        range: { start: sign.range.start, end: removed.range.end },
        message: `${quoted(line, sign)} takes everything after it: ${quoted(line, removed)}. ${effect}`,
        fixes: () => [
          changeTo(whole, withBrackets(line, whole, { start: whole.start, end: first.range.end }), `Leave out only ${quoted(line, first)}`),
          changeTo(whole, withBrackets(line, whole, removed.range), `Leave out all of ${quoted(line, removed)}`),
        ],
      };
    }
  }
}

function writtenConnectors({ strategy, statement }: Line): Map<Query, OperatorUse[]> {
  const starts = new Set(statement.tokens.filter(({ kind }) => kind === 'connector').map(({ range }) => range.start));
  const uses = new Map<Query, OperatorUse[]>();
  for (const use of statement.operators) {
    // The symbols of logic have ranks that everyone who uses them knows.
    if (!starts.has(use.range.start) || /^[\s¬]/.test(strategy.textOf(use.range))) continue;
    addToGroup(uses, use.node, use);
  }
  return uses;
}

/** A list such as `or/1-3` has no brackets, and needs none. */
function isList(node: Query): boolean {
  return node.range.start < operandsOf(node)[0].range.start;
}

function withBrackets({ strategy }: Line, whole: Range, inner: Range): string {
  return applyEdits(strategy.source.text, bracketing(inner), whole);
}
