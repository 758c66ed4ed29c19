/** Terms, class symbols and periods in the `terms` syntax. */
import type { Term, WordPattern } from '../../query/model';
import { spellWildcard } from '../../query/wildcard';
import { PLURALS } from '../../syntax/databases/tables/parts';
import { FIRST_DAY, LAST_DAY, shifted } from '../../syntax/terms/periods';
import { isSingleLetter } from '../../text/characters';
import { formatDays } from '../../text/dates';
import type { DayRange } from '../../text/document';
import { joinRuns, runsOf } from '../databases/terms';
import { foundBy } from '../found-words';

/** Words that would be read as a connector, ours or another database's, or as a line number. */
const NEEDS_QUOTES = /^#?(?:and|or|not|but|xor|andnot|(?:adj|near|next|pre|same|with)\d*|[nw]\d+|\d+)$/;

/** `mustMark` tells the words that need a `#` to find no other form. */
export function printWords(term: Term, mustMark: (word: WordPattern) => boolean): string {
  const runs = runsOf(term);
  const text = joinRuns(term, runs.map((run) => (run.some(mustMark) ? '#' : '') + printRun(run)));
  if (term.anchor === 'whole') return `="${text}"`;
  return runs.length > 1 || NEEDS_QUOTES.test(text) ? `"${text}"` : text;
}

function printRun(run: WordPattern[]): string {
  const isAcronym = run.length > 1 && run.every((word) => word.kind === 'word' && isSingleLetter(word.text));
  return isAcronym ? `${run.map(printWord).join('.')}.` : run.map(printWord).join('-');
}

function printWord(word: WordPattern): string {
  if (word.kind === 'word') return word.possessive ? `${word.text}'s` : word.text;
  if (word.kind === 'fuzzy') return `${word.text}~${word.edits > 1 ? word.edits : ''}`;
  return spellWildcard(word.pieces);
}

export function hasPlural(word: WordPattern): boolean {
  return word.kind === 'word' && foundBy({ ...word, exact: false }, PLURALS).length > 1;
}

/** A patent class, as in `H04L 29/06`. A symbol that is not `whole` includes those below it. */
export function symbolOf({ words }: Term, field: string): string {
  const parts = words.map((word) =>
    (word.kind === 'wildcard' ? word.pieces.filter((piece) => typeof piece === 'string').join('') : word.text).toUpperCase());
  if (field === 'uspc') return parts[0] + (parts.length > 1 ? `/${parts.slice(1).join('.')}` : '');
  return parts[0] + (parts.length > 1 ? ` ${parts.slice(1).join('/')}` : '');
}

export function printSymbol(term: Term, field: string): string {
  const isOpen = term.words.at(-1)!.kind === 'wildcard';
  const isOpenAnyway = term.anchor !== 'whole' &&
    (field === 'uspc' ? term.words.length > 2 : term.words.length !== 2 && !/^.\d$/.test(symbolOf(term, field)));
  const text = symbolOf(term, field) + (isOpen && !isOpenAnyway ? '*' : '');
  return term.anchor === 'whole' ? `="${text}"` : text;
}

export function printPeriod({ from, to }: DayRange): string {
  if (to === LAST_DAY && from !== FIRST_DAY) return `aft ${largestUnit(shifted(from, -1), 'to')}`;
  if (from === FIRST_DAY && to !== LAST_DAY) return `bef ${largestUnit(shifted(to, 1), 'from')}`;
  return formatDays({ from, to });
}

/** The year, month or day that starts or ends on this day. */
function largestUnit(day: number, edge: keyof DayRange): string {
  const other = Math.floor(day / 10000) * 10000 + (edge === 'from' ? 1231 : 101);
  const ends = formatDays(edge === 'from' ? { from: day, to: other } : { from: other, to: day }).split(' to ');
  return ends.at(edge === 'from' ? 0 : -1)!;
}
