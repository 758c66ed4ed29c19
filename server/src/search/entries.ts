/** From word patterns to the dictionary entries of one segment. No expansion is ever cut short. */
import { stem } from 'porter2';
import type { Dictionary } from '../index/dictionary';
import type { Gap } from '../query/model';
import { wildcardTest } from '../query/wildcard';
import { isExtra, ON_REQUEST, widthOf } from '../text/vocabulary';
import { fuzzyEntries } from './fuzzy';
import type { Pattern, Words } from './plan';
import { integersBetween, wordsBetween } from './ranges';
import type { SegmentView } from './segment-view';
import type { Work } from './work';

export interface EntrySet {
  /** No two of these share a slot. */
  plain: number[];
  /** Other readings of slots, such as joined words. */
  extras: number[];
  occurrences: number;
  /** The most slots that an occurrence covers. */
  width: number;
}

export function entrySetOf(
  { segment: { dictionary, postings }, memory }: SegmentView,
  { patterns, mayOverlap, inAnyField }: Words,
  work: Work,
): EntrySet {
  let entries: number[] = [];
  for (const [key, pattern] of patterns) {
    if (pattern.kind === 'word') {
      for (let entry = dictionary.seek(pattern.text); dictionary.isWord(entry, pattern.text); entry++) entries.push(entry);
    } else if (pattern.kind === 'wildcard' && isPrefix(pattern.pieces)) {
      addWithPrefix(entries, dictionary, pattern.pieces[0] as string);
    } else {
      work.checkCancelled();
      const scanned = memory.scans.get(key) ?? scan(dictionary, pattern);
      memory.scans.set(key, scanned);
      for (const entry of scanned) entries.push(entry);
    }
  }
  if (mayOverlap) entries = [...new Set(entries)];

  const set: EntrySet = { plain: [], extras: [], occurrences: 0, width: 1 };
  for (const entry of entries) {
    const kind = dictionary.kinds[entry];
    if (kind & ON_REQUEST && !inAnyField) continue;
    (isExtra(kind) ? set.extras : set.plain).push(entry);
    set.occurrences += postings.occurrencesOf(entry);
    set.width = Math.max(set.width, widthOf(kind));
  }
  return set;
}

export function isPrefix([head, gap, more]: (string | Gap)[]): boolean {
  return typeof head === 'string' && typeof gap === 'object' && gap.least === 0 &&
    gap.most === Infinity && !gap.digits && more === undefined;
}

/** Ascending. */
function scan(dictionary: Dictionary, pattern: Pattern): number[] {
  if (pattern.kind === 'fuzzy') return fuzzyEntries(dictionary, pattern.text, pattern.edits);
  if (!('text' in pattern || 'pieces' in pattern)) {
    return pattern.kind === 'words' ? wordsBetween(dictionary, pattern) : integersBetween(dictionary, pattern);
  }
  if (pattern.kind !== 'wildcard') {
    return addWithPrefix([], dictionary, unchangedPartOf(pattern.text), (word) => stem(word) === pattern.text);
  }
  const { pieces } = pattern;
  const fits = wildcardTest(pieces);
  if (typeof pieces[0] === 'string') return addWithPrefix([], dictionary, pieces[0], fits);
  const clue = pieces.reduce<string>(
    (longest, piece) => (typeof piece === 'string' && piece.length > longest.length ? piece : longest), '',
  );
  const found: number[] = [];
  for (let entry = dictionary.nextContaining(clue, 0); entry < dictionary.size; entry = dictionary.nextContaining(clue, entry + 1)) {
    if (fits(dictionary.wordAt(entry))) found.push(entry);
  }
  return found;
}

/**
 * What every word with this stem starts with. Porter2 rewrites two letters only for -bility and dying, and one only before
 * these endings.
 */
export function unchangedPartOf(stemmed: string): string {
  return stemmed.replace(/(?<=b)le$|(?<=^.)ie$|(?<=.)[eily]$/, '');
}

function addWithPrefix(found: number[], dictionary: Dictionary, prefix: string, fits?: (word: string) => boolean): number[] {
  const first = dictionary.seek(prefix);
  for (let entry = first, end = dictionary.endOfPrefix(prefix, first); entry < end; entry++) {
    if (!fits || fits(dictionary.wordAt(entry))) found.push(entry);
  }
  return found;
}
