import type { Term } from './model';

/** A term's folded words, with a `*` for any wildcard. */
export function textOf({ words }: Pick<Term, 'words'>, joint = ' '): string {
  return words.map(
    (word) => (word.kind === 'wildcard' ? word.pieces.map((piece) => (typeof piece === 'string' ? piece : '*')).join('') : word.text),
  ).join(joint);
}
