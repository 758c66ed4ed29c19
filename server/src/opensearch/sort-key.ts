/** The cluster sorts by bytes. These keys put texts in the order of an English collator that takes numbers by their value. */
import { fold } from '../text/characters';

/** In the collator's order. All of them come before the digits. */
const PUNCTUATION = '\t\n\r _-‐–—,;:!?.…\'‘’"“”()[]{}§¶@*/\\&#%`^©®°+<=>|~$£€';
const PIECES = /(\d+)|([\p{L}\p{M}]+)|[^]/gu;
const LONGEST = 1000;
/** Codes below those of the letters: the end of a level, then punctuation, then a number's mark. */
const [LEVEL_END, FIRST_MARK, NUMBER] = ['\u0001', 2, '`'];

export function sortKeyOf(whole: string): string {
  const text = whole.slice(0, LONGEST).replace(/\p{Surrogate}/gu, '');
  const letters = text.replace(PIECES, (piece, digits?: string, word?: string) => {
    if (word) return fold(word);
    if (!digits) return PUNCTUATION.includes(piece) ? String.fromCharCode(FIRST_MARK + PUNCTUATION.indexOf(piece)) : `_${piece}`;
    const number = digits.replace(/^0+/, '');
    return `${NUMBER}${String.fromCharCode(0x20 + number.length)}${number}`;
  });
  // Where the letters are the same, accents decide, and then capitals.
  const bare = text.normalize('NFD').replace(/[^\p{L}\p{M}]/gu, '');
  const accents = bare.replace(/\p{L}/gu, '0').replace(/0+$/, '');
  const capitals = bare.replace(/(\p{Lu})|[^]/gu, (_, capital) => (capital ? '1' : '0')).replace(/0+$/, '');
  return [letters, accents, capitals].join(LEVEL_END).slice(0, 4 * LONGEST).replace(/\p{Surrogate}/gu, '');
}
