/** A query's lines as the marks know them. */
import { type Query, wantedOperandsOf } from '../../query/model';
import type { LineIdentity } from '../../review/marks/format';
import { wordsOf } from '../../review/marks/line-words';
import type { Statement } from '../../syntax/statement';
import type { Strategy } from '../strategy';

export interface QueryLine extends LineIdentity {
  statement: Statement;
}

const linesOfStrategy = new WeakMap<Strategy, QueryLine[]>();

export function linesOf(strategy: Strategy): QueryLine[] {
  if (!linesOfStrategy.has(strategy)) {
    const identify = (statement: Statement): QueryLine =>
      ({ statement, number: statement.number, name: statement.name, query: statement.text, words: wordsOf(statement.tree) });
    linesOfStrategy.set(strategy, strategy.statements.map(identify));
  }
  return linesOfStrategy.get(strategy)!;
}

/** The line itself, and then those that it builds on, the latest first. A line that it excludes is not among them. */
export function lineageOf(strategy: Strategy, statement: Statement): QueryLine[] {
  const reached = new Set<Query>([statement.tree]);
  for (const node of reached) for (const operand of wantedOperandsOf(node)) reached.add(operand);
  return linesOf(strategy).filter((line) => reached.has(line.statement.tree)).reverse();
}
