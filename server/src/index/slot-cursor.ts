import { afterSkips, BLOCK, unpack } from './packed-list';

const NO_MORE = 2 ** 30 - 1;

/** Moves forward through an ascending packed list, unpacking only the blocks that it stops in. Targets must not go down. */
export class SlotCursor {
  private readonly lastBlock: number;
  private readonly widths: number;
  private nextBlock = 0;
  private nextData: number;
  /** The last of `values`. */
  private last = -NO_MORE;

  /** `values` has room for a block. */
  constructor(
    private readonly view: DataView,
    private readonly skips: number,
    private readonly count: number,
    private readonly values: Int32Array,
  ) {
    this.lastBlock = (count - 1) >> 5;
    this.widths = afterSkips(skips, count);
    this.nextData = this.widths + this.lastBlock + 1;
  }

  /** The first value that is at least `target`, or NO_MORE. */
  advance(target: number): number {
    if (target > this.last) this.unpackBlockOf(target);
    return firstFrom(this.values, target);
  }

  /** The first index from `index` on whose slot has a value between `from` and `to` away, or else the number of slots. */
  firstMet(slots: Int32Array, index: number, from: number, to: number): number {
    const { values } = this;
    const room = (to - from) | 0;
    for (let last = this.last; index < slots.length; index++) {
      const target = (slots[index] + from) | 0;
      if (target > last) last = this.unpackBlockOf(target);
      if (((firstFrom(values, target) - target) | 0) <= room) break;
    }
    return index;
  }

  /** Returns the block's last value. */
  private unpackBlockOf(target: number): number {
    const { view, skips, widths, lastBlock, values } = this;
    let block = this.nextBlock;
    let words = 0;
    // One multiplication adds up four blocks' widths.
    for (; block + 4 <= lastBlock && view.getInt32(skips + (block + 3) * 4, true) < target; block += 4) {
      words += Math.imul(view.getInt32(widths + block, true), 0x01010101) >>> 24;
    }
    for (; block < lastBlock && view.getInt32(skips + block * 4, true) < target; block++) words += view.getUint8(widths + block);
    const count = Math.max(0, Math.min(BLOCK, this.count - block * BLOCK));
    if (count > 0) {
      const width = view.getUint8(widths + block);
      const data = this.nextData + words * 4;
      unpack(view, data, width, block > 0 ? view.getInt32(skips + (block - 1) * 4, true) : 0, values, 0, count);
      this.nextData = data + width * 4;
    }
    if (count < BLOCK) values.fill(NO_MORE, count);
    this.nextBlock = block + 1;
    this.last = values[BLOCK - 1];
    return this.last < target ? this.unpackBlockOf(target) : this.last;
  }
}

/** The first of a block's values that is at least `target`. It searches by sign bits, since branches could not be predicted. */
function firstFrom(values: Int32Array, target: number): number {
  let index = (((values[7] - target) >>> 31) + ((values[15] - target) >>> 31) + ((values[23] - target) >>> 31)) << 3;
  index |= ((values[index | 3] - target) >> 31) & 4;
  index |= ((values[index | 1] - target) >> 31) & 2;
  return values[index | ((values[index] - target) >>> 31)];
}
