/** Sets of small whole numbers, a bit for each. */
export type Bits = Int32Array;

const SLAB_LENGTH = 2 ** 14;
let slab = new ArrayBuffer(SLAB_LENGTH * 4);
let used = 0;

export const wordsFor = (size: number): number => (size + 31) >>> 5;

/** Short arrays share a buffer, since making a buffer costs more than most counts. */
function zeroes(length: number): Int32Array {
  if (length > SLAB_LENGTH / 4) return new Int32Array(length);
  if (used + length > SLAB_LENGTH) [slab, used] = [new ArrayBuffer(SLAB_LENGTH * 4), 0];
  used += length;
  return new Int32Array(slab, (used - length) * 4, length);
}

export function newBits(size: number): Bits {
  return zeroes(wordsFor(size));
}

export function copyOf(bits: Bits): Bits {
  const copy = zeroes(bits.length);
  copy.set(bits);
  return copy;
}

export function bitsOf(size: number, members: Iterable<number>): Bits {
  const bits = newBits(size);
  for (const member of members) add(bits, member);
  return bits;
}

export function add(bits: Bits, member: number): void {
  bits[member >> 5] |= 1 << member;
}

/**
 * Adds the first `count` values. Where a processor may not guess ahead, as on shared servers,
 * a read waits for every write before it. So here and in other hot loops, four values are read before any is written.
 */
export function addEach(bits: Bits, values: Int32Array, count: number): void {
  let at = 0;
  for (const lastTurn = (count - 4) | 0; at <= lastTurn; at = (at + 4) | 0) {
    const first = values[at];
    const second = values[(at + 1) | 0];
    const third = values[(at + 2) | 0];
    const fourth = values[(at + 3) | 0];
    add(bits, first);
    add(bits, second);
    add(bits, third);
    add(bits, fourth);
  }
  for (; at < count; at++) add(bits, values[at]);
}

/** 1 or 0, for sums that avoid a branch. */
export function bitOf(bits: Bits, member: number): number {
  return (bits[member >> 5] >> member) & 1;
}

/** Writes from `end` on each value whose key, shifted right, is a member. Returns where they end. `out` has room for all. */
export function keepByKey(bits: Bits, shift: number, keys: Int32Array, values: Int32Array, out: Int32Array, end: number): number {
  let at = 0;
  end |= 0;
  for (const lastTurn = values.length - 4; at <= lastTurn; at = (at + 4) | 0) {
    const afterFirst = (end + bitOf(bits, keys[at] >> shift)) | 0;
    const afterSecond = (afterFirst + bitOf(bits, keys[(at + 1) | 0] >> shift)) | 0;
    const afterThird = (afterSecond + bitOf(bits, keys[(at + 2) | 0] >> shift)) | 0;
    const next = (afterThird + bitOf(bits, keys[(at + 3) | 0] >> shift)) | 0;
    const first = values[at], second = values[(at + 1) | 0], third = values[(at + 2) | 0], fourth = values[(at + 3) | 0];
    out[end] = first;
    out[afterFirst] = second;
    out[afterSecond] = third;
    out[afterThird] = fourth;
    end = next;
  }
  for (; at < values.length; at++) if (has(bits, keys[at] >> shift)) out[end++] = values[at];
  return end;
}

export function has(bits: Bits, member: number): boolean {
  return bitOf(bits, member) === 1;
}

/** Both ends are included. */
export function addRange(bits: Bits, first: number, last: number): void {
  let word = first >>> 5;
  let mask = -1 << first;
  for (const lastWord = last >>> 5; word < lastWord; mask = -1) bits[word++] |= mask;
  bits[word] |= mask & ~(-2 << last);
}

export function hasAnyIn(bits: Bits, first: number, last: number): boolean {
  let word = first >>> 5;
  let mask = -1 << first;
  for (const lastWord = last >>> 5; word < lastWord; mask = -1) if ((bits[word++] & mask) !== 0) return true;
  return (bits[word] & mask & ~(-2 << last)) !== 0;
}

/** The nearest member below a number, or -1. */
export function memberBelow(bits: Bits, number: number): number {
  let word = number >> 5;
  let rest = bits[word] & ~(-1 << number);
  while (rest === 0 && word > 0) rest = bits[--word];
  return (word << 5) + 31 - Math.clz32(rest);
}

/** The nearest member above a number, or the first number that the set has no room for. */
export function memberAbove(bits: Bits, number: number): number {
  let word = number >> 5;
  let rest = bits[word] & (-2 << number);
  while (rest === 0 && ++word < bits.length) rest = bits[word];
  return rest === 0 ? word << 5 : (word << 5) + 31 - Math.clz32(rest & -rest);
}

export function addAll(bits: Bits, others: Bits): Bits {
  for (let word = 0; word < bits.length; word++) bits[word] |= others[word];
  return bits;
}

export function keepOnly(bits: Bits, others: Bits): Bits {
  for (let word = 0; word < bits.length; word++) bits[word] &= others[word];
  return bits;
}

export function removeAll(bits: Bits, others: Bits): Bits {
  for (let word = 0; word < bits.length; word++) bits[word] &= ~others[word];
  return bits;
}

export function isEmpty(bits: Bits): boolean {
  for (let word = 0; word < bits.length; word++) if (bits[word] !== 0) return false;
  return true;
}

export function countOnes(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function sizeOf(bits: Bits): number {
  let size = 0;
  for (let word = 0; word < bits.length; word++) size += countOnes(bits[word]);
  return size;
}

export function sizeOfOverlap(bits: Bits, others: Bits): number {
  let size = 0;
  for (let word = 0; word < bits.length; word++) size += countOnes(bits[word] & others[word]);
  return size;
}

/** Ascending. */
export function membersOf(bits: Bits): Int32Array {
  const members = zeroes(sizeOf(bits));
  for (let word = 0, count = 0; word < bits.length; word++) {
    for (let rest = bits[word]; rest !== 0; rest &= (rest - 1) | 0) members[count++] = (word << 5) + 31 - Math.clz32(rest & -rest);
  }
  return members;
}
