/** Regular expressions in Lucene's syntax. The cluster refuses one that makes a large automaton, so these stay plain. */
import { unchangedPartOf } from '../../search/entries';
import type { Gap } from '../../query/model';
import type { Bounds, Pattern } from '../../search/plan';
import { ON_REQUEST_SIGN, SIGNS, WIDTH_SIGN } from './tokens';

const CHARACTER = `[^${SIGNS}]`;
const ANY_RUN = `${CHARACTER}*`;
/** The most characters of a word, and pieces of a pattern, that an expression spells out. */
export const MOST_SPELLED = 60;
const MOST_PIECES = 8;
const MOST_EDITED = 6;

const escaped = (text: string): string => text.replace(/[^\p{L}\p{N}\p{M}]/gu, '\\$&');
const beginning = (text: string): string => escaped([...text].slice(0, MOST_SPELLED).join(''));
const spelled = (text: string): string => (text.length > MOST_SPELLED ? beginning(text) + ANY_RUN : escaped(text));
const run = (least: number, most: number): string => (most > MOST_SPELLED ? ANY_RUN : `${CHARACTER}{${Math.max(least, 0)},${most}}`);

/** Fits the vocabulary's token for each word that fits a pattern, and perhaps more. */
export function candidatesFor(patterns: readonly Pattern[]): string {
  return `${ON_REQUEST_SIGN}?(${patterns.map(wordsLike).join('|')})(${WIDTH_SIGN}[0-9]+)?`;
}

export function wordsLike(pattern: Pattern): string {
  switch (pattern.kind) {
    case 'word':
      return spelled(pattern.text);
    case 'stem':
      return beginning(unchangedPartOf(pattern.text)) + ANY_RUN;
    case 'wildcard':
      return wildcardLike(pattern.pieces);
    case 'fuzzy':
      return nearlyLike([...pattern.text], pattern.edits);
    case 'words':
      return rangeLike(pattern);
    case 'integers':
      return /^\d{1,15}$/.test(pattern.to?.value ?? '') ? `0*[0-9]{1,${pattern.to!.value.length}}` : '[0-9]+';
  }
}

/** Counting characters after a gap of unknown length is what makes an automaton grow, so that is left to our own test. */
function wildcardLike(pieces: (string | Gap)[]): string {
  let isPlaced = true;
  const written = pieces.slice(0, MOST_PIECES).map((piece) => {
    if (typeof piece === 'string') return spelled(piece);
    const gap = isPlaced ? run(piece.least, piece.most) : ANY_RUN;
    isPlaced &&= piece.least === piece.most;
    return gap;
  });
  return written.join('') + (pieces.length > MOST_PIECES ? ANY_RUN : '');
}

/** A word within some edits of another has a beginning within as many of the other's. */
function nearlyLike(characters: string[], edits: number): string {
  const { length } = characters;
  if (edits > 2) return run(length - edits, length + edits);
  return edited(characters.slice(0, MOST_EDITED).map(escaped), edits) + (length > MOST_EDITED ? ANY_RUN : '');
}

/** The first character is kept, changed or dropped, put after a new one, or swapped with the next. */
function edited(characters: string[], edits: number): string {
  const [first, second] = characters;
  if (edits === 0) return `(${characters.join('')})`;
  if (first === undefined) return `.{0,${edits}}`;
  const ways = [
    first + edited(characters.slice(1), edits), `.?${edited(characters.slice(1), edits - 1)}`,
    `.${edited(characters, edits - 1)}`,
  ];
  return `(${[...ways, ...(second ? [second + first + edited(characters.slice(2), edits - 1)] : [])].join('|')})`;
}

function rangeLike({ from, to }: Bounds): string {
  const [low, high] = [from, to].map((bound) => /^[a-z\d]*/.exec(bound?.value ?? '')![0].slice(0, MOST_SPELLED));
  let shared = 0;
  while (shared < low.length && low[shared] === high[shared]) shared++;
  const [first = '0', last] = [low[shared], high[shared]];
  return low.slice(0, shared) + (last >= first ? `([${first}-${last}]${ANY_RUN})?` : ANY_RUN);
}

/** For a range. Lucene reads no range after an escaped character, and no neighbour of a token's character needs escaping there. */
const neighbourOf = (character: string, step: number): string => String.fromCodePoint(character.codePointAt(0)! + step);

/** Fits whatever does not sort before the beginning of the token. */
export function notBefore(token: string): string {
  return [...token].slice(0, MOST_SPELLED).reduceRight((rest, character) => {
    const next = neighbourOf(character, 1);
    return `(${escaped(character)}${rest}|[${next}-\u{10ffff}].*)`;
  }, '.*');
}

/** Fits all that `notBefore` does not. */
function before(token: string): string {
  return [...token].slice(0, MOST_SPELLED).reduceRight((rest, character) => {
    const earlier = neighbourOf(character, -1);
    return `(${rest && `${escaped(character)}${rest}|`}[!-${earlier}].*)?`;
  }, '');
}

/** Parts an expression into several, each of which fits at most `size` of its sorted words. */
export function inRanges(expression: string, words: readonly string[], size: number): string[] {
  const cuts = words.filter((_, index) => index > 0 && index % size === 0);
  const bounds = [undefined, ...cuts].map((from, part) => [from && notBefore(from), cuts[part] && before(cuts[part])].filter(Boolean));
  return bounds.map((limits) => [`(${expression})`, ...limits].join('&'));
}

/** Fits just these tokens, which are sorted and distinct. Shared beginnings are written once. */
export function exactly(tokens: readonly string[], from = 0): string {
  const branches: string[] = [];
  for (let first = Number(tokens[0].length === from), end = first; first < tokens.length; first = end) {
    const character = String.fromCodePoint(tokens[first].codePointAt(from)!);
    while (tokens[end]?.startsWith(character, from)) end++;
    const isAlone = end === first + 1;
    branches.push(
      isAlone ? escaped(tokens[first].slice(from)) : escaped(character) + exactly(tokens.slice(first, end), from + character.length),
    );
  }
  const mayEnd = tokens[0].length === from;
  return branches.length > 1 || mayEnd ? `(${branches.join('|')})${mayEnd ? '?' : ''}` : branches[0];
}
