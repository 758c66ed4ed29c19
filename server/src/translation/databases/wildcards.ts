/** Which patterns a table's wildcards can spell, and how. */
import type { Gap, WordPattern } from '../../query/model';
import type { TermRules, Wildcard } from '../../syntax/databases/table';
import { hasLetters } from '../../syntax/terms/words';

export type Pieces = (string | Gap)[];

const MOST_NUMBERED = 99;

/** The signs for a gap, one by one. `next` is the piece after it. Undefined if there are none. */
export function signsFor({ least, most, digits }: Gap, next: Pieces[number] | undefined, { wildcards }: TermRules): Wildcard[] | undefined {
  const usable = wildcards.filter(({ onlyAtEnd, numbered }) =>
    next === undefined || !(onlyAtEnd || (numbered && /^\d/.test(String(next)))));
  const signOf = (from: number, to: number): Wildcard | undefined => usable.find((wildcard) => {
    const gap = next === undefined && wildcard.atEnd !== undefined ? wildcard.atEnd : wildcard.gap;
    return gap?.least === from && gap.most === to && gap.digits === digits;
  });
  const optional = most - least;
  const numbered = next === undefined && optional > 0 && optional <= MOST_NUMBERED &&
    !digits && usable.find((wildcard) => wildcard.numbered);
  const tail = numbered
    ? [{ ...numbered, sign: numbered.sign + optional }]
    : optional === Infinity ? [signOf(0, Infinity)] : Array(optional).fill(signOf(0, 1));
  const signs = [...Array(least).fill(signOf(1, 1)), ...tail];
  return signs.includes(undefined) ? undefined : signs;
}

export function spellPieces(pieces: Pieces, rules: TermRules): string {
  return pieces.map(
    (piece, i) => (typeof piece === 'string' ? piece : signsFor(piece, pieces[i + 1], rules)!.map(({ sign }) => sign).join('')),
  ).join('');
}

function lettersIn(word: WordPattern): number {
  return word.kind === 'wildcard'
    ? word.pieces.reduce((sum, piece) => sum + (typeof piece === 'string' ? piece.length : 0), 0)
    : word.text.length;
}

/** A gap that the table cannot spell where it is. `lacks` is how many more characters must come before it. */
export interface Obstacle {
  word: number;
  piece: number;
  isSpelled: boolean;
  lacks: number;
}

export function firstObstacle(words: WordPattern[], rules: TermRules): Obstacle | undefined {
  let isFirst = true;
  for (const [w, word] of words.entries()) {
    if (word.kind !== 'wildcard') continue;
    const { pieces } = word;
    for (const [p, gap] of pieces.entries()) {
      if (typeof gap === 'string') continue;
      if (!hasLetters(word)) {
        if (rules.anyWord && gap.least <= 1 && gap.most === Infinity && !gap.digits && words.some(hasLetters)) continue;
        return { word: w, piece: p, isSpelled: false, lacks: Infinity };
      }
      const signs = signsFor(gap, pieces[p + 1], rules);
      const { shortestRoot } = signs?.[0] ?? rules.wildcards[0];
      const before = words.slice(0, w).reduce((sum, other) => sum + lettersIn(other) + 1, 0) +
        lettersIn({ ...word, pieces: pieces.slice(0, p) });
      const letters = words.reduce((sum, other) => sum + lettersIn(other), 0);
      const lacks = Math.max(
        0, isFirst ? shortestRoot - before : 0, p === 0 ? Math.min(shortestRoot, 1) : 0, (rules.fewestLetters ?? 0) - letters,
      );
      if (!signs || lacks > 0) return { word: w, piece: p, isSpelled: signs !== undefined, lacks };
      isFirst = false;
    }
  }
  return undefined;
}
