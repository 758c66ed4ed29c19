/** The documents of all the segments in one row, since a family can straddle two. */
import { type Bits, copyOf, has, keepOnly, membersOf, newBits, wordsFor } from '../../../index/bits';
import type { Matcher } from '../../../search/matcher';
import type { Plan } from '../../../search/plan';
import { numbersIn } from '../documents/numbers';
import { shortValuesOf } from '../documents/short-values';
import type { Inquiry } from '../inquiry';
import type { Sources } from '../sources';
import { BY_FOLDER, type Groups, groupsOf, setsOf } from './groups';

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
    const heads = this.parts()
      .flatMap(([{ view }, start]) => view.segment.documents.families().map(([number, head]): [number, string] => [start + number, head]));
    return setsOf(heads.filter(([place]) => has(documents, place)));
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
    return groupsOf(named, this.size);
  }

  private parts(): [Matcher, start: number][] {
    return this.inquiry.matchers.map((matcher, index) => [matcher, this.starts[index]]);
  }
}
