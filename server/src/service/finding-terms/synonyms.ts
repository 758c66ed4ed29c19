/** Moves a group of alternatives to a file of synonym sets, which the search then imports. */
import { basename, dirname, join } from 'node:path';
import type { Range } from '../../query/model';
import { shown } from '../../syntax/problems';
import { DEFAULT_SETTINGS, type Settings } from '../../syntax/settings';
import type { Statement } from '../../syntax/statement';
import { applyEdits, at, Declined, type Edit, holds } from '../editing/edits';
import { bodyOf, layoutOf, statementOnLine } from '../editing/layout';
import { Meanings } from '../editing/meaning';
import { namesIn } from '../editing/rename';
import { startOf } from '../lint/implication';
import { isLinted } from '../lint/text-rules';
import { type Part, partsOf } from '../parts';
import { lineOf } from '../rewriting/places';
import { Strategy } from '../strategy';

const SYNONYMS_FILE = 'synonyms.bq';
const HEADING = `// Synonym sets. A search that has "@import ${SYNONYMS_FILE}" can use each by its name.`;

export interface Group {
  statement: Statement;
  part: Part;
  /** A name to propose. */
  name: string;
}

export interface Saving {
  /** The file of sets as it is now, and what goes into it. */
  sets: Strategy;
  definition: Edit;
  edits: Edit[];
}

/** The innermost OR at a place that stands on its own: one that uses no other line. */
export function groupAt(strategy: Strategy, place: Range): Group | undefined {
  const statement = statementOnLine(strategy, place.start);
  if (!statement || !isLinted(statement) || basename(strategy.source.path ?? '') === SYNONYMS_FILE) return undefined;
  const part = lineOf(strategy, statement).parts.findLast(({ node, parent }) =>
    node.kind === 'or' && holds(parent?.node.kind === 'brackets' ? parent.node.range : node.range, place));
  const nodes = part ? [...partsOf(part.node)].map(({ node }) => node) : [];
  if (!part || nodes.some(({ kind }) => kind === 'reference')) return undefined;
  const first = nodes.find((node) => node.kind === 'term');
  return { statement, part, name: (first && /^\p{L}.+/u.exec(startOf(first))?.[0]) ?? 'synonyms' };
}

export function saveSynonyms(strategy: Strategy, place: Range, writtenName: string): Saving {
  const group = groupAt(strategy, place);
  const { path: ownPath } = strategy.source;
  if (!group) throw new Declined('Put the cursor in a list of alternatives, such as `(car OR automobile)`, that uses no other line.');
  if (ownPath === undefined) throw new Declined('Save this search first, since the synonyms are kept beside it.');
  const name = writtenName.trim().replace(/^\$/, '');
  if (!/^\p{L}[\p{L}\p{N}_]*$/u.test(name)) throw new Declined('A name starts with a letter, and has only letters, digits and `_`.');

  const imported = strategy.file.ownImports.find(({ path, range }) =>
    basename(path) === SYNONYMS_FILE && range.end < group.statement.range.start);
  const path = imported?.path ?? join(dirname(ownPath), SYNONYMS_FILE);
  const sets = new Strategy({ path, text: strategy.surroundings.readImport(path) ?? '' }, strategy.surroundings);
  if ([strategy, sets].some((file) => namesIn(file).has(name.toLowerCase()))) {
    throw new Declined(`The name ${shown(`$${name}`)} is in use. Choose another.`);
  }

  const { statement, part } = group;
  // Where a bare word has a field of its own, as in Ovid, the set must take its field along.
  const tagged = [part.parent, part.parent?.parent].find((outer) => outer?.node.kind === 'fields');
  for (const moved of tagged ? [part, tagged] : [part]) {
    const definition = defining(sets, `$${name} = ${layoutOf(strategy).codeOf(moved.node.range)}`, statement.settings);
    const edits = [...(imported ? [] : [importing(strategy)]), { range: replacedRange(strategy, statement, moved), text: `$${name}` }];
    if (keepsMeaning(strategy, statement, { sets, definition, edits })) return { sets, definition, edits };
  }
  throw new Declined('Under a name of their own, these words would change what the line finds.');
}

/** Throws if the import would bring an error. */
function keepsMeaning(strategy: Strategy, statement: Statement, { sets, definition, edits }: Saving): boolean {
  const { surroundings, source, statements } = strategy;
  const readImport = (path: string): string | undefined =>
    (path === sets.source.path ? applyEdits(sets.source.text, [definition]) : surroundings.readImport(path));
  const after = new Strategy({ ...source, text: applyEdits(source.text, edits) }, { ...surroundings, readImport });
  const errors = (file: Strategy): string[] => file.problems.filter(({ severity }) => severity === 'error').map(({ message }) => message);
  const newError = errors(after).find((message) => !errors(strategy).includes(message));
  if (newError) throw new Declined(`These synonyms cannot be saved. ${newError}`);
  return after.statements.length === statements.length &&
    new Meanings().same(after.statements[statements.indexOf(statement)].tree, statement.tree);
}

/** Brackets go with the group, unless a comment would go too. */
function replacedRange(strategy: Strategy, statement: Statement, { node, parent }: Part): Range {
  const isPlain = parent?.node.kind === 'brackets' && parent.parent?.node.kind !== 'fields' && holds(bodyOf(statement), parent.node.range);
  const range = isPlain ? parent.node.range : node.range;
  if (layoutOf(strategy).hasComment(range)) throw new Declined('A comment among these words would be lost. Move it above the line first.');
  return range;
}

/** Above the first line, and the comments that belong to it. */
function importing(strategy: Strategy): Edit {
  const layout = layoutOf(strategy);
  const first = layout.lineStart(strategy.statements[0].range.start);
  return { range: at(layout.lineStart(layout.commentAbove(first)?.start ?? first)), text: `@import ${SYNONYMS_FILE}${layout.lineBreak}` };
}

/** A set keeps the settings of its line. No directive undoes `@corpus`, so a set without one goes above the first. */
function defining(sets: Strategy, line: string, wanted: Readonly<Settings>): Edit {
  const { text, directives, lineBreak } = layoutOf(sets);
  const scoped = wanted.files ? undefined : directives.find(({ name }) => name === 'corpus');
  const offset = scoped?.range.start ?? text.length;
  const there = sets.withText(`${text.slice(0, offset)}\n\nprobe`).statements.at(-1)?.settings ?? DEFAULT_SETTINGS;
  const lines = [
    ...(text.trim() === '' ? [HEADING] : []), ...changing(there, wanted), line, ...(scoped ? changing(wanted, there) : []), '',
  ];
  return { range: at(offset), text: (/(?:^\ufeff?|[\r\n])$/.test(text.slice(0, offset)) ? '' : lineBreak) + lines.join(lineBreak) };
}

function changing(from: Readonly<Settings>, to: Readonly<Settings>): string[] {
  const directivesOf = ({ dialect, plurals, stemming, files }: Readonly<Settings>): string[] => [
    `@dialect ${dialect}`,
    `@plurals ${plurals ? 'on' : 'off'}`,
    `@stemming ${stemming ? 'on' : 'off'}`,
    ...(files ? [`@corpus ${files.map((glob) => (/\s/.test(glob) ? `"${glob}"` : glob)).join(' ')}`] : []),
  ];
  return directivesOf(to).filter((directive) => !directivesOf(from).includes(directive));
}
