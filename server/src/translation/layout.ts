/** Sets out the translated lines with the comments and directives that are carried over. */
import type { FileScope } from '../query/model';
import { splitEntries } from '../syntax/entries';
import type { Statement } from '../syntax/statement';
import type { TranslatedLine } from './translate';

/** These mean the same in every dialect. The others are part of the query, or belong to the old database. */
const KEPT = /^@(?:title|author|note|rank|important)\b/i;

interface Source {
  text: string;
  /** In the file's order. */
  written: Statement[];
  to: string;
  files: FileScope;
}

interface Aside {
  comments: string[];
  directives: string[];
}

export function layOut(lines: TranslatedLine[], { text, written, to, files }: Source): { pasted: string; file: string } {
  const asides = new Map(written.map((statement, index) => [statement, asideOf(text, written[index - 1], statement)]));
  const translated = new Set(lines.map(({ source }) => source));
  const scope = directive('corpus', files ?? []);
  const pasted = to === 'terms' ? [...scope] : [];
  const file = [
    `@dialect ${to}`,
    ...scope,
    ...written.flatMap((statement) => (translated.has(statement) ? [] : asides.get(statement)!.directives)),
  ];
  const isWhole = written.every((statement) => translated.has(statement));
  for (const { source, label, text: query } of lines) {
    const aside = source && asides.get(source);
    const rows = [...((isWhole && aside?.comments) || []), label ? `${label} ${query}` : query];
    pasted.push(...rows);
    file.push(...(aside?.directives ?? []), ...rows, ...directive('expect', source?.expects.map(({ id }) => id) ?? []));
  }
  const { directives, comments } = asideOf(text, written.at(-1), undefined);
  return { pasted: pasted.join('\n'), file: [...file, ...directives, ...comments, ''].join('\n') };
}

function directive(name: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`@${name} ${items.map((item) => (/\s/.test(item) ? `"${item}"` : item)).join(' ')}`] : [];
}

/** What stands beside a statement, and between it and the one above. */
function asideOf(text: string, above: Statement | undefined, statement: Statement | undefined): Aside {
  const lineEnd = ({ range }: Statement): number => range.end + /^[^\r\n]*/.exec(text.slice(range.end))![0].length;
  const part = text.slice(above ? lineEnd(above) : 0, statement ? lineEnd(statement) : undefined);
  if (!/\/\/|@/.test(part)) return { comments: [], directives: [] };
  const entries = splitEntries(part);
  // An entry's text has its comments blanked.
  const isCode = (at: number): boolean => entries.some(({ start, text: code }) => code[at - start] === '/');
  const comments: string[] = [];
  for (const { 0: row, index } of part.matchAll(/[^\r\n]+/g)) {
    const start = [...row.matchAll(/(?<!\S)\/\//g)].find((found) => !isCode(index + found.index));
    if (start) comments.push(row.slice(start.index).trimEnd());
  }
  return {
    comments,
    directives: entries.filter(({ kind, text: code }) => kind === 'directive' && KEPT.test(code)).map((entry) => entry.text),
  };
}
