import { radixSorted } from './radix-sort';
import { scratch } from './scratch';

/** Matches, each from its first slot to its last. They are never changed once made. */
export interface Spans {
  starts: Int32Array;
  /** The very same array as `starts` where every span is one slot. */
  ends: Int32Array;
  /** 1 for the span of a proximity group, 0 for that of a term or phrase. Undefined if all are 0. */
  groups: Int32Array | undefined;
  /** Whether `starts` ascend. */
  isSorted: boolean;
}

export const spansOf = (starts: Int32Array, ends: Int32Array, groups: Int32Array | undefined, isSorted: boolean): Spans => ({
  starts, ends, groups, isSorted,
});
export const slotSpans = (slots: Int32Array, isSorted: boolean): Spans => spansOf(slots, slots, undefined, isSorted);
export const NO_SPANS = slotSpans(new Int32Array(0), true);

/** The spans at some indexes, whose starts are known. */
function pick({ starts, ends, groups }: Spans, indexes: Int32Array, pickedStarts: Int32Array, isSorted: boolean): Spans {
  return spansOf(pickedStarts, ends === starts ? pickedStarts : gather(ends, indexes), groups && gather(groups, indexes), isSorted);
}

function gather(column: Int32Array, indexes: Int32Array): Int32Array {
  const picked = scratch(indexes.length);
  for (let index = 0; index < indexes.length; index++) picked[index] = column[indexes[index]];
  return picked;
}

export function filter(spans: Spans, keeps: (start: number, end: number, index: number) => boolean): Spans {
  const { starts, ends } = spans;
  const indexes = scratch(starts.length);
  let count = 0;
  for (let index = 0; index < starts.length; index++) if (keeps(starts[index], ends[index], index)) indexes[count++] = index;
  const kept = indexes.subarray(0, count);
  return count === starts.length ? spans : pick(spans, kept, gather(starts, kept), spans.isSorted);
}

export function union(all: Spans[]): Spans {
  const parts = all.filter((spans) => spans.starts.length > 0);
  if (parts.length <= 1) return parts[0] ?? NO_SPANS;
  const join = (columnOf: (spans: Spans) => Int32Array | undefined): Int32Array => {
    const joined = scratch(parts.reduce((count, spans) => count + spans.starts.length, 0));
    let at = 0;
    for (const spans of parts) {
      const column = columnOf(spans);
      if (column) joined.set(column, at);
      else joined.fill(0, at, at + spans.starts.length);
      at += spans.starts.length;
    }
    return joined;
  };
  const starts = join((spans) => spans.starts);
  const ends = parts.every((spans) => spans.ends === spans.starts) ? starts : join((spans) => spans.ends);
  return spansOf(starts, ends, parts.some((spans) => spans.groups) ? join((spans) => spans.groups) : undefined, false);
}

export function sorted(spans: Spans): Spans {
  const { starts } = spans;
  if (spans.isSorted || starts.length < 2) return spans;
  const { keys, order } = radixSorted(starts);
  return pick(spans, order, keys, true);
}

/** The same spans on an axis that runs backwards from `last`. */
export function mirrored({ starts, ends, groups }: Spans, last: number): Spans {
  const flip = (column: Int32Array): Int32Array => {
    const flipped = scratch(column.length);
    for (let index = 0; index < column.length; index++) flipped[index] = last - column[index];
    return flipped;
  };
  const flippedEnds = flip(ends);
  return sorted(spansOf(flippedEnds, starts === ends ? flippedEnds : flip(starts), groups, false));
}
