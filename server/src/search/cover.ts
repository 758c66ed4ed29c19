/** The spans that cover pairs. Listing them all is quadratic, so only those that can matter further up are kept. */
import { IntList } from '../text/int-list';
import { Partners } from './partners';
import { mirroredReach, type Reach } from './reach';
import { scratch } from './scratch';
import { mirrored, type Spans, spansOf } from './spans';
import type { Work } from './work';

/**
 * What the connectors above need of a group's spans. A wider span pairs with all that a narrower one does,
 * unless an order is asked for at that edge, or a term above stands on the edge's very slot.
 */
export interface Demand {
  exactStarts: boolean;
  exactEnds: boolean;
  /** One more than the number of slots that the terms above can stand on. */
  edges: number;
}

export const ANY_SPAN: Demand = { exactStarts: false, exactEnds: false, edges: 1 };
export const EVERY_SPAN: Demand = { exactStarts: true, exactEnds: true, edges: 1 };

/** The sorted spans of a connector's two sides, and its rules. */
export interface Sides {
  left: Spans;
  right: Spans;
  ordered: boolean;
  reach: Reach;
}

export function cover(sides: Sides, { exactStarts, exactEnds, edges }: Demand, lastSlot: number, work: Work): Spans {
  if (exactStarts || !exactEnds) return furthestEnds(sides, exactEnds ? Infinity : edges, work);
  const { left, right, ordered, reach } = sides;
  const backwards = { left: mirrored(right, lastSlot), right: mirrored(left, lastSlot), ordered, reach: mirroredReach(reach, lastSlot) };
  return mirrored(furthestEnds(backwards, edges, work), lastSlot);
}

/** For each start, the `most` furthest ends. */
function furthestEnds({ left, right, ordered, reach }: Sides, most: number, work: Work): Spans {
  const fromLeft = new Partners(left, right, ordered ? 'after' : 'either', reach, work);
  const fromRight = new Partners(right, left, 'either', reach, work);
  const [starts, ends] = [new IntList(), new IntList()];
  const [leftCount, rightCount] = [left.starts.length, ordered ? 0 : right.starts.length];
  for (let leftAt = 0, rightAt = 0; leftAt < leftCount || rightAt < rightCount; ) {
    const start = rightAt === rightCount || (leftAt < leftCount && left.starts[leftAt] < right.starts[rightAt])
      ? left.starts[leftAt]
      : right.starts[rightAt];
    const first = ends.length;
    while (leftAt < leftCount && left.starts[leftAt] === start) addEnds(fromLeft, leftAt++, ends, first, most, work);
    while (rightAt < rightCount && right.starts[rightAt] === start) addEnds(fromRight, rightAt++, ends, first, most, work);
    while (starts.length < ends.length) starts.push(start);
    work.needsSpans(ends.length);
  }
  return spansOf(starts.view(), ends.view(), scratch(ends.length).fill(1), true);
}

/** Keeps `ends` from `first` on distinct, descending, and no more than `most`. */
function addEnds(partners: Partners, index: number, ends: IntList, first: number, most: number, work: Work): void {
  const ownEnd = partners.own.ends[index];
  partners.openLater(index);
  for (let other = partners.take(); other >= 0; other = partners.take()) {
    const isFull = ends.length - first === most;
    const furthest = partners.furthest[other];
    if (isFull && Math.max(ownEnd, furthest) <= ends.items[ends.length - 1]) return;
    const end = Math.max(ownEnd, partners.others.ends[other]);
    let place = ends.length;
    while (place > first && ends.items[place - 1] < end) place--;
    work.triedPairs(ends.length - place);
    if (place - first < most && (place === first || ends.items[place - 1] !== end)) {
      if (!isFull) ends.push(end);
      for (let moved = ends.length - 1; moved > place; moved--) ends.items[moved] = ends.items[moved - 1];
      ends.items[place] = end;
    }
    if (furthest <= ownEnd) return;
  }
}
