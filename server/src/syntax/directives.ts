/** The lines that start with `@`. Below a mistaken one that decides what is found, a count would be a guess. */
import type { Range } from '../query/model';
import { readImportant } from './asking/important';
import { isSimpleGlob, SIMPLE_GLOBS } from '../text/glob-limits';
import { DIALECTS, unknownDialectMessage } from './dialects';
import { QUOTES, type Entry } from './entries';
import { nearest, problem, rewrite, shown } from './problems';
import { parseRanking } from './ranking';
import type { Settings } from './settings';
import type { Fix, Problem, Statement } from './statement';

/** The file that a directive acts on. */
export interface DirectiveTarget {
  settings: Settings;
  readonly statements: Statement[];
  readonly problems: Problem[];
  importFile(path: string, range: Range): void;
}

interface Argument {
  text: string;
  range: Range;
}

/** Gives what the directive needs, if that is not what it was given. */
type Handler = (argument: Argument, file: DirectiveTarget) => string | void;

const ITEM = new RegExp(`[${QUOTES}]([^${QUOTES}]*)[${QUOTES}]|\\S+`, 'g');
const UNCLOSED = new RegExp(`^[${QUOTES}]`);
const WHOLE_NUMBER = /^\d+$|^\d{1,3}(,\d{3})+$/;

const DECIDING = ['dialect', 'corpus', 'plurals', 'stemming', 'minimum'];

const acceptText: Handler = () => undefined;

const HANDLERS = new Map<string, Handler>(Object.entries({
  dialect({ text, range }, file) {
    if (text === '') return 'a name, as in `@dialect terms`';
    file.settings.dialect = text.toLowerCase();
    if (!DIALECTS.has(file.settings.dialect)) {
      file.problems.push(problem('error', 'unknown-dialect', range, unknownDialectMessage(shown(text))));
    }
    return undefined;
  },
  corpus(argument, file) {
    const globs = itemsOf(argument);
    if (!globs) return 'the files to search, as in `@corpus opinions/** "old cases/*.txt"`';
    if (!globs.every(({ text }) => isSimpleGlob(text))) return SIMPLE_GLOBS;
    file.settings.files = globs.map(({ text }) => text);
    return undefined;
  },
  plurals: (argument, file) => setSwitch('plurals', argument, file),
  stemming: (argument, file) => setSwitch('stemming', argument, file),
  rank({ text, range }, file) {
    if (text === '') return 'a model, as in `@rank bm25 k1=1.2 b=0.75`';
    const { ranking, problems } = parseRanking(text, range.start, file.settings.ranking);
    file.settings.ranking = ranking;
    file.settings.isRankingChosen = true;
    for (const found of problems) file.problems.push(found);
    return undefined;
  },
  minimum({ text }, file) {
    if (!WHOLE_NUMBER.test(text)) return 'a whole number, as in `@minimum 2`';
    file.settings.minimum = Number(text.replaceAll(',', ''));
    return undefined;
  },
  important({ text, range }, { settings, statements }) {
    const terms = readImportant(text, range.start, settings);
    if (!terms) return 'terms, as in `@important flu, "swimming pool"`';
    // A long list takes several directives, so only a search line ends one.
    const listStart = statements.at(-1)?.range.end ?? 0;
    const earlier = settings.ranking.important.filter((term) => term.range.start >= listStart);
    settings.ranking = { ...settings.ranking, important: [...earlier, ...terms] };
    return undefined;
  },
  import(argument, file) {
    if (argument.text === '') return 'a file, as in `@import filters/rct.bq`';
    const items = itemsOf(argument);
    return file.importFile(items?.length === 1 ? items[0].text : argument.text, argument.range);
  },
  expect(argument, { statements }) {
    const [ids, above] = [itemsOf(argument), statements.at(-1)];
    if (!above) return 'a search line above it';
    if (!ids) return 'a path, record id, DOI or PMID';
    for (const { text, range } of ids) above.expects.push({ id: text, range });
    return undefined;
  },
  hits({ text }, { statements }) {
    if (statements.length === 0) return 'a search line above it';
    return WHOLE_NUMBER.test(text) ? undefined : 'a whole number, as in `@hits 1234`';
  },
  title: acceptText,
  author: acceptText,
  database: acceptText,
  searched: acceptText,
  note: acceptText,
} satisfies Record<string, Handler>));

export const DIRECTIVE_NAMES: readonly string[] = [...HANDLERS.keys()];

export function applyDirective({ text, start }: Entry, file: DirectiveTarget): void {
  const written = /^\S+/.exec(text)![0];
  const nameRange = { start, end: start + written.length };
  const rest = text.slice(written.length).trimStart();
  const argument = { text: rest, range: { start: start + text.length - rest.length, end: start + text.length } };
  const name = written.slice(1).toLowerCase();
  const handler = HANDLERS.get(name);
  if (!handler) {
    const similar = nearest(name, DIRECTIVE_NAMES, 1, 3);
    const fixes: Fix[] = similar.map((meant) => rewrite(nameRange, `@${meant}`));
    noteOutcome(file, similar[0], true);
    const message = `${shown(written)} is not a directive. The directives are: ${DIRECTIVE_NAMES.join(', ')}.`;
    file.problems.push(problem('error', 'unknown-directive', nameRange, message, fixes));
    return;
  }
  const needed = handler(argument, file);
  noteOutcome(file, name, Boolean(needed));
  if (needed) {
    file.problems.push(problem('error', 'bad-directive', rest ? argument.range : nameRange, `${shown(written)} needs ${needed}.`));
  }
}

function noteOutcome({ settings }: DirectiveTarget, name: string | undefined, isMistaken: boolean): void {
  const others = settings.mistaken.filter((other) => other !== name);
  settings.mistaken = isMistaken && name && DECIDING.includes(name) ? [...others, name] : others;
}

function setSwitch(name: 'plurals' | 'stemming', { text }: Argument, file: DirectiveTarget): string | undefined {
  if (!/^(on|off)$/i.test(text)) return '`on` or `off`';
  file.settings[name] = text.toLowerCase() === 'on';
  return undefined;
}

/** A list of names, quoted where they hold a space. Undefined if it is empty or a quote is left open. */
function itemsOf({ text, range }: Argument): Argument[] | undefined {
  const items: Argument[] = [];
  for (const { 0: written, 1: quoted, index } of text.matchAll(ITEM)) {
    if (quoted === undefined && UNCLOSED.test(written)) return undefined;
    const item = quoted === undefined ? written.replace(/,$/, '') : written;
    const start = range.start + index;
    if (quoted ?? item) items.push({ text: quoted ?? item, range: { start, end: start + item.length } });
  }
  return items.length > 0 ? items : undefined;
}
