/** A line that was left out when the others were combined. */
import type { Query } from '../../../query/model';
import { referenceIn } from '../../../syntax/dialect';
import { DIALECTS } from '../../../syntax/dialects';
import type { Statement } from '../../../syntax/statement';
import type { Part } from '../../parts';
import { addingAlternatives } from '../../rewriting/alternatives';
import { type Line, lineOf } from '../../rewriting/places';
import type { Strategy } from '../../strategy';
import type { Finding, Proposal } from '../finding';

/** A file whose last line combines no others is a list of separate searches, and one that ends in a name is a library. */
export function* unusedLines(strategy: Strategy): Iterable<Finding> {
  const lines = strategy.statements.map((statement) => lineOf(strategy, statement));
  const result = lines.at(-1);
  const numbered = new Set(lines.map(({ statement }) => statement.name === undefined && statement.tree));
  const references = new Map<Query, { line: Line; part: Part }>();
  for (const line of lines) {
    for (const part of line.parts) if (part.node.kind === 'reference') references.set(part.node.operand, { line, part });
  }
  const combined = result?.parts.flatMap(({ node }) => (node.kind === 'reference' ? [node.operand] : [])) ?? [];
  if (!result || result.statement.name !== undefined || (combined.length < 2 && !numbered.has(combined[0]))) return;
  // A line with an error may have lost a reference.
  const lastBroken = lines.findLastIndex(({ statement }) => !statement.runnable);
  for (const [index, { statement }] of lines.entries()) {
    if (index <= lastBroken || statement === result.statement || statement.expects.length > 0 || references.has(statement.tree)) continue;
    const neighbours = [lines[index - 1], lines[index + 1]].flatMap((line) => references.get(line?.statement.tree) ?? []);
    yield {
      code: 'unused-line',
      severity: 'info',
      range: statement.nameRange ?? statement.numberRange ?? statement.queryRange,
      message: `No later line uses ${nameOf(statement)}, so it has no effect on the result, ${nameOf(result.statement)}.`,
      fixes: () => neighbours.flatMap(({ line, part }) => joining(line, part, statement)),
    };
  }
}

/** Adds the line to the OR that holds its neighbour. */
function joining(line: Line, neighbour: Part, unused: Statement): Proposal[] {
  const group = neighbour.parent;
  if (group?.node.kind !== 'or' || line.statement.range.start < unused.range.end) return [];
  const text = unused.name === undefined ? referenceIn(DIALECTS.get(line.statement.dialect), unused.number) : `$${unused.name}`;
  const node: Query = { kind: 'reference', range: group.node.range, label: text, operand: unused.tree };
  return [{ title: `Add it to ${nameOf(line.statement)} with OR`, ...addingAlternatives(line, group, [{ node, text }]) }];
}

function nameOf({ name, number }: Statement): string {
  return name === undefined ? `line ${number}` : `\`$${name}\``;
}
