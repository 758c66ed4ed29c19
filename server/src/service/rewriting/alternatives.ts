/** Puts alternatives in the place of a part, in the line's own dialect. */
import type { Query } from '../../query/model';
import { printConnector } from '../../translation/print-query';
import { replaced } from '../editing/actions/trees';
import { type Edit, sameRange } from '../editing/edits';
import type { Part } from '../parts';
import { anyOf, type Line } from './places';
import type { Rewrite } from './rewrite';

/** A query, and how it is written where it will stand. */
export interface Written<Node extends Query = Query> {
  node: Node;
  text: string;
}

export function asWritten<Node extends Query>({ strategy }: Line, node: Node): Written<Node> {
  return { node, text: strategy.textOf(node.range) };
}

export function addingAlternatives(line: Line, part: Part, added: Written[]): Rewrite {
  return replacing(line, part, [asWritten(line, part.node), ...added]);
}

/** Where a dialect allows no field on a bracket, each alternative gets its own copy of the field. */
export function replacing(line: Line, part: Part, alternatives: Written[]): Rewrite {
  const { strategy } = line;
  const attempts: Edit[] = [];
  for (let scope: Part | undefined = part; scope; scope = scope.parent?.node.kind === 'fields' ? scope.parent : undefined) {
    const { range } = scope.node;
    const around = (text: string): string =>
      strategy.textOf({ start: range.start, end: part.node.range.start }) + text +
        strategy.textOf({ start: part.node.range.end, end: range.end });
    const text = alternatives.map((alternative) => around(alternative.text)).join(orBeside(line, scope));
    if (alternatives.length === 1 || needsNoBrackets(scope)) attempts.push({ range, text });
    attempts.push({ range, text: `(${text})` });
  }
  return { attempts, expected: replaced(part, anyOf(alternatives.map(({ node }) => node))) };
}

function needsNoBrackets({ node, parent }: Part): boolean {
  if (!parent) return true;
  // A dialect's default field is written nowhere.
  if (sameRange(parent.node.range, node.range)) return needsNoBrackets(parent);
  return ['or', 'brackets', 'fields'].includes(parent.node.kind);
}

/** OR as the neighbouring alternatives write it. */
function orBeside({ strategy, statement }: Line, { parent }: Part): string {
  const neighbour = statement.operators.find(({ node }) => node.kind === 'or' && node === parent?.node);
  const word = neighbour ? strategy.textOf(neighbour.range).trim() : (printConnector('or', statement.dialect) ?? 'OR');
  return word === '' || word.startsWith('//') ? ' ' : ` ${word} `;
}
