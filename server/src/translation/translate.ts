/** A whole strategy in another syntax, with all that had to change. */
import type { Query } from '../query/model';
import { MOST_FILE_BYTES } from '../syntax/limits';
import type { Statement } from '../syntax/statement';
import { requestFor } from './engines/request';
import type { Effect, Knowledge } from './fit/fitting';
import { layOut } from './layout';
import { type FittedLine, Lines, namingLine } from './lines';
import { Refusal } from './refusal';
import { type Writer, WRITERS } from './writers';

export interface TranslateOptions extends Knowledge {
  to: string;
  /** Only the last line, with the lines that it uses written out. */
  singleLine?: boolean;
}

export interface Change {
  /** The number of the line in the source. */
  line: number;
  effect: Effect;
  message: string;
}

export interface TranslatedLine {
  /** Absent for a line that the translation adds. */
  source?: Statement;
  label: string;
  text: string;
  /** What the text searches. */
  query: Query;
}

export interface Translation {
  /** Ready to paste. */
  text: string;
  /** The same as a `.bq` file, with its directives. A search engine's request has none. */
  file?: string;
  lines: TranslatedLine[];
  changes: Change[];
}

/** The statements are all runnable, and were read from `text`. Throws a Refusal past a limit. */
export function translate(text: string, written: Statement[], { to, singleLine, ...knowledge }: TranslateOptions): Translation {
  const statements = inReadingOrder(written);
  const writer = WRITERS.get(to)!;
  const { target } = writer;
  const chosen = singleLine || 'request' in writer ? statements.slice(-1) : statements;
  const isNumbered = target.table.lines !== undefined && chosen.length > 1;
  const lines = new Lines(statements, { ...knowledge, text, target, isNumbered });
  lines.addAll(chosen);

  const last = statements.at(-1)!;
  const note = (message: string): void => void lines.fitted.at(-1)!.changes.set(message, 'note');
  if ('request' in writer) {
    const { query } = lines.fitted[0];
    const request = writer.request(requestFor(query, last, { lines, fields: knowledge.fields, title: target.table.title, note }));
    refuseIfTooLong(request.length);
    return { text: request, lines: [{ source: last, label: '', text: request, query }], changes: changesOf(lines.fitted) };
  }
  if (last.settings.isRankingChosen || last.ranking.important.length > 0) {
    note(`${target.table.title} takes no ranking in a query, so \`@rank\` and \`@important\` are only in the saved file. Only the order of the results changes.`);
  }
  if (lines.fitted.length > chosen.length) {
    note('A long line that is imported, or excluded in another form, was given a line of its own, so the lines have new numbers.');
  }
  const printed = printLines(lines.fitted, writer, isNumbered);
  const { pasted, file } = layOut(printed, { text, written, to, files: lines.files });
  return { text: pasted, file, lines: printed, changes: changesOf(lines.fitted) };
}

/** A history that was pasted with its last line first is turned round. */
export function inReadingOrder(statements: Statement[]): Statement[] {
  const runs: Statement[][] = [];
  for (const statement of statements) {
    if (statement.precedesAbove) runs.at(-1)!.push(statement);
    else runs.push([statement]);
  }
  return runs.flatMap((run) => run.reverse());
}

function printLines(fitted: FittedLine[], writer: Extract<Writer, { line: unknown }>, isNumbered: boolean): TranslatedLine[] {
  const { name, lines } = writer.target.table;
  let length = 0;
  return fitted.map(({ source, query }, index) => {
    const text = namingLine(source, () => writer.line(query, isNumbered));
    refuseIfTooLong((length += text.length));
    const number = isNumbered ? [lines!.label.replace('{n}', String(index + 1))] : [];
    return { source, label: [...number, ...(name === 'terms' && source?.name ? [`$${source.name} =`] : [])].join(' '), text, query };
  });
}

function refuseIfTooLong(length: number): void {
  if (length > MOST_FILE_BYTES) throw new Refusal(`Written out, the translation would be longer than ${MOST_FILE_BYTES / 2 ** 20} MB.`);
}

function changesOf(fitted: FittedLine[]): Change[] {
  return fitted.flatMap(({ source, changes }) => [...changes].map(([message, effect]) => ({ line: source!.number, effect, message })));
}
