/**
 * Checks what the grammar cannot: that proximity and `atleast` are given things with a position, and the
 * limits on depth and distribution. A reference reuses its line's shape, so the work is linear.
 */
import { operandsOf, type Near, type Query, type Range } from '../query/model';
import type { Dialect } from './dialect';
import { LimitError, MOST_CLAUSES, MOST_DEPTH, withCommas } from './limits';
import type { Line } from './line';
import { shown } from './problems';

/** A part of a query that says something about a whole document, and so has no position in it. */
interface Obstacle {
  what: string;
  range: Range;
  /** The reference that brings it into this line. */
  label?: string;
}

export interface Shape {
  height: number;
  /** How many clauses the query becomes when its `&` is distributed. */
  clauses: number;
  obstacle: Obstacle | undefined;
}

export const LEAF: Shape = { height: 1, clauses: 1, obstacle: undefined };

const OBSTACLES: Partial<Record<Query['kind'], string>> = {
  not: '`NOT`',
  except: '`%` (BUT NOT)',
  someOf: '`min`',
  prefer: '`prefer`',
  dates: 'A date',
  xor: '`XOR`',
  heading: 'A subject heading',
  limit: 'A limit',
  cluster: 'A phrase with a distance of its own',
  everything: 'This',
};

export function checkShape(tree: Query, line: Line, dialect: Dialect): Shape {
  return shapeOf(tree, 1);

  function shapeOf(node: Query, depth: number): Shape {
    const referred = node.kind === 'reference' ? line.definitions.find(node.label)!.shape : undefined;
    if (depth + (referred?.height ?? 0) > MOST_DEPTH) {
      throw new LimitError(
        `This line is more than ${withCommas(MOST_DEPTH)} levels deep, counting the lines that it refers to.`, tree.range,
      );
    }
    if (node.kind === 'term' || node.kind === 'between' || node.kind === 'invalid') return LEAF;
    if (node.kind === 'reference') {
      const { height, clauses, obstacle } = referred!;
      return { height: height + 1, clauses, obstacle: obstacle && { what: obstacle.what, range: node.range, label: node.label } };
    }
    const parts = operandsOf(node).map((operand) => shapeOf(operand, depth + 1));
    const height = 1 + parts.reduce((highest, part) => Math.max(highest, part.height), 0);
    if (node.kind === 'near') return { height, clauses: checkNear(node, parts), obstacle: undefined };
    if (node.kind === 'atLeast') {
      checkCounted(node.operand, parts[0]);
      return { ...LEAF, height };
    }
    const what = OBSTACLES[node.kind];
    const obstacle = what ? { what, range: node.range } : parts.find((part) => part.obstacle)?.obstacle;
    if (node.kind === 'or') {
      const conjunction = node.operands.find((_, i) => parts[i].clauses > 1);
      return { height, clauses: 1, obstacle: obstacle ?? (conjunction && { what: '`&` inside an OR', range: conjunction.range }) };
    }
    return { height, clauses: what ? 1 : parts.reduce((sum, part) => sum + part.clauses, 0), obstacle };
  }

  /** Gives the number of clauses; 1 after an error, so that the connectors around it do not repeat it. */
  function checkNear(near: Near, parts: Shape[]): number {
    let clauses = 1;
    for (const [i, side] of [near.left, near.right].entries()) {
      const { obstacle } = parts[i];
      if (obstacle) {
        const message =
          `${named(obstacle)} is about a whole document, so it cannot be near anything. Move it outside the proximity connector.`;
        line.error('no-position', obstacle.range, message, ...dialect.rewriteProximity(line, near, side));
      } else if (near.proximity.negated && parts[i].clauses > 1) {
        const message = '`&` has no single meaning under a negated proximity connector. Write the connector once for each part.';
        line.error('no-position', side.range, message, ...dialect.rewriteProximity(line, near, side));
      } else clauses *= parts[i].clauses;
    }
    if (clauses <= MOST_CLAUSES) return clauses;
    line.error(
      'limit', near.range,
      `Applying this proximity to each side of its \`&\` makes more than ${withCommas(MOST_CLAUSES)} clauses.`,
    );
    return 1;
  }

  function checkCounted(operand: Query, { obstacle, clauses }: Shape): void {
    const culprit = obstacle ?? (clauses > 1 ? { what: '`&`', range: operand.range } : undefined);
    if (culprit) {
      line.error(
        'no-position',
        culprit.range,
        `${named(culprit)} is about a whole document, so \`atleast\` cannot count it. Put \`atleast\` around each term.`,
      );
    }
  }
}

function named({ what, label }: Obstacle): string {
  return label ? `${what} in ${shown(label)}` : what;
}
