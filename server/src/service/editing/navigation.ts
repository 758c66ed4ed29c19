/** From a reference to its line, and from a line to all that refer to it, in this file and in others. */
import type { Range } from '../../query/model';
import type { Statement } from '../../syntax/statement';
import { isSamePath } from '../../text/paths';
import type { Strategy } from '../strategy';
import { at, holds } from './edits';
import { statementHolding } from './layout';
import { type Home, homeOf, labelsOf, type Mention, mentionsIn, mentionsLine, readQueryAt } from './mentions';

export interface Spot {
  strategy: Strategy;
  range: Range;
}

/** A label or reference, and the lines that it stands for. Only a run such as `1-5` has several. */
export interface Pointed {
  range: Range;
  isName: boolean;
  homes: Home[];
}

export interface Use extends Spot {
  mention: Mention;
}

export function pointedAt(strategy: Strategy, offset: number): Pointed | undefined {
  const statement = statementHolding(strategy, offset);
  if (!statement) return undefined;
  const mention = mentionsIn(strategy, statement).find(({ range }) => holds(range, at(offset)));
  if (mention) {
    const homes = labelsOf(mention).flatMap((label) => homeOf({ strategy, statement }, label) ?? []);
    return homes.length > 0 ? { range: mention.range, isName: mention.name !== undefined, homes } : undefined;
  }
  const range = [statement.nameRange, statement.numberRange].find((label) => label && holds(label, at(offset)));
  return range && { range, isName: range === statement.nameRange, homes: [{ strategy, statement }] };
}

export function labelOf({ nameRange, numberRange, range }: Statement, prefersName: boolean): Range {
  return (prefersName ? (nameRange ?? numberRange) : (numberRange ?? nameRange)) ?? at(range.start);
}

/** `from` is what was pointed at, and `whole` the statement around each label. */
export function definitionsAt(strategy: Strategy, offset: number): (Spot & { from: Range; whole: Range })[] {
  const imported = strategy.file.ownImports.find(({ range }) => holds(range, at(offset)));
  const file = imported && readQueryAt(imported.path, strategy);
  if (file) return [{ strategy: file, range: at(0), whole: at(0), from: imported.range }];
  const pointed = pointedAt(strategy, offset);
  return (
    pointed?.homes.map(({ strategy: home, statement }) => ({
      strategy: home,
      range: labelOf(statement, pointed.isName),
      whole: statement.range,
      from: pointed.range,
    })) ?? []
  );
}

/** The references to a line in one file, by number or by name. */
export function usesIn(strategy: Strategy, home: Home): Use[] {
  const isAtHome = isSameFile(strategy, home.strategy);
  return strategy.statements.flatMap((statement) => {
    const candidates = mentionsIn(strategy, statement).filter(
      (mention) => (isAtHome || mention.name !== undefined) && mentionsLine(mention, home.statement),
    );
    return candidates.flatMap((mention) => {
      const meant = homeOf({ strategy, statement }, mention.name === undefined ? `#${home.statement.number}` : `$${mention.name}`);
      const isMeant =
        meant && isSameFile(meant.strategy, home.strategy) && meant.statement.range.start === home.statement.range.start;
      return isMeant ? { strategy, range: mention.range, mention } : [];
    });
  });
}

/** The files that can refer to a line: its own, and those that import it. `paths` lists the query files that there are. */
export async function filesAround(strategy: Strategy, home: Home, paths: () => Promise<string[]>): Promise<Strategy[]> {
  const known = isSameFile(strategy, home.strategy) ? [strategy] : [home.strategy, strategy];
  const { path: homePath } = home.strategy.source;
  if (home.statement.name === undefined || homePath === undefined) return known;
  const others = (await paths()).filter((path) => !known.some(({ source }) => isSamePath(source.path, path)));
  const importing = others
    .filter((path) => /@import/i.test(strategy.surroundings.readImport(path) ?? ''))
    .flatMap((path) => readQueryAt(path, strategy) ?? []);
  return [...known, ...importing.filter(({ file }) => file.ownImports.some(({ path }) => isSamePath(path, homePath)))];
}

export async function referencesAt(
  strategy: Strategy,
  offset: number,
  withLabel: boolean,
  paths: () => Promise<string[]>,
): Promise<Spot[]> {
  const pointed = pointedAt(strategy, offset);
  if (!pointed) return [];
  const [home] = pointed.homes;
  const uses = (await filesAround(strategy, home, paths)).flatMap((file) => usesIn(file, home));
  return withLabel ? [{ strategy: home.strategy, range: labelOf(home.statement, pointed.isName) }, ...uses] : uses;
}

export function highlightsAt(strategy: Strategy, offset: number): { labels: Range[]; uses: Range[] } {
  const homes = pointedAt(strategy, offset)?.homes ?? [];
  const labels = homes
    .filter((home) => home.strategy === strategy)
    .flatMap(({ statement }) => [statement.numberRange ?? [], statement.nameRange ?? []].flat());
  return { labels, uses: homes.length === 1 ? usesIn(strategy, homes[0]).map(({ range }) => range) : [] };
}

function isSameFile(a: Strategy, b: Strategy): boolean {
  return a === b || (a.source.path !== undefined && isSamePath(b.source.path, a.source.path));
}
