/** Changes the words of a term in its own text, which keeps its quotes and its dialect's wildcards. */
import type { Range, Term, WordPattern } from '../../query/model';
import { DIALECTS } from '../../syntax/dialects';
import { QUOTES } from '../../syntax/entries';
import { fold } from '../../text/characters';
import type { Written } from './alternatives';
import type { Line } from './places';

export type WrittenTerm = Written<Term>;

/** A run of any dialect's wildcards. */
const SIGNS = String.raw`(?:[*!?$#+=]|(?<=[*$])(?:\{\d+\}|\d+))+`;
const LETTER = String.raw`[\p{L}\p{N}]`;

/** Where each word is in the term's text. Undefined where they cannot be told apart, as in a ligature or an entity. */
export function wordRanges({ node, text }: WrittenTerm): Range[] | undefined {
  const folded = text.replace(/\p{L}/gu, (letter) => (fold(letter).length === letter.length ? fold(letter) : letter));
  const ranges: Range[] = [];
  for (const word of node.words) {
    const pattern = new RegExp(`(?<!${LETTER})${sourceOf(word)}(?!${LETTER})`, 'gu');
    pattern.lastIndex = ranges.at(-1)?.end ?? 0;
    const found = pattern.exec(folded);
    if (!found) return undefined;
    ranges.push({ start: found.index, end: pattern.lastIndex });
  }
  return ranges;
}

function sourceOf(word: WordPattern): string {
  if (word.kind === 'wildcard') return word.pieces.map((piece) => (typeof piece === 'string' ? piece : SIGNS)).join('');
  return word.kind === 'fuzzy' ? String.raw`${word.text}~[\d.]*` : word.text;
}

/** All of a plain word, or what comes before a wildcard that ends the word. */
export function lettersOf(word: WordPattern): string | undefined {
  if (word.kind === 'word') return word.text;
  return word.kind === 'wildcard' && word.pieces.length === 2 && typeof word.pieces[0] === 'string' ? word.pieces[0] : undefined;
}

/** The letters before a wildcard that stands for any ending. */
export function rootOf(word: WordPattern): string | undefined {
  const gap = word.kind === 'wildcard' ? word.pieces.at(-1) : undefined;
  return typeof gap === 'object' && gap.least === 0 && gap.most === Infinity && !gap.digits ? lettersOf(word) : undefined;
}

export function plainWord(text: string): WordPattern {
  return { kind: 'word', text, exact: false };
}

/** The term with `words` in the place of those from `first` to `last`. `write` gives their text from what is there now. */
export function withWords(
  term: WrittenTerm,
  [first, last]: [number, number],
  words: WordPattern[],
  write: (old: string) => string,
): WrittenTerm | undefined {
  const ranges = wordRanges(term);
  if (!ranges) return undefined;
  const [{ node, text }, start, end] = [term, ranges[first].start, ranges[last].end];
  const closable = node.closable.toSpliced(first, last - first, ...words.slice(1).map(() => false));
  return {
    node: { ...node, words: node.words.toSpliced(first, last - first + 1, ...words), closable },
    text: text.slice(0, start) + write(text.slice(start, end)) + text.slice(end),
  };
}

/** The term with other letters in one word. A wildcard at its end stays. Letters with a space make two words. */
export function withLetters(term: WrittenTerm, index: number, letters: string): WrittenTerm | undefined {
  const word = term.node.words[index];
  const texts = letters.split(' ');
  const last: WordPattern = word.kind === 'wildcard'
    ? { ...word, pieces: word.pieces.with(0, texts.at(-1)!) }
    : { ...word, text: texts.at(-1)! };
  return withWords(term, [index, index], [...texts.slice(0, -1).map(plainWord), last], (old) =>
    letters + old.slice(lettersOf(word)!.length));
}

export function withWord(term: WrittenTerm, index: number, word: string): WrittenTerm | undefined {
  return withWords(term, [index, index], [plainWord(word)], () => word);
}

export function inQuotes({ statement }: Line, text: string): string {
  const quote = DIALECTS.get(statement.dialect)?.table?.terms.quote ?? '"';
  return new RegExp(`^=?[${QUOTES}'{]`).test(text) ? text : quote + text + quote;
}

/** A word such as `and`, `near` or `3` needs quotes to be only a word. */
export function safelyWritten(line: Line, { node, text }: WrittenTerm): WrittenTerm {
  const isAmbiguous = /^#?\d+$/.test(text) || DIALECTS.get(line.statement.dialect)?.connectorAt(`${text} `, 0) !== undefined;
  return { node, text: isAmbiguous ? inQuotes(line, text) : text };
}
