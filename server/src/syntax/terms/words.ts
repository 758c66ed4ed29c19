/** The words of a term or phrase, as the normaliser would split them in a document. */
import type { Gap, Term, WordPattern } from '../../query/model';
import { canJoin, classAt, COMBINING, fold, isPossessiveAt, isSingleLetter, WORD_BY_ITSELF, wordEnd } from '../../text/characters';
import { DecodedText } from '../../text/decoded-text';
import { matchAt } from './patterns';

export type Words = Pick<Term, 'words' | 'closable'>;
type Piece = string | Gap;
/** The wildcard that starts at `at`, if one does. */
export type WildcardAt = (text: string, at: number) => { length: number; gap: Gap } | undefined;

const WILDCARD = /\*\{(\d{1,4})\}|\*+(?!\{)|[*!?]/y;
const FUZZY_END = /~([\d.]*\d)?(?=[.,;]?$)/;
const MOST_EDITS = 2;

/** The words, or a message about a mistake in them. */
export function readWords(written: string, exact: boolean): Words | string {
  const { text } = new DecodedText(written);
  if (/\*\{(?![1-9]\d{0,3}\})/.test(text)) return 'Write `*{n}` with a number from 1, as in `colo*{1}r`.';
  const parts = text.split(/\s+/).map((part) => readPart(part, exact || part[0] === '#'));
  return parts.find((part) => typeof part === 'string') ?? joinParts(parts as Words[]);
}

/** The words of parts that spaces separate. */
export function joinParts(parts: Words[]): Words {
  const words: WordPattern[] = [];
  const closable: boolean[] = [];
  for (const found of parts) {
    found.words.forEach((word, i) => {
      const previous = words.at(-1);
      if (previous) closable.push(i > 0 ? found.closable[i - 1] : isLetter(previous) && isLetter(word));
      words.push(word);
    });
  }
  return { words, closable };
}

/** Reads a run of characters without spaces. */
function readPart(part: string, exact: boolean): Words | string {
  const fuzzy = FUZZY_END.exec(part);
  if (!fuzzy || fuzzy.index === 0) return splitPart(part, exact);
  const edits = Number(fuzzy[1] ?? 1);
  if (!Number.isInteger(edits) || edits < 1 || edits > MOST_EDITS) return 'Write `~` to allow one edit, or `~2` to allow two.';
  const { words } = splitPart(part.slice(0, fuzzy.index), exact);
  if (words.length !== 1 || words[0].kind !== 'word') return '`~` works on one plain word, without wildcards or punctuation.';
  return { words: [{ kind: 'fuzzy', text: words[0].text, edits }], closable: [] };
}

export function splitPart(part: string, exact: boolean, wildcardAt: WildcardAt = termsWildcardAt): Words {
  const found: Words = { words: [], closable: [] };
  let previous: { pieces: Piece[]; end: number } | undefined;
  for (let at = 0; at < part.length; ) {
    if (isPossessiveAt(part, at) && !wildcardAt(part, at + 2)) {
      const owner = found.words.at(-1);
      if (owner?.kind === 'word' && previous?.end === at) owner.possessive = true;
      at += 2;
      continue;
    }
    const { pieces, end } = piecesAt(part, at, wildcardAt);
    if (pieces.length > 0 && !isIdleWildcard(pieces, at === previous?.end || classAt(part, end) === WORD_BY_ITSELF)) {
      if (previous) found.closable.push(previous.end < at && canJoin(lettersOf(previous.pieces), lettersOf(pieces)));
      const before = found.words.at(-1);
      if (before?.kind === 'word' && /^\d[.,]\d$/.test(part.slice(previous!.end - 1, at + 1))) before.point = part[at - 1];
      found.words.push(
        pieces.length === 1 && typeof pieces[0] === 'string' ? { kind: 'word', text: pieces[0], exact } : { kind: 'wildcard', pieces },
      );
      previous = { pieces, end };
    }
    at = Math.max(end, at + 1);
  }
  return found;
}

/** The letters and wildcards of the word that starts here; none if no word does. */
function piecesAt(text: string, start: number, wildcardAt: WildcardAt): { pieces: Piece[]; end: number } {
  if (classAt(text, start) === WORD_BY_ITSELF) {
    return { pieces: [fold(text.slice(start, wordEnd(text, start)))], end: wordEnd(text, start) };
  }
  const pieces: Piece[] = [];
  let at = start;
  while (classAt(text, at) !== WORD_BY_ITSELF) {
    const wildcard = wildcardAt(text, at);
    const end = wildcard ? at + wildcard.length : wordEnd(text, at);
    if (wildcard) addGap(pieces, wildcard.gap);
    else if (end > at) pieces.push(fold(text.slice(at, end)));
    else if (at === start || classAt(text, at) !== COMBINING) break;
    at = Math.max(end, at + 1);
  }
  return { pieces, end: at };
}

function termsWildcardAt(text: string, at: number): ReturnType<WildcardAt> {
  const found = matchAt(WILDCARD, text, at);
  return found ? { length: found[0].length, gap: gapOf(found) } : undefined;
}

function gapOf([written, most]: RegExpExecArray): Gap {
  if (written === '?') return { least: 1, most: 1 };
  return { least: 0, most: most ? Number(most) : written.length > 1 ? written.length : Infinity };
}

function addGap(pieces: Piece[], gap: Gap): void {
  const last = pieces.at(-1);
  if (typeof last === 'object' && last.digits === gap.digits) {
    pieces[pieces.length - 1] = { ...gap, least: last.least + gap.least, most: last.most + gap.most };
  } else {
    pieces.push(gap);
  }
}

/** A Chinese or Japanese character is a whole word, so a `*` beside it must not ask for one more word. */
function isIdleWildcard([first, second]: Piece[], isBesideIdeograph: boolean): boolean {
  return isBesideIdeograph && second === undefined && typeof first === 'object' && first.least === 0;
}

function lettersOf(pieces: Piece[]): string {
  return pieces.filter((piece) => typeof piece === 'string').join('');
}

export function isLetter(word: WordPattern): boolean {
  return word.kind === 'word' && isSingleLetter(word.text);
}

export function hasLetters(word: WordPattern): boolean {
  return word.kind !== 'wildcard' || lettersOf(word.pieces) !== '';
}
