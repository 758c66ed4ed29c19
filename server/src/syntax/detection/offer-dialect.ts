/** Recognises a pasted strategy, and offers the `@dialect` line that makes it read. */
import { TABLES } from '../databases/tables';
import { problem } from '../problems';
import type { Fix, Problem, QueryFile, Statement } from '../statement';
import { looksLikeTerms, signsIn } from './signs';

/** Each offer is tried by reading the file again, so a very long one gets none. */
const LONGEST_FILE = 300_000;
const MOST_TRIED = 2;
const DIALECT_LINE = /(?<=^[ \t\ufeff]{0,80}@dialect[ \t]{1,80})\S+/gim;

type Reread = (text: string) => Pick<QueryFile, 'problems'>;

const errorsOf = ({ problems }: Pick<QueryFile, 'problems'>): Problem[] => problems.filter(({ severity }) => severity === 'error');

export function offerDialect(text: string, file: QueryFile, reread: Reread): void {
  if (text.length > LONGEST_FILE) return;
  const isSuspect = (statement: Statement): boolean => {
    if (statement.dialect !== 'terms' && (statement.runnable || !TABLES.has(statement.dialect))) return false;
    const signs = signsIn(statement.text);
    return signs.size > 0
      && (statement.dialect === 'terms' ? !statement.runnable || !looksLikeTerms(statement.text) : !signs.has(statement.dialect));
  };
  const suspect = file.statements.findIndex(isSuspect);
  if (suspect < 0) return;
  const pasted = pastedAround(file.statements, suspect);
  const scores = signsIn(pasted.map((statement) => statement.text).join('\n'));
  const { dialect } = pasted[0];
  const candidates = [...scores].filter(([, score]) => score > (scores.get(dialect) ?? 0) && score * 3 > Math.max(...scores.values()))
    .sort((a, b) => b[1] - a[1]).slice(0, MOST_TRIED);
  const errors = errorsOf(file);
  const tried = candidates.map(([name]) => {
    const fix = fixFor(name, pasted, file.statements, text);
    return { name, fix, errors: errorsOf(reread(text.slice(0, fix.range.start) + fix.text + text.slice(fix.range.end))).length };
  });
  const own = errors.filter(({ range }) => range.start >= pasted[0].range.start && range.start <= pasted.at(-1)!.range.end);
  const [best] = tried.sort((a, b) => a.errors - b.errors);
  if (!best || best.errors > errors.length - Math.min(own.length, 1)) return;
  const likeness = `This looks like the syntax of ${TABLES.get(best.name)!.title}`;
  if (own.length === 0) {
    const message = `${likeness}. Without \`@dialect ${best.name}\` above it, its operators and tags are searched as words.`;
    file.problems.push(problem('warning', 'other-dialect', file.statements[suspect].queryRange, message, [best.fix]));
    file.problems.sort((a, b) => a.range.start - b.range.start);
    return;
  }
  const advice = `${likeness}, which \`@dialect ${best.name}\` reads.`;
  // One slip is best mended where it is. A pasted strategy is not, and only the start of a message shows above its line.
  if (own.length === 1) Object.assign(own[0], { message: `${own[0].message} ${advice}`, fixes: [...own[0].fixes, best.fix] });
  else for (const error of own) Object.assign(error, { message: `${advice} ${error.message}`, fixes: [best.fix, ...error.fixes] });
}

/** The lines around the suspect one, as far as any that is plainly in the present dialect. */
function pastedAround(statements: Statement[], suspect: number): Statement[] {
  const { dialect } = statements[suspect];
  const belongs = (statement: Statement | undefined): boolean =>
    statement?.dialect === dialect
      && (dialect !== 'terms' || !statement.runnable || (statement.name === undefined && !looksLikeTerms(statement.text)));
  let [first, end] = [suspect, suspect + 1];
  while (belongs(statements[first - 1])) first--;
  while (belongs(statements[end])) end++;
  return statements.slice(first, end);
}

function fixFor(name: string, pasted: Statement[], statements: Statement[], text: string): Fix {
  const title = `Read as ${TABLES.get(name)!.title}, with \`@dialect ${name}\``;
  const lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const [{ dialect, range }, last] = [pasted[0], pasted.at(-1)!];
  const start = text.slice(0, range.start).replace(/[ \t]{1,200}$/, '').length;
  const following = statements[statements.indexOf(last) + 1];
  if (following?.dialect === dialect) {
    const end = text.slice(0, following.range.start).replace(/[ \t]{1,200}$/, '').length;
    return { title, range: { start, end }, text: `@dialect ${name}${lineBreak}${text.slice(start, end)}@dialect ${dialect}${lineBreak}` };
  }
  const from = statements[statements.indexOf(pasted[0]) - 1]?.range.end ?? 0;
  const chosen = [...text.slice(from, start).matchAll(DIALECT_LINE)].at(-1);
  if (chosen) return { title, range: { start: from + chosen.index, end: from + chosen.index + chosen[0].length }, text: name };
  return { title, range: { start, end: start }, text: `@dialect ${name}${lineBreak}` };
}
