/** Zones around spans. A zone may hold too much, and is quicker to make for it. */
import { addRange, type Bits } from '../index/bits';
import type { Zone } from '../index/packed-list';
import type { Segment } from '../index/segment';
import type { Proximity } from '../query/model';
import { reachOf, slotsInReach, unitStartsOf } from './reach';
import { scratchBits } from './scratch';
import type { Spans } from './spans';
import { addShortUnits, unitsAround } from './unit-zones';

/** Coarse cells are quick to clear and to look through, and stay in the processor's cache, but let more through. */
const CELLS_A_SPAN_SHIFT = 10;
const COARSEST_SHIFT = 10;

export function emptyZone({ slots }: Segment, shift: number): Zone {
  return { cells: scratchBits((slots >> shift) + 1), shift };
}

/** What is in reach of the spans, and `margin` slots more. */
export function zoneInReach(segment: Segment, { starts, ends }: Spans, proximity: Proximity, margin: number): Zone {
  const { unit, distance, stopWords } = proximity;
  if (unit !== 'word') {
    const { outline } = unitStartsOf(segment, unit);
    const zone = zoneFor(segment, starts.length, 2 ** outline.shift);
    const isQuick = starts === ends && distance === 0 && margin === 0 && zone.shift === outline.shift;
    const rest = isQuick ? addShortUnits(zone, outline.cells, starts) : undefined;
    const [firsts, lasts] = unitsAround(outline, rest ?? starts, rest ?? ends, distance + 1);
    return addAround(zone, firsts, -margin, lasts, margin);
  }
  if (stopWords) {
    const reach = reachOf(segment, proximity);
    return zoneAround(segment, starts.map((start) => reach.before(start)), -margin, ends.map((end) => reach.after(end)), margin);
  }
  const slots = Math.min(slotsInReach(segment, distance) + margin, segment.slots);
  return zoneAround(segment, starts, -slots, ends, slots);
}

/** From each of `firsts` plus `from` to the same one of `lasts` plus `to`. */
export function zoneAround(segment: Segment, firsts: Int32Array, from: number, lasts: Int32Array, to: number): Zone {
  return addAround(zoneFor(segment, firsts.length, Math.min(to - from + 1, 64)), firsts, from, lasts, to);
}

function zoneFor(segment: Segment, spans: number, leastCell: number): Zone {
  const shift = Math.min(COARSEST_SHIFT, Math.clz32(spans) - Math.clz32(segment.slots) - CELLS_A_SPAN_SHIFT);
  return emptyZone(segment, Math.max(shift, 32 - Math.clz32(leastCell - 1)));
}

/** Four at a time, as in `addEach`. At the end the last is added again, which does no harm. */
function addAround(zone: Zone, firsts: Int32Array, from: number, lasts: Int32Array, to: number): Zone {
  const { cells, shift } = zone;
  const wide = new WideRanges(cells);
  const last = firsts.length - 1;
  for (let one = 0; one <= last; one = (one + 4) | 0) {
    const two = Math.min((one + 1) | 0, last);
    const three = Math.min((one + 2) | 0, last);
    const four = Math.min((one + 3) | 0, last);
    const firstOne = firsts[one], firstTwo = firsts[two], firstThree = firsts[three], firstFour = firsts[four];
    const lastOne = lasts[one], lastTwo = lasts[two], lastThree = lasts[three], lastFour = lasts[four];
    addCells(cells, (firstOne + from) >> shift, (lastOne + to) >> shift, wide);
    addCells(cells, (firstTwo + from) >> shift, (lastTwo + to) >> shift, wide);
    addCells(cells, (firstThree + from) >> shift, (lastThree + to) >> shift, wide);
    addCells(cells, (firstFour + from) >> shift, (lastFour + to) >> shift, wide);
  }
  return zone;
}

function addCells(cells: Bits, first: number, last: number, wide: WideRanges): void {
  const word = first >> 5;
  if (word === last >> 5 && word >>> 0 < cells.length) cells[word] |= ((2 << last) - (1 << first)) | 0;
  else wide.add(first, last);
}

/** Adds the ranges that leave one word of the set. Long ones overlap, and adding each one whole would be quadratic. */
class WideRanges {
  private first = 0;
  private last = -1;

  constructor(private readonly cells: Bits) {}

  add(from: number, to: number): void {
    let first = Math.max(from, 0);
    const last = Math.min(to, this.cells.length * 32 - 1);
    if (first < this.first || first > this.last) {
      this.first = first;
      this.last = last;
    } else {
      first = this.last;
      this.last = Math.max(this.last, last);
    }
    if (first <= last) addRange(this.cells, first, last);
  }
}
