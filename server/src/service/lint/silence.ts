/** The comments `// ignore: code` and `// ignore-file: code`. An error is never silenced. */
import type { Range } from '../../query/model';
import type { Fix, Problem } from '../../syntax/statement';
import { addToGroup } from '../../text/groups';
import { at, holds } from '../editing/edits';
import { type Comment, layoutOf, statementOnLine } from '../editing/layout';
import type { Strategy } from '../strategy';

type Silenceable = Pick<Problem, 'code' | 'severity' | 'range'>;

/** Anything after the codes is the searcher's own reason. */
const IGNORE = /\/\/[ \t]*ignore(-file)?:[ \t]*([a-z][a-z-]*(?:[ \t]*,[ \t]*[a-z][a-z-]*)*)/i;
/** Comments, up to the next text line that has something else. */
const COMMENTS = /(?:\/\/.*\s*)+/y;

export function unsilenced<Kind extends Silenceable>(strategy: Strategy, problems: Kind[]): Kind[] {
  if (problems.length === 0 || !IGNORE.test(strategy.source.text)) return problems;
  const silenced = new Map<string, Range[]>();
  for (const comment of layoutOf(strategy).comments) {
    const [, isForFile, codes] = IGNORE.exec(strategy.textOf(comment.range)) ?? [];
    if (!codes) continue;
    const reach = isForFile ? { start: 0, end: Infinity } : reachOf(strategy, comment);
    for (const code of codes.toLowerCase().split(/\s*,\s*/)) addToGroup(silenced, code, reach);
  }
  return problems.filter(({ code, severity, range }) =>
    severity === 'error' || !silenced.get(code)?.some((reach) => holds(reach, at(range.start))));
}

/** A comment is for the line that it ends or interrupts, or else for the next. */
function reachOf(strategy: Strategy, { range, isAlone }: Comment): Range {
  COMMENTS.lastIndex = range.start;
  return entryAt(strategy, isAlone && COMMENTS.test(strategy.source.text) ? COMMENTS.lastIndex : range.start);
}

/** The text lines of the statement at an offset, or else its own text line. */
function entryAt(strategy: Strategy, offset: number): Range {
  return layoutOf(strategy).linesOf(statementOnLine(strategy, offset)?.range ?? at(offset));
}

export function silencingFixes(strategy: Strategy, { code, severity, range }: Silenceable): Fix[] {
  if (severity === 'error') return [];
  const { lineBreak, text } = layoutOf(strategy);
  const top = text.startsWith('\ufeff') ? 1 : 0;
  const insertion = (where: string, offset: number, comment: string): Fix =>
    ({ title: `Ignore ${code} ${where}`, range: at(Math.max(top, offset)), text: `// ${comment}: ${code}${lineBreak}` });
  return [insertion('on this line', entryAt(strategy, range.start).start, 'ignore'), insertion('in this file', top, 'ignore-file')];
}
