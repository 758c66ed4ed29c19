import { type Bits, bitsOf, membersOf } from '../index/bits';
import { releaseScratch } from './scratch';
import type { Sizes } from './sizes';
import { SpanFinder } from './span-finder';
import { TooMuchWork } from './work';

/** Its message tells the user which limit one document passed. */
export class PastLimit extends Error {}

export type PartSearch = (finder: SpanFinder) => void;

/**
 * Runs a search over some documents, or all. The bound on work is for one document, so a search that passes
 * it is run again on each half. One document that passes it goes to `onTooMuch`, or else ends the search.
 */
export function inParts(sizes: Sizes, documents: Bits | undefined, search: PartSearch, onTooMuch?: (document: number) => void): void {
  const { segment, live } = sizes.view;
  releaseScratch();
  sizes.work.restart();
  try {
    search(new SpanFinder(sizes, documents));
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
    const members = membersOf(documents ?? live);
    if (documents && members.length === 1) {
      if (onTooMuch) return onTooMuch(members[0]);
      throw new PastLimit(
        `${segment.documents.idOf(members[0])} has ${error.message}, which is the limit for one document. Use rarer words or a narrower connector.`,
      );
    }
    const middle = members.length >> 1;
    for (const half of [members.subarray(0, middle), members.subarray(middle)]) {
      if (half.length > 0) inParts(sizes, bitsOf(segment.documents.size, half), search, onTooMuch);
    }
  }
}
