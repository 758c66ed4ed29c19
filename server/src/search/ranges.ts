import type { Dictionary } from '../index/dictionary';
import type { Bounds } from './plan';

export function isBetween<T>(value: T, { from, to }: Bounds, read: (bound: string) => T): boolean {
  const isAbove = !from || (from.included ? value >= read(from.value) : value > read(from.value));
  return isAbove && (!to || (to.included ? value <= read(to.value) : value < read(to.value)));
}

/** Long runs of digits, such as account numbers, are compared exactly. */
const numberOf = (written: string): number | bigint => (/^\d{16,}$/.test(written) ? BigInt(written) : Number(written));

export function isNumberBetween(written: string, bounds: Bounds): boolean {
  return isBetween(numberOf(written), bounds, numberOf);
}

/** Ascending, like the next. */
export function wordsBetween(dictionary: Dictionary, bounds: Bounds): number[] {
  const { from, to } = bounds;
  const end = to ? dictionary.endOfPrefix(to.value, 0) : dictionary.size;
  return entriesWhere(dictionary, dictionary.seek(from?.value ?? ''), end, (word) => isBetween(word, bounds, String));
}

export function integersBetween(dictionary: Dictionary, bounds: Bounds): number[] {
  return entriesWhere(dictionary, dictionary.seek('0'), dictionary.endOfPrefix('9', 0), (word) =>
    /^\d+$/.test(word) && isNumberBetween(word, bounds));
}

function entriesWhere(dictionary: Dictionary, first: number, end: number, fits: (word: string) => boolean): number[] {
  const found: number[] = [];
  for (let entry = first; entry < end; entry++) if (fits(dictionary.wordAt(entry))) found.push(entry);
  return found;
}
