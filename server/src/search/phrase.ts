/** Matches the words of a term in a row, from its rarest word outwards. */
import type { Zone } from '../index/packed-list';
import type { Segment } from '../index/segment';
import { IntList } from '../text/int-list';
import { widthOf } from '../text/vocabulary';
import type { EntrySet } from './entries';
import { scratch, trim } from './scratch';
import { NO_SPANS, slotSpans, sorted, type Spans, spansOf, union } from './spans';
import { zoneAround } from './zones';

/** A `Step` of a term in one segment. */
export interface EntryStep {
  from: number;
  to: number;
  entries: EntrySet;
}

/** Each occurrence that starts in the zone. */
export function wordSpans(
  { postings, dictionary }: Segment,
  { plain, extras, occurrences, width }: EntrySet,
  zone: Zone | undefined,
): Spans {
  if (occurrences === 0) return NO_SPANS;
  const slots = scratch(occurrences);
  let count = 0;
  for (const entry of plain) count = postings.readSlots(entry, zone, slots, count);
  const bounds = [count];
  for (const entry of extras) bounds.push((count = postings.readSlots(entry, zone, slots, count)));
  const [starts, isSorted] = [trim(slots, count), plain.length + extras.length === 1];
  if (width === 1 || count === bounds[0]) return slotSpans(starts, isSorted);
  const ends = scratch(count);
  ends.set(starts);
  extras.forEach((entry, index) => {
    for (let at = bounds[index]; at < bounds[index + 1]; at++) ends[at] += widthOf(dictionary.kinds[entry]) - 1;
  });
  return spansOf(starts, ends, undefined, isSorted);
}

/** For each word of the term, the occurrences of all the steps that cover it. */
export function occurrencesByWord(length: number, steps: EntryStep[]): number[] {
  const occurrences = new Array<number>(length).fill(0);
  for (const { from, to, entries } of steps) for (let word = from; word < to; word++) occurrences[word] += entries.occurrences;
  return occurrences;
}

export type Direction = 'after' | 'before';
/** Gives the spans, each also made longer by whatever may stand between two words of the phrase. */
export type Filler = (spans: Spans, side: Direction) => Spans;

export function phraseSpans(
  segment: Segment,
  length: number,
  allSteps: EntryStep[],
  zone: Zone | undefined,
  fill: Filler = (spans) => spans,
): Spans {
  const steps = allSteps.filter((step) => step.entries.occurrences > 0);
  const rarest = occurrencesByWord(length, steps).reduce((best, count, word, counts) => (count < counts[best] ? word : best), 0);
  const anchors = steps.filter(({ from, to }) => from <= rarest && rarest < to);

  // By the number of words matched on that side of the term.
  const leftwards = new Map<number, Spans[]>();
  const arrive = (matches: Map<number, Spans[]>, word: number, spans: Spans): unknown =>
    matches.get(word)?.push(spans) ?? matches.set(word, [spans]);
  for (const anchor of anchors) {
    const rightwards = new Map([[anchor.to, [wordSpans(segment, anchor.entries, zone)]]]);
    for (const { from, to, entries } of steps) {
      if (rightwards.has(from)) arrive(rightwards, to, extend(segment, fill(union(rightwards.get(from)!), 'after'), entries, 'after'));
    }
    arrive(leftwards, anchor.from, union(rightwards.get(length) ?? []));
  }
  for (const { from, to, entries } of steps.toSorted((a, b) => b.to - a.to)) {
    if (leftwards.has(to)) arrive(leftwards, from, extend(segment, fill(union(leftwards.get(to)!), 'before'), entries, 'before'));
  }
  return union(leftwards.get(0) ?? []);
}

/** The spans made longer by a word directly on one side. Flows are parted by an empty slot, so none is crossed. */
function extend(segment: Segment, unsorted: Spans, entries: EntrySet, side: Direction): Spans {
  if (unsorted.starts.length === 0) return NO_SPANS;
  const { starts, ends } = unsorted;
  const zone = side === 'after' ? zoneAround(segment, ends, 1, ends, 1) : zoneAround(segment, starts, -entries.width, starts, -1);
  const words = wordSpans(segment, entries, zone);
  return side === 'after' ? adjoin(unsorted, sorted(words)) : adjoin(words, sorted(unsorted));
}

/** The distinct spans made of one from `heads` and one from the sorted `tails` that starts right after it. */
function adjoin(unsortedHeads: Spans, tails: Spans): Spans {
  // Swapping the columns sorts the heads by their ends.
  const isByEnd = unsortedHeads.isSorted && unsortedHeads.ends.every((end, index, ends) => index === 0 || ends[index - 1] <= end);
  const { starts: headEnds, ends: headStarts } = sorted(spansOf(unsortedHeads.ends, unsortedHeads.starts, undefined, isByEnd));
  const [starts, ends] = [new IntList(), new IntList()];
  let isSorted = true;
  for (let head = 0, firstTail = 0, firstOfJoint = 0; head < headEnds.length; head++) {
    const next = headEnds[head] + 1;
    if (head > 0 && headEnds[head - 1] + 1 !== next) firstOfJoint = starts.length;
    while (firstTail < tails.starts.length && tails.starts[firstTail] < next) firstTail++;
    for (let tail = firstTail; tail < tails.starts.length && tails.starts[tail] === next; tail++) {
      // A joined word and its parts can both fit, and repeats would double with each word.
      let same = firstOfJoint;
      while (same < starts.length && (starts.items[same] !== headStarts[head] || ends.items[same] !== tails.ends[tail])) same++;
      if (same < starts.length) continue;
      isSorted &&= same === 0 || starts.items[same - 1] <= headStarts[head];
      starts.push(headStarts[head]);
      ends.push(tails.ends[tail]);
    }
  }
  return spansOf(starts.view(), ends.view(), undefined, isSorted);
}
