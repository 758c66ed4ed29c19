/**
 * Lists of integers as blocks of 32 bit-packed gaps; ascending ones pack well. A list is each block's bit width,
 * and then the blocks. One with skips starts with the last value of each block but its last.
 */
import { bitOf, type Bits, hasAnyIn } from './bits';

export const BLOCK = 32;
/** A wider gap may not lie within one 32-bit read, so it takes all 32 bits. */
const WIDEST_PACKED = 25;
/** Reads and writes take four bytes at a time, and may pass the last list's end. */
const PADDING = 4;
/** In cells of a zone. */
const LONGEST_LOOK = 256;

/** The slots worth reading, as a set of cells of `2 ** shift` slots. */
export interface Zone {
  cells: Bits;
  shift: number;
}

export class ListWriter {
  length = 0;
  private view: DataView;

  constructor(
    expectedBytes: number,
    private readonly skips?: 'with skips',
  ) {
    this.view = new DataView(new ArrayBuffer(expectedBytes));
  }

  write(values: Int32Array, from = 0, to = values.length): void {
    const blocks = (to - from + BLOCK - 1) >> 5;
    if (blocks === 0) return;
    const view = this.reserve(blocks * 5 + (to - from) * 4);
    const skips = this.length;
    const widths = this.skips ? afterSkips(skips, to - from) : skips;
    let at = widths + blocks;
    for (let block = 0, first = from, base = 0; block < blocks; block++, first += BLOCK) {
      const end = Math.min(first + BLOCK, to);
      let allGaps = (values[first] - base) | 0;
      for (let index = first + 1; index < end; index++) allGaps |= values[index] - values[index - 1];
      const width = allGaps >>> WIDEST_PACKED === 0 ? 32 - Math.clz32(allGaps) : 32;
      let pending = 0;
      let filled = 0;
      for (let index = first; index < end; index++) {
        const gap = (values[index] - base) | 0;
        base = values[index];
        pending |= gap << filled;
        filled += width;
        if (filled < 32) continue;
        view.setInt32(at, pending, true);
        at += 4;
        filled -= 32;
        pending = filled === 0 ? 0 : gap >>> (width - filled);
      }
      view.setInt32(at, pending, true);
      at += (filled + 7) >> 3;
      view.setUint8(widths + block, width);
      if (this.skips && block < blocks - 1) view.setInt32(skips + block * 4, base, true);
    }
    this.length = at;
  }

  bytes(): Uint8Array {
    return new Uint8Array(this.reserve(0).buffer, 0, this.length + PADDING);
  }

  private reserve(more: number): DataView {
    const needed = this.length + more + PADDING;
    if (needed > this.view.byteLength) {
      const larger = new Uint8Array(Math.max(needed, this.length * 2));
      larger.set(new Uint8Array(this.view.buffer, 0, this.length));
      this.view = new DataView(larger.buffer);
    }
    return this.view;
  }
}

export const afterSkips = (offset: number, count: number): number => offset + ((count - 1) >> 5) * 4;
const maskOf = (width: number): number => (width === 32 ? -1 : (1 << width) - 1);

function bitsAt(view: DataView, bit: number): number {
  return view.getInt32(bit >>> 3, true) >> (bit & 7);
}

/** Writes a block's values from `at`, and returns the last. Each `| 0` spares a check in the loops. */
export function unpack(view: DataView, data: number, width: number, base: number, out: Int32Array, at: number, count: number): number {
  const mask = maskOf((width |= 0));
  const end = ((at |= 0) + count) | 0;
  let value = base | 0;
  let bit = data << 3;
  const lastTurn = (end - 4) | 0;
  // Two narrow gaps come with one read.
  for (const twice = (width * 2) | 0; twice <= WIDEST_PACKED && at <= lastTurn; at = (at + 4) | 0) {
    const early = bitsAt(view, bit);
    const late = bitsAt(view, (bit = (bit + twice) | 0));
    bit = (bit + twice) | 0;
    out[at] = value = (value + (early & mask)) | 0;
    out[(at + 1) | 0] = value = (value + ((early >> width) & mask)) | 0;
    out[(at + 2) | 0] = value = (value + (late & mask)) | 0;
    out[(at + 3) | 0] = value = (value + ((late >> width) & mask)) | 0;
  }
  for (; at <= lastTurn; at = (at + 4) | 0) {
    const first = (value + (bitsAt(view, bit) & mask)) | 0;
    const second = (first + (bitsAt(view, (bit = (bit + width) | 0)) & mask)) | 0;
    const third = (second + (bitsAt(view, (bit = (bit + width) | 0)) & mask)) | 0;
    value = (third + (bitsAt(view, (bit = (bit + width) | 0)) & mask)) | 0;
    bit = (bit + width) | 0;
    out[at] = first;
    out[(at + 1) | 0] = second;
    out[(at + 2) | 0] = third;
    out[(at + 3) | 0] = value;
  }
  for (; at < end; bit = (bit + width) | 0) out[at++] = value = (value + (bitsAt(view, bit) & mask)) | 0;
  return value;
}

/** As `unpack`, but it writes only the values in the zone, and returns where they end. */
function unpackInZone(
  view: DataView,
  data: number,
  width: number,
  base: number,
  { cells, shift }: Zone,
  out: Int32Array,
  at: number,
  count: number,
): number {
  const mask = maskOf((width |= 0));
  let value = base | 0;
  let bit = data << 3;
  at |= 0;
  for (count |= 0; count >= 4; count = (count - 4) | 0) {
    const first = (value + (bitsAt(view, bit) & mask)) | 0;
    const second = (first + (bitsAt(view, (bit = (bit + width) | 0)) & mask)) | 0;
    const third = (second + (bitsAt(view, (bit = (bit + width) | 0)) & mask)) | 0;
    value = (third + (bitsAt(view, (bit = (bit + width) | 0)) & mask)) | 0;
    bit = (bit + width) | 0;
    // Writing all four, and moving on past those in the zone, needs no branch.
    const afterFirst = (at + bitOf(cells, first >> shift)) | 0;
    const afterSecond = (afterFirst + bitOf(cells, second >> shift)) | 0;
    const afterThird = (afterSecond + bitOf(cells, third >> shift)) | 0;
    const next = (afterThird + bitOf(cells, value >> shift)) | 0;
    out[at] = first;
    out[afterFirst] = second;
    out[afterSecond] = third;
    out[afterThird] = value;
    at = next;
  }
  for (; count > 0; count--, bit = (bit + width) | 0) {
    out[at] = value = (value + (bitsAt(view, bit) & mask)) | 0;
    at = (at + bitOf(cells, value >> shift)) | 0;
  }
  return at;
}

/** Reads the list without skips at `offset` into `out` from `at`, and returns the offset after it. */
export function readList(view: DataView, offset: number, count: number, out: Int32Array, at: number): number {
  const blocks = (count + BLOCK - 1) >> 5;
  if (blocks === 0) return offset;
  let data = offset + blocks;
  for (let block = 0, value = 0; block < blocks; block++) {
    const width = view.getUint8(offset + block);
    const length = Math.min(BLOCK, count - block * BLOCK);
    value = unpack(view, data, width, value, out, at + block * BLOCK, length);
    data += (length * width + 7) >> 3;
  }
  return data;
}

/** Reads the values of a list with skips that lie in the zone into `out` from `at`, and returns where they end. */
export function readListInZone(view: DataView, offset: number, count: number, zone: Zone, out: Int32Array, at: number): number {
  const { cells, shift } = zone;
  const lastBlock = (count - 1) >> 5;
  const widths = afterSkips(offset, count);
  let data = widths + lastBlock + 1;
  for (let block = 0, base = 0; block <= lastBlock; block++) {
    const width = view.getUint8(widths + block);
    const last = block < lastBlock ? view.getInt32(offset + block * 4, true) : -1;
    // Looking through a long stretch of the zone costs more than reading the block.
    if (last < 0 || (last - base) >> shift > LONGEST_LOOK || hasAnyIn(cells, base >> shift, last >> shift)) {
      at = unpackInZone(view, data, width, base, zone, out, at, Math.min(BLOCK, count - block * BLOCK));
    }
    base = last;
    data += width * 4;
  }
  return at;
}
