/** Sets of documents, by their places in some numbering. */
import { add, type Bits, bitsOf, copyOf, has, membersOf, newBits, removeAll } from '../../../index/bits';

export const BY_FOLDER = 'folder';

export interface Groups {
  names: (string | null)[];
  /** By place, indexes into `names`. */
  of: number[][];
}

/** Each once, and that of the documents in no group last. */
export function inOrder(names: Groups['names']): Groups['names'] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...new Set(names)].sort((a, b) => (a === null ? 1 : b === null ? -1 : compare(a, b)));
}

export function groupsOf(named: [place: number, names: string[]][], size: number): Groups {
  const orNone = (own: string[]): Groups['names'] => (own.length > 0 ? own : [null]);
  const names = inOrder(named.flatMap(([, own]) => orNone(own)));
  const indexes = new Map(names.map((name, index) => [name, index]));
  const of = new Array<number[]>(size);
  for (const [place, own] of named) of[place] = orNone(own).map((name) => indexes.get(name)!);
  return { names, of };
}

/** Gives a function that counts some documents in each group. */
export function sizerOf(groups: Groups | undefined): (documents: Bits) => number[] {
  if (!groups) return () => [];
  // Most documents are in one group, and a flat array is much quicker to read.
  const only = Int32Array.from(groups.of, (own) => (own?.length === 1 ? own[0] : -1));
  return (documents) => {
    const [sizes, members] = [new Int32Array(groups.names.length), membersOf(documents)];
    for (let at = 0; at < members.length; at++) {
      if (only[members[at]] >= 0) sizes[only[members[at]]]++;
      else for (const group of groups.of[members[at]]) sizes[group]++;
    }
    return [...sizes];
  };
}

/** The places that share a key with another. */
export function setsOf(keyed: [place: number, key: string][]): number[][] {
  const sets = new Map<string, number[]>();
  for (const [place, key] of keyed) if (!sets.get(key)?.push(place)) sets.set(key, [place]);
  return [...sets.values()].filter((members) => members.length > 1);
}

/** Gives a function that adds to some documents all that are in a set with one. No document is in two sets. */
export function widener(sets: number[][], size: number): (documents: Bits) => Bits {
  if (sets.length === 0) return (documents) => documents;
  const setOf = new Int32Array(size).fill(-1);
  sets.forEach((members, index) => members.forEach((member) => (setOf[member] = index)));
  return (documents) => {
    const [widened, done] = [copyOf(documents), newBits(sets.length)];
    for (const document of membersOf(documents)) {
      const index = setOf[document];
      if (index < 0 || has(done, index)) continue;
      add(done, index);
      for (const member of sets[index]) add(widened, member);
    }
    return widened;
  };
}

/** Gives a function that puts the first of each set in the place of its other members. */
export function merger(sets: number[][], size: number): (documents: Bits) => Bits {
  if (sets.length === 0) return (documents) => documents;
  const [widened, others] = [widener(sets, size), bitsOf(size, sets.flatMap((members) => members.slice(1)))];
  return (documents) => removeAll(widened(documents), others);
}
