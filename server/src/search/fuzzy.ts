import type { Dictionary } from '../index/dictionary';

/**
 * The entries within some edits of a word, a swap of neighbours being one. The rows of the distance table
 * are shared between words with a common prefix, and a prefix that is already too far off is skipped whole.
 */
export function fuzzyEntries(dictionary: Pick<Dictionary, 'size' | 'wordAt' | 'endOfPrefix'>, text: string, edits: number): number[] {
  const wanted = [...text];
  const rows = [Array.from({ length: wanted.length + 1 }, (_, index) => index)];
  const found: number[] = [];
  let previous: string[] = [];
  for (let entry = 0; entry < dictionary.size; ) {
    const word = [...dictionary.wordAt(entry)];
    let depth = 0;
    while (depth < rows.length - 1 && word[depth] === previous[depth]) depth++;
    rows.length = depth + 1;
    previous = word;
    let isInReach = true;
    for (; isInReach && depth < word.length; depth++) {
      rows.push(nextRow(rows, wanted, word, depth));
      isInReach = rows[depth + 1].some((distance) => distance <= edits);
    }
    if (isInReach && rows[depth][wanted.length] <= edits) found.push(entry);
    entry = isInReach ? entry + 1 : dictionary.endOfPrefix(word.slice(0, depth).join(''), entry);
  }
  return found;
}

function nextRow(rows: number[][], wanted: string[], word: string[], depth: number): number[] {
  const above = rows[depth];
  const row = [depth + 1];
  for (let at = 0; at < wanted.length; at++) {
    let distance = Math.min(row[at] + 1, above[at + 1] + 1, above[at] + (wanted[at] === word[depth] ? 0 : 1));
    if (at > 0 && depth > 0 && wanted[at] === word[depth - 1] && wanted[at - 1] === word[depth]) {
      distance = Math.min(distance, rows[depth - 1][at - 1] + 1);
    }
    row.push(distance);
  }
  return row;
}
