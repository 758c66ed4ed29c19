/** Operands that change no result in any corpus. */
import type { Query, Term } from '../../../query/model';
import { replaced } from '../../editing/actions/trees';
import type { Part } from '../../parts';
import { keyOf } from '../../query-key';
import { chainOf, type Line } from '../../rewriting/places';
import { type Finding, type Proposal, quoted } from '../finding';
import { covers } from '../implication';
import { ByStart } from '../searched';

/** Terms that differ only in punctuation, as `"§56"` and `"§ 56"` do, are written twice on purpose, for other databases. */
export function* repeatedTerms(line: Line): Iterable<Finding> {
  for (const { operands } of chainsOf(line)) {
    const seen = new Map<string, Query>();
    for (const operand of operands) {
      const written = operand.kind === 'reference' ? operand.label : line.strategy.textOf(operand.range);
      const text = written.toLowerCase().replace(/\s+/g, ' ');
      const first = seen.get(text);
      if (!first) seen.set(text, operand);
      if (!first || keyOf(first) !== keyOf(operand) || !isApart(first, operand)) continue;
      yield {
        code: 'repeated-term',
        severity: 'info',
        range: operand.range,
        message: `${quoted(line, operand)} is here twice, which finds the same documents as once. Was one of them meant to be something else?`,
        fixes: () => removal(line, operand),
      };
    }
  }
}

/** One written tag may stand for several nodes. */
function isApart(a: Query, b: Query): boolean {
  return a.kind === 'reference' || a.range.start !== b.range.start;
}

export function* coveredTerms(line: Line): Iterable<Finding> {
  for (const { kind, operands } of chainsOf(line)) {
    const terms = operands.flatMap((operand) => termIn(operand, operand, ''));
    const wildcards = new ByStart<Alternative>();
    for (const wide of terms) if (wide.term.words.some((word) => word.kind === 'wildcard')) wildcards.add(wide);
    for (const narrow of terms) {
      const wide = wildcards.mayCover(narrow.term).find(({ term, fields }) =>
        fields === narrow.fields && term !== narrow.term && covers(term, narrow.term) && !covers(narrow.term, term));
      if (!wide) continue;
      const [idle, wider, narrower] = [kind === 'or' ? narrow : wide, quoted(line, wide.term), quoted(line, narrow.term)];
      yield {
        code: 'covered-term',
        severity: 'hint',
        range: idle.term.range,
        message: kind === 'or'
          ? `${wider} already finds all that ${narrower} does, so ${narrower} adds no document.`
          : `Every document with ${narrower} has ${wider} too, so ${wider} does not narrow the search.`,
        fixes: () => removal(line, idle.operand),
      };
    }
  }
}

interface Alternative {
  operand: Query;
  term: Term;
  fields: string;
}

function termIn(operand: Query, node: Query, fields: string): Alternative[] {
  if (node.kind === 'fields') return termIn(operand, node.operand, `${fields}${node.fields};`);
  return node.kind === 'term' ? [{ operand, term: node, fields }] : [];
}

function* chainsOf({ parts }: Line): Iterable<{ kind: 'or' | 'and'; operands: Query[] }> {
  for (const { node, parent } of parts) {
    if (node.kind !== 'or' && node.kind !== 'and') continue;
    let outer: Part | undefined = parent;
    while (outer?.node.kind === 'brackets') outer = outer.parent;
    if (outer?.node.kind !== node.kind) yield { kind: node.kind, operands: chainOf(node.kind, node) };
  }
}

/** Takes an operand out with the connector beside it, unless a comment would go too. */
function removal(line: Line, operand: Query): Proposal[] {
  const { parent } = line.parts.find(({ node }) => node === operand)!;
  if (parent?.node.kind !== 'or' && parent?.node.kind !== 'and') return [];
  const { operands } = parent.node;
  const index = operands.indexOf(operand);
  const ranges = [
    ...(index > 0 ? [{ start: operands[index - 1].range.end, end: operand.range.end }] : []),
    ...(index + 1 < operands.length ? [{ start: operand.range.start, end: operands[index + 1].range.start }] : []),
  ].filter((range) => range.start < range.end && !line.strategy.textOf(range).includes('//'));
  const expected = replaced(
    parent, operands.length === 2 ? operands[1 - index] : { ...parent.node, operands: operands.toSpliced(index, 1) },
  );
  return [{ title: `Remove ${quoted(line, operand)}`, attempts: ranges.map((range) => ({ range, text: '' })), expected }];
}
