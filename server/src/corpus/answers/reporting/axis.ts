/** The documents of all the segments in one row, since a family can straddle two. */
import { add, type Bits, bitsOf, copyOf, has, keepOnly, membersOf, newBits, removeAll, wordsFor } from '../../../index/bits';
import type { Matcher } from '../../../search/matcher';
import type { Plan } from '../../../search/plan';
import { numbersIn } from '../documents/numbers';
import { shortValuesOf } from '../documents/short-values';
import type { Inquiry } from '../inquiry';
import type { Sources } from '../sources';

const BY_FOLDER = 'folder';

export interface Groups {
  names: (string | null)[];
  /** By place on the axis, indexes into `names`. */
  of: number[][];
}

export class Axis {
  /** Where each segment starts. Each is a multiple of 32, so that its bits are copied a word at a time. */
  private readonly starts: number[] = [];
  readonly size: number = 0;

  constructor(private readonly inquiry: Inquiry) {
    for (const { segment } of inquiry.snapshot.views) {
      this.starts.push(this.size);
      this.size += wordsFor(segment.documents.size) * 32;
    }
  }

  async matching(plan: Plan): Promise<Bits> {
    const found = newBits(this.size);
    for (const [matcher, start] of this.parts()) {
      if (this.inquiry.pacer.isDue()) await this.inquiry.pacer.pause();
      found.set(keepOnly(copyOf(matcher.documents(plan)), matcher.view.live), start / 32);
    }
    return found;
  }

  placesOf(ids: string[]): number[] {
    return this.parts().flatMap(([{ view }, start]) => numbersIn(view, ids).map((number) => start + number));
  }

  /** For each set of ids, the places of those that are among the documents, if there are two or more. */
  setsIn(documents: Bits, sets: string[][]): number[][] {
    const places = new Map(this.placesOf(sets.flat()).map((place) => [this.idAt(place), place]));
    return sets
      .map((ids) => ids.flatMap((id) => places.get(id) ?? []).filter((place) => has(documents, place)))
      .filter((members) => members.length > 1);
  }

  idAt(place: number): string {
    const [{ view }, start] = this.parts().findLast((part) => part[1] <= place)!;
    return view.segment.documents.idOf(place - start);
  }

  /** Those with two or more members among the documents. */
  familiesIn(documents: Bits): number[][] {
    const families = new Map<string, number[]>();
    for (const [{ view }, start] of this.parts()) {
      for (const [number, head] of view.segment.documents.families()) {
        if (!has(documents, start + number)) continue;
        if (families.has(head)) families.get(head)!.push(start + number);
        else families.set(head, [start + number]);
      }
    }
    return [...families.values()].filter((members) => members.length > 1);
  }

  /** By the values of a field, or by the first folder in each path that not all the documents share. */
  async groupsIn(documents: Bits, by: string, sources: Sources): Promise<Groups> {
    const named: [place: number, names: string[]][] = [];
    for (const [matcher, start] of this.parts()) {
      const { paths, segment } = matcher.view;
      const wanted = documents.slice(start / 32, start / 32 + wordsFor(segment.documents.size));
      const values = by === BY_FOLDER ? undefined : await shortValuesOf(this.inquiry, sources, matcher, by, wanted);
      for (const number of membersOf(wanted)) {
        const names = values
          ? (values.ofDocument[number] ?? []).map((index) => values.texts[index])
          : paths[segment.documents.files[number]].split('/').slice(0, -1);
        named.push([start + number, names.filter(Boolean)]);
      }
    }
    if (by === BY_FOLDER) {
      const first = named[0]?.[1] ?? [];
      let depth = 0;
      while (depth < first.length && named.every(([, folders]) => folders[depth] === first[depth] && folders.length > depth + 1))
        depth++;
      for (const entry of named) entry[1] = entry[1].slice(depth, depth + 1);
    }
    const names: Groups['names'] = [...new Set(named.flatMap((entry) => entry[1]))].sort(
      new Intl.Collator('en', { numeric: true }).compare,
    );
    if (named.some((entry) => entry[1].length === 0)) names.push(null);
    const indexes = new Map(names.map((name, index) => [name, index]));
    const of = new Array<number[]>(this.size);
    for (const [place, own] of named) of[place] = (own.length > 0 ? own : [null]).map((name) => indexes.get(name)!);
    return { names, of };
  }

  private parts(): [Matcher, start: number][] {
    return this.inquiry.matchers.map((matcher, index) => [matcher, this.starts[index]]);
  }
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
