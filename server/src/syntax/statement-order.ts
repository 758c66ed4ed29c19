/** A history that was pasted with its last line first is read from the bottom up. */
import { problem } from './problems';
import type { Problem, Statement } from './statement';

/** The line that is a file's result. */
export function lastLineOf(statements: readonly Statement[]): Statement | undefined {
  return statements.findLast(({ precedesAbove }) => !precedesAbove);
}

/** Puts statements that were read in another order back in the file's, and offers to turn each such run around. */
export function restoreOrder(statements: Statement[], text: string): Problem[] {
  const problems: Problem[] = [];
  for (let first = 0, end; first < statements.length; first = end) {
    for (end = first + 1; statements[end]?.range.start < statements[end - 1].range.start; end++) statements[end - 1].precedesAbove = true;
    if (end === first + 1) continue;
    const inOrder = statements.slice(first, end);
    const written = inOrder.toReversed();
    written.forEach((statement, i) => (statements[first + i] = statement));
    const range = { start: written[0].range.start, end: inOrder[0].range.end };
    const turned = inOrder.map((statement, i) =>
      text.slice(statement.range.start, statement.range.end) + text.slice(written[i].range.end, written[i + 1]?.range.start ?? 0));
    const message = `This history has its last line first, so it is read from the bottom up. Its result is line ${written[0].number}.`;
    problems.push(problem('info', 'newest-first', written[0].numberRange!, message, [
      { title: 'Put the lines in order', range, text: turned.join('') },
    ]));
  }
  return problems;
}
