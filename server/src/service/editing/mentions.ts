/** Where lines are referred to, and which line each reference means. */
import type { Range } from '../../query/model';
import { NAME } from '../../syntax/labels';
import type { Statement } from '../../syntax/statement';
import { addToGroup } from '../../text/groups';
import { partsOf } from '../parts';
import { Strategy } from '../strategy';

/** A written reference. `1-5` in a list is one mention of five numbers. A name is in small letters, without its `$`. */
export interface Mention {
  range: Range;
  name?: string;
  numbers: number[];
}

/** A statement in its file. */
export interface Home {
  strategy: Strategy;
  statement: Statement;
}

const NAMED = new RegExp(String.raw`^\$(${NAME})`, 'u');
const NUMBERED = /^(\D*)(\d+)(?:(\D+)(\d+))?/;

const mentions = new WeakMap<Statement, Mention[]>();
const labelled = new WeakMap<Strategy, Map<string, Statement[]>>();
const importedFiles = new WeakMap<Strategy, Map<string, Strategy | undefined>>();

/** In the order they are written. Tokens come first, since a line with an error may have lost references from its tree. */
export function mentionsIn(strategy: Strategy, statement: Statement): Mention[] {
  if (!mentions.has(statement)) {
    const written = statement.tokens.length > 0 ? statement.tokens : [...partsOf(statement.tree)].map(({ node }) => node);
    mentions.set(statement, written.filter(({ kind }) => kind === 'reference').flatMap(({ range }) => mentionAt(strategy, range) ?? []));
  }
  return mentions.get(statement)!;
}

function mentionAt(strategy: Strategy, { start, end }: Range): Mention | undefined {
  const text = strategy.textOf({ start, end });
  const named = NAMED.exec(text);
  if (named) return { range: { start, end: start + named[0].length }, name: named[1].toLowerCase(), numbers: [] };
  const [written, , first, , last = first] = NUMBERED.exec(text) ?? [];
  if (written === undefined) return undefined;
  // A run that is longer than the file is a mistake, and need not be listed in full.
  const length = Math.min(Math.abs(Number(last) - Number(first)) + 1, 2 * strategy.statements.length + 100);
  const lowest = Math.min(Number(first), Number(last));
  return { range: { start, end: start + written.length }, numbers: Array.from({ length }, (_, i) => lowest + i) };
}

/** A mention of other numbers in the style of this one: `1-5` may become `1-2,4-6`. */
export function respell(written: string, numbers: number[]): string {
  const [, prefix, , joint = '-'] = NUMBERED.exec(written)!;
  const runs: number[][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)!.push(number);
    else runs.push([number]);
  }
  return runs.map((run) => prefix + run[0] + (run.length > 1 ? joint + run.at(-1) : '')).join(',');
}

export function mentionsLine({ name, numbers }: Mention, statement: Statement): boolean {
  return name === undefined ? numbers.includes(statement.number) : name === statement.name?.toLowerCase();
}

/** The line that `#3` or `$name` means in a statement. A forward reference is an error, but it still leads to its line. */
export function homeOf({ strategy, statement: user }: Home, label: string): Home | undefined {
  const key = label[0] === '$' ? label.toLowerCase() : `#${Number(label.slice(1))}`;
  const above = linesByLabel(strategy).get(key)?.findLast((statement) => statement.range.start < user.range.start);
  if (above) return { strategy, statement: above };
  for (const file of [...(key[0] === '$' ? importsOf(strategy) : []), strategy]) {
    const statement = linesByLabel(file).get(key)?.at(0);
    if (statement) return { strategy: file, statement };
  }
  return undefined;
}

function linesByLabel(strategy: Strategy): Map<string, Statement[]> {
  if (!labelled.has(strategy)) {
    const lines = new Map<string, Statement[]>();
    for (const statement of strategy.statements) {
      const labels = [`#${statement.number}`, ...(statement.name === undefined ? [] : [`$${statement.name.toLowerCase()}`])];
      for (const label of labels) addToGroup(lines, label, statement);
    }
    labelled.set(strategy, lines);
  }
  return labelled.get(strategy)!;
}

export function labelsOf({ name, numbers }: Mention): string[] {
  return name === undefined ? numbers.map((number) => `#${number}`) : [`$${name}`];
}

/** The files that this one imports above `offset`, and that can be read. */
export function importsOf(strategy: Strategy, offset = Infinity): Strategy[] {
  // One table serves the whole graph, so a file that many import is read once.
  const files = importedFiles.get(strategy) ?? importedFiles.set(strategy, new Map()).get(strategy)!;
  return strategy.file.ownImports.filter(({ range }) => range.start < offset).flatMap(({ path }) => {
    if (!files.has(path)) {
      const file = readQueryAt(path, strategy);
      files.set(path, file);
      if (file) importedFiles.set(file, files);
    }
    return files.get(path) ?? [];
  });
}

/** Another file, as it stands in the editor or else on disk. */
export function readQueryAt(path: string, { surroundings }: Strategy): Strategy | undefined {
  const text = surroundings.readImport(path);
  return text === undefined ? undefined : new Strategy({ text, path }, surroundings);
}
