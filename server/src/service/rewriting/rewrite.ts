/** Edits that are checked by reading them back, so that they are right in every dialect or not offered. */
import type { Query } from '../../query/model';
import type { Statement } from '../../syntax/statement';
import { applyEdits, type Edit } from '../editing/edits';
import { Meanings } from '../editing/meaning';
import { type Strategy, touches } from '../strategy';

export interface Rewrite {
  /** Ways to write it, the neatest first. All lie in one statement. */
  attempts: Edit[];
  /** What that statement must then mean. */
  expected?: Query;
}

/** The first attempt that brings no new problem and means what is expected, with the statement that it makes. */
export function checked(strategy: Strategy, { attempts, expected }: Rewrite): { edit: Edit; statement: Statement } | undefined {
  for (const edit of attempts) {
    const index = strategy.statements.findIndex(({ range }) => touches(range, edit.range));
    const before = strategy.statements[index];
    const reading = strategy.withText(applyEdits(strategy.source.text, [edit], { start: 0, end: before.range.end }));
    const statement = reading.statements.at(index);
    if (!statement?.runnable || statement.number !== before.number || problemsIn(reading, statement) > problemsIn(strategy, before)) {
      continue;
    }
    if (!expected || meanAlike(statement.tree, expected)) return { edit, statement };
  }
  return undefined;
}

function problemsIn({ problems }: Strategy, statement: Statement): number {
  return new Set(problems.filter(({ range }) => touches(range, statement.range)).map(({ code }) => code)).size;
}

/** A fix writes a word as its dialect does, which decides the other forms that it finds. */
export function meanAlike(a: Query, b: Query): boolean {
  return new Meanings({ anyForms: true }).same(a, b);
}
