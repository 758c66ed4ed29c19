/** Rewrites a term, one step at a time, into terms that the target can write. */
import type { Query, Term, WordPattern } from '../../query/model';
import { hasLetters, isLetter } from '../../syntax/terms/words';
import { fold } from '../../text/characters';
import { canClose, canHold, styleOf } from '../databases/terms';
import { firstObstacle } from '../databases/wildcards';
import { formsIn } from '../found-words';
import { Refusal } from '../refusal';
import type { Fitting } from './fitting';
import { fitForms } from './forms';
import { spelledJoints } from './joints';
import { or, unplaced, withWords } from './nodes';
import { chained, withoutWord } from './phrases';
import { join, NEIGHBOURS } from './proximity';
import { fitFuzzy, fitGap } from './wildcards';

/** The most terms that one is spelled out into, over all the steps. */
const MOST_VARIANTS = 2_000;
const LONGEST_PHRASE = 500;
/** No English sentence has so many of a database's stop words in a row. */
const LONGEST_STOP_RUN = 10;
/** Hyphens, possessives and the points of numbers and acronyms are written again. */
const INNER_SIGN = /(?<=[\p{L}\p{N}])(?:[&/+@:_]|['’](?![sS]\b))(?=([\p{L}\p{N}]+))/gu;
const ANY_WORD: WordPattern = { kind: 'wildcard', pieces: [{ least: 0, most: Infinity }] };

/** One term while it is rewritten. */
export interface Rewriting {
  term: Term;
  at: Fitting;
  /** How many variants there is room for. */
  room: number;
  /** Takes the next step with each variant, and gives them as alternatives. */
  goOn(variants: Term[], at?: Fitting): Query;
}

export function fitTerm(written: Term, at: Fitting): Query {
  const { range, words, closable, anchor, stopWords } = written;
  const length = words.reduce((sum, word) => sum + (word.kind === 'wildcard' ? Math.ceil(word.pieces.length / 2) : 1), 0);
  if (length > LONGEST_PHRASE) throw new Refusal(`A term of more than ${LONGEST_PHRASE} words or wildcards cannot be translated.`);
  if (written.widens) {
    at.list('different', 'does not add the spellings and the text of links that your documents suggest', 'only the words are searched');
  }
  const sign = at.can('nesting') ? undefined : signBetween(words, at.show(written));
  if (sign) {
    at.list('note', `is given no \`${sign}\` inside a term`, `check ${at.show(written)} if the database keeps that sign in its words`);
  }
  const term: Term = { kind: 'term', range, words, closable, anchor, ...formsIn(written), files: undefined };
  if (anchor && !(anchor === 'whole' && at.can('nesting'))) {
    const limit = `cannot ask here for ${anchor === 'whole' ? 'a whole value' : 'the start of a value'}`;
    return at.widenTo(() => fitTerm({ ...written, anchor: undefined }, at), limit, `${at.show(term)} matches anywhere in one`);
  }
  if (stopWords && words.length > 1 && !at.target.table.terms.stopWords) return withStopWords(term, stopWords, at);
  return step(term, stopWords && words.length > 1 ? at.with({ skipsStopWords: true }) : at, MOST_VARIANTS);
}

/** What was written may hold more than the words, as a heading holds its subheadings. */
function signBetween([, ...later]: WordPattern[], written: string): string | undefined {
  const isLater = (text: string): boolean => later.some((word) => word.kind === 'wildcard' || word.text === fold(text));
  return later.length > 0 ? [...written.matchAll(INNER_SIGN)].find(([, next]) => isLater(next))?.[0] : undefined;
}

function step(term: Term, place: Fitting, room: number): Query {
  // Scopus's braces miss a phrase that has a hyphen, and cannot stand beside a proximity connector.
  const at = place.place.isNear || (place.widens && term.words.length > 1) ? place.withStyles(({ marks }) => marks !== 'braces') : place;
  const { target } = at;
  const goOn = (variants: Term[], here = at): Query => or(variants.map((variant) => step(variant, here, room / variants.length)));
  const rewriting = { term, at, room, goOn };
  const { words, closable } = term;
  if (styleOf(term, target)) return checkedReading(term, at);
  const fuzzy = words.findIndex(({ kind }) => kind === 'fuzzy');
  const obstacle = firstObstacle(words, target.table.terms);
  const isHeld = target.styles.some((style) => canHold(style, words, target));
  if (closable.includes(true)) return spelledJoints(rewriting, canClose(term, target) && isHeld && !obstacle);
  if (fuzzy >= 0 && !at.can('fuzzy')) return fitFuzzy(rewriting, fuzzy);
  if (!isHeld && words.length > 1 && words.every(hasLetters)) return chained(rewriting);
  if (obstacle) return fitGap(rewriting, obstacle);
  return isHeld ? fitForms(rewriting) : withoutWord(rewriting, 0, 'cannot write that wildcard');
}

/** Lists the ways in which the target reads more into a term than is written. */
function checkedReading(term: Term, at: Fitting): Query {
  const { words, closable } = term;
  const { noiseWords, stopWords } = at.target.table.terms;
  const last = words.at(-1)!;
  if (noiseWords) return withNoiseWords(term, noiseWords, at);
  if (words.length === 1) return term;
  if (stopWords && !at.place.skipsStopWords) {
    return at.widenTo(term, 'passes over stop words in a phrase', 'phrases also match with such words inside');
  }
  if (at.place.addsInitials && last.kind === 'word' && last.text.length <= 2) {
    return at.widenTo(term, 'adds further initials to a name', `${at.show(term)} finds those too`);
  }
  const closesLetters = at.can('nesting') && words.some((word, i) => i > 0 && !closable[i - 1] && isLetter(word) && isLetter(words[i - 1]));
  return closesLetters ? at.widenTo(term, 'closes up single letters in a phrase', `${at.show(term)} also finds them as one word`) : term;
}

function withNoiseWords(term: Term, noiseWords: readonly string[], at: Fitting): Query {
  const isNoise = (word: WordPattern): boolean => word.kind === 'word' && noiseWords.includes(word.text);
  const { words } = term;
  if (!words.some(isNoise)) return term;
  const limit = `does not index \`${words.flatMap((word) => (word.kind === 'word' && isNoise(word) ? [word.text] : []))[0]}\``;
  if (words.every((word) => isNoise(word) || !hasLetters(word))) return at.drop(limit, at.show(term));
  // The database would trim such a word from the edge, and a distance would then count from the wrong place.
  const kept = at.place.isNear
    ? withWords(term, words.map((word, i) => (isNoise(word) && (i === 0 || i === words.length - 1) ? ANY_WORD : word)))
    : term;
  return at.widenTo(kept, limit, `any word may take its place in ${at.show(term)}`);
}

/** A phrase that passes over stop words, for a target that does not. */
function withStopWords(term: Term, stopWords: readonly string[], at: Fitting): Query {
  const limit = 'does not pass over stop words in a phrase';
  const telling = term.words.filter((word) => word.kind !== 'word' || !stopWords.includes(word.text));
  if (!at.widens || term.closable.includes(true)) {
    if (at.widens) at.list('narrower', limit, `${at.show(term)} matches only as it is written`);
    else at.broader(limit, `${at.show(term)} matches only as it is written`);
    const asWritten = step(term, at, MOST_VARIANTS);
    return at.place.isNear && telling.length < term.words.length ? unplaced(asWritten) : asWritten;
  }
  at.broader(limit, `up to ${LONGEST_STOP_RUN} words of any kind may stand between those of ${at.show(term)}`);
  const parts = (telling.length > 0 ? telling : term.words).map((word) => step(withWords(term, [word]), at, MOST_VARIANTS));
  return parts.reduce((head, next) => join({ ...NEIGHBOURS, distance: LONGEST_STOP_RUN + 1 }, head, next, at));
}
