/** The sentences or paragraphs around slots, roughly: out to the nearest cells of the outline in which one starts. */
import { type Bits, memberAbove, memberBelow } from '../index/bits';
import type { Zone } from '../index/packed-list';
import { scratch, trim } from './scratch';

/** In cells. */
const LONG_REACH = 64;

/** The first and last slot of the reach of each span, which is so many units on each side. They may lie outside the segment. */
export function unitsAround(
  { cells, shift }: Zone,
  starts: Int32Array,
  ends: Int32Array,
  units: number,
): [firsts: Int32Array, lasts: Int32Array] {
  const [firsts, lasts] = [scratch(starts.length), scratch(starts.length)];
  const lastCell = cells.length * 32 - 1;
  for (let index = 0, first = 0, last = 0, ownFirst = 0, ownLast = 0; index < starts.length; index++) {
    const start = starts[index] >> shift;
    const end = ends[index] >> shift;
    // In a huge paragraph, span after span has the same long reach.
    if (last - first < LONG_REACH || start <= ownFirst || end >= ownLast) {
      first = ownFirst = memberBelow(cells, start);
      last = ownLast = memberAbove(cells, end);
      for (let unit = 1; unit < units && (first > 0 || last < lastCell); unit++) {
        first = memberBelow(cells, Math.max(first, 0));
        last = memberAbove(cells, Math.min(last, lastCell));
      }
    }
    firsts[index] = first << shift;
    lasts[index] = ((last + 1) << shift) - 1;
  }
  return [firsts, lasts];
}

/** Adds each slot's unit if it lies within the 32 cells around the slot, which needs no loop. Returns the other slots. */
export function addShortUnits({ cells, shift }: Zone, outline: Bits, slots: Int32Array): Int32Array {
  const others = scratch(slots.length);
  let count = 0;
  for (let at = 0; at < slots.length; at++) {
    const first = ((slots[at] >> shift) - 16) | 0;
    const word = first >> 5;
    const around = word >= 0 && word + 1 < cells.length ? (outline[word] >>> first) | ((outline[word + 1] << 1) << ~first) : 0;
    const behind = around & 0xffff;
    const ahead = around & (-1 << 17);
    if (behind === 0 || ahead === 0) {
      others[count++] = slots[at];
      continue;
    }
    const unit = (ahead ^ ((ahead - 1) | 0)) & (-1 << ~Math.clz32(behind));
    cells[word] |= unit << first;
    cells[word + 1] |= (unit >>> 1) >> ~first;
  }
  return trim(others, count);
}
