import { add, countOnes, wordsFor } from './bits';
import type { Zone } from './packed-list';

const [FINEST_SHIFT, COARSEST_SHIFT] = [4, 6];

/** Some of a segment's slots, such as those that start a sentence. */
export class Marks {
  /**
   * The cells that hold a mark, each about as long as the gap between two. Unlike the rest, it is small enough to stay in
   * the processor's cache.
   */
  readonly outline: Zone;
  /** For every 32 slots, their bits and the number of marks before them, side by side for one memory read. */
  private readonly rows: Int32Array;

  constructor(
    readonly slots: Int32Array,
    size: number,
  ) {
    const rows = (this.rows = new Int32Array(wordsFor(size + 1) * 2));
    const shift = Math.max(FINEST_SHIFT, Math.min(COARSEST_SHIFT, Math.round(Math.log2(size / (slots.length + 1)))));
    this.outline = { cells: new Int32Array(wordsFor((size >> shift) + 1)), shift };
    for (let index = 0; index < slots.length; index++) {
      rows[(slots[index] >> 5) << 1] |= 1 << slots[index];
      add(this.outline.cells, slots[index] >> shift);
    }
    for (let row = 2; row < rows.length; row += 2) rows[row + 1] = rows[row - 1] + countOnes(rows[row - 2]);
  }

  /** The index of the last mark at or before the slot, or -1. */
  indexAt(slot: number): number {
    const row = (slot >> 5) << 1;
    return (this.rows[row + 1] + countOnes(this.rows[row] << ~slot) - 1) | 0;
  }

  /** Writes `indexAt` of each slot from `first` on, as far as there is room. Returns how many it wrote. */
  indexesAt(slots: Int32Array, first: number, indexes: Int32Array): number {
    const { rows } = this;
    const count = Math.min(indexes.length, slots.length - first);
    // A loop that does nothing else lets the processor wait for many reads at once.
    for (let at = 0; at < count; at++) indexes[at] = rows[(slots[(first + at) | 0] >> 4) & ~1];
    for (let at = 0; at < count; at++) {
      const slot = slots[(first + at) | 0];
      indexes[at] = (rows[(slot >> 4) | 1] + countOnes(indexes[at] << ~slot) - 1) | 0;
    }
    return count;
  }

  /** Both ends are included. */
  countIn(first: number, last: number): number {
    return this.indexAt(last) - (first > 0 ? this.indexAt(first - 1) : -1);
  }
}
