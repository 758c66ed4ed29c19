/** Steps that give a requirement up. */
import { operandsOf, type Query } from '../../../query/model';
import { shown } from '../../../syntax/problems';
import { replaced } from '../../editing/actions/trees';
import type { LineClause } from '../../results/clauses';
import { allOf, anyOf } from '../../rewriting/places';
import { LIBERTIES, printedStep, type Scene, type Step } from './step';

/** `path` leads from the line down to the clause. What is taken out is the smallest part around it that its connector can do without. */
export function removalSteps(path: LineClause[], { homeOf }: Scene): Step[] {
  for (let depth = path.length - 1; depth > 0; depth--) {
    const [outer, clause] = [path[depth - 1], path[depth]];
    const index = outer.parts.indexOf(clause);
    const [rest, home] = [withoutOperand(outer, index), homeOf(outer.node)];
    if (!rest || !home) continue;
    const { line, part } = home;
    const operands = operandsOf(outer.node);
    const { range } = operands[index];
    const title = `${clause.isNegated ? 'stop excluding' : 'stop requiring'} ${shown(clause.text)}`;
    const cut =
      index > 0 ? { start: operands[index - 1].range.end, end: range.end } : { start: range.start, end: operands[1].range.start };
    const attempts = cut.start < cut.end ? [{ range: cut, text: '' }] : [];
    const [printed] = printedStep(home, rest, () => title);
    return [
      { title, line, liberty: LIBERTIES.dropping, attempts: [...attempts, ...(printed?.attempts ?? [])], expected: replaced(part, rest) },
    ];
  }
  return [];
}

/** Undefined where that would not let more documents through. */
function withoutOperand({ node, isNegated }: LineClause, index: number): Query | undefined {
  const others = operandsOf(node).toSpliced(index, 1);
  if (others.length === 0) return undefined;
  if (isNegated) return node.kind === 'or' ? anyOf(others) : undefined;
  if (node.kind === 'and') return allOf(others);
  if (node.kind === 'near' && !(node.proximity.negated && index === 0)) return others[0];
  if (node.kind === 'except' && index > 0) return others.length > 1 ? { ...node, removed: others.slice(1) } : node.kept;
  return undefined;
}

/** An exclusion that holds only for titles. */
export function narrowingSteps(clause: LineClause, { homeOf }: Scene): Step[] {
  const { node, settings } = clause;
  const home = homeOf(node);
  if (!home || settings.length > 0 || !['term', 'near'].includes(node.kind)) return [];
  const inTitle: Query = { kind: 'fields', fields: ['title'], range: node.range, operand: node };
  return printedStep(home, inTitle, () => `exclude ${shown(clause.text)} only in titles`);
}
