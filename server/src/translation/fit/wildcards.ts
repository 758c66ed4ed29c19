/** Wildcards and fuzzy words that the target cannot write as they are. */
import type { Gap, Query, WordPattern } from '../../query/model';
import { ANY, ONE } from '../../syntax/databases/tables/parts';
import { type Obstacle, type Pieces, signsFor } from '../databases/wildcards';
import { withWords } from './nodes';
import { withoutWord } from './phrases';
import type { Rewriting } from './terms';

const DIGITS = [...'0123456789'];
export const CHARACTERS = [...'abcdefghijklmnopqrstuvwxyz', ...DIGITS];
/** A gap of more lengths than this is not written once for each. */
const MOST_LENGTHS = 8;

/** Joins what stands side by side. Without a gap it is a word, which has no other forms, as the pattern had none. */
export function wordOf(pieces: Pieces): WordPattern {
  const joined: Pieces = [];
  for (const piece of pieces.filter((each) => (typeof each === 'string' ? each !== '' : each.most > 0))) {
    const last = joined.at(-1);
    if (typeof piece === 'string' && typeof last === 'string') joined[joined.length - 1] = last + piece;
    else if (typeof piece === 'object' && typeof last === 'object' && piece.digits === last.digits) {
      joined[joined.length - 1] = { ...last, least: last.least + piece.least, most: last.most + piece.most };
    } else joined.push(piece);
  }
  return joined.length === 1 && typeof joined[0] === 'string'
    ? { kind: 'word', text: joined[0], exact: true }
    : { kind: 'wildcard', pieces: joined };
}

export function fitGap(rewriting: Rewriting, { word, piece, isSpelled, lacks }: Obstacle): Query {
  const { term, at, room, goOn } = rewriting;
  const rules = at.target.table.terms;
  const { pieces } = term.words[word] as Extract<WordPattern, { kind: 'wildcard' }>;
  const gap = pieces[piece] as Gap;
  const { least, most } = gap;
  const canSpell = (other: Gap): boolean => other.most === 0 || signsFor(other, pieces[piece + 1], rules) !== undefined;
  const withEach = (fillings: Pieces[], rest = pieces.slice(piece + 1)): Query =>
    goOn(fillings.map((filling) => withWords(term, term.words.with(word, wordOf([...pieces.slice(0, piece), ...filling, ...rest])))));
  const shortest = rules.fewestLetters
    ? `${rules.fewestLetters} letters in a term with a wildcard`
    : `${charactersBefore(rewriting)} before a wildcard`;
  const limit = lacks === Infinity
    ? 'has no wildcard for a whole word'
    : lacks > 0 ? `needs ${shortest}` : `has no wildcard for ${describeGap(gap)} in that place`;
  if (lacks === Infinity) return withoutWord(rewriting, word, limit);

  const lengths = most - least < MOST_LENGTHS
    ? Array.from({ length: most - least + 1 }, (_, i) => ({ ...gap, least: least + i, most: least + i }))
    : [];
  if (!isSpelled && lacks === 0 && lengths.length > 1 && lengths.length <= room && lengths.every(canSpell)) {
    return withEach(lengths.map((each) => [each]));
  }

  const characters = gap.digits ? DIGITS : CHARACTERS;
  const rest = { ...gap, least: Math.max(0, least - 1), most: most - 1 };
  const isWorthSpelling = lacks > 0
    ? most === 1 || (lacks === 1 && (canSpell(rest) || (at.widens && canSpell(ANY))))
    : most === 1 && (gap.digits || !at.widens);
  if (isWorthSpelling && characters.length < room) {
    if (!gap.digits) {
      at.list(
        'note',
        limit,
        `${at.show(term)} is written once for each letter from a to z, and each digit, in that place. You can remove those that make no word`,
      );
    }
    return withEach([...(least === 0 ? [[]] : []), ...characters.map((character) => [character, rest])]);
  }
  if (!at.widens) {
    const fewest = lacks === 0 && canSpell({ ...gap, most: least }) ? [{ ...gap, most: least }] : least === 0 ? [] : undefined;
    if (!fewest) return withoutWord(rewriting, word, limit);
    at.broader(limit, `only the shortest forms of ${at.show(term)} are searched`);
    return withEach([fewest]);
  }
  if (lacks > 0) return withoutWord(rewriting, word, limit);
  const wider = [{ least, most }, { least: 0, most }, { least, most: Infinity }, ANY].find(canSpell);
  at.broader(limit, `${at.show(term)} takes ${wider ? describeGap(wider) : 'any ending'} there`);
  return wider ? withEach([[wider]]) : withEach([[ANY]], []);
}

function charactersBefore({ at }: Rewriting): string {
  const { shortestRoot } = at.target.table.terms.wildcards[0];
  return shortestRoot > 1 ? `${shortestRoot} characters` : 'a letter';
}

function describeGap({ least, most, digits }: Gap): string {
  const noun = (count: number): string => `${count} ${digits ? 'digit' : 'character'}${count === 1 ? '' : 's'}`;
  if (most === Infinity) return least === 0 ? 'any run of characters' : `${noun(least)} or more`;
  return least === most ? `exactly ${noun(most)}` : least === 0 ? `up to ${noun(most)}` : `${least} to ${noun(most)}`;
}

/** One edit is a character changed, added or left out, or two neighbours swapped. */
export function fitFuzzy(rewriting: Rewriting, index: number): Query {
  const { term, at, room, goOn } = rewriting;
  const { text, edits } = term.words[index] as Extract<WordPattern, { kind: 'fuzzy' }>;
  const limit = 'has no search for misspellings';
  const withEach = (words: WordPattern[]): Query => goOn(words.map((word) => withWords(term, term.words.with(index, word))));
  if (!at.widens) {
    at.broader(limit, `only the spelling in ${at.show(term)} is searched`);
    return withEach([wordOf([text])]);
  }
  const letters = [...text];
  if (edits > 1 || letters.length < 2 || 4 * letters.length > room) return withoutWord(rewriting, index, limit);
  const edited = (from: number, count: number, ...middle: Pieces): WordPattern =>
    wordOf([letters.slice(0, from).join(''), ...middle, letters.slice(from + count).join('')]);
  return withEach([
    edited(letters.length, 0, ONE),
    ...letters.flatMap((letter, i) => [
      edited(i, 0, ONE), edited(i, 1, ONE), edited(i, 1), ...(i > 0 ? [edited(i - 1, 2, letter, letters[i - 1])] : []),
    ]),
  ]);
}
