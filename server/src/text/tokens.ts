import type { Flow } from './analyze';
import { IntList } from './int-list';

export const STARTS_SENTENCE = 1;
export const STARTS_PARAGRAPH = 2;
/** The rest of a word that is broken at a line end. It does not count in distances. */
export const GLUED = 4;
export const HAS_CAPITAL = 8;
export const HAS_LOWER_CASE = 16;

export interface TokenizedFlow {
  flow: Flow;
  /** The index of its value in the document. */
  value: number;
  firstSlot: number;
}

/** One document as a row of slots: a slot for each word, and an empty one after each flow. */
export class Tokens {
  count = 0;
  entries: Int32Array;
  flags: Uint8Array;
  /** Offsets into the flow's decoded text. */
  starts: Int32Array;
  ends: Int32Array;
  /** Only those that hold a word. */
  readonly flows: TokenizedFlow[] = [];
  readonly extraEntries = new IntList();
  readonly extraSlots = new IntList();

  constructor(expectedSlots = 0) {
    const size = Math.ceil(expectedSlots) + 64;
    // One allocation, since for a short document it costs as much as the reading.
    const memory = new ArrayBuffer(13 * size);
    this.entries = new Int32Array(memory, 0, size);
    this.starts = new Int32Array(memory, 4 * size, size);
    this.ends = new Int32Array(memory, 8 * size, size);
    this.flags = new Uint8Array(memory, 12 * size, size);
  }

  clear(): void {
    this.count = this.flows.length = this.extraEntries.length = this.extraSlots.length = 0;
  }

  add(entry: number, flags: number, start: number, end: number): void {
    const slot = this.count++;
    if (slot === this.entries.length) this.grow();
    this.entries[slot] = entry;
    this.flags[slot] = flags;
    this.starts[slot] = start;
    this.ends[slot] = end;
  }

  addExtra(entry: number, slot: number): void {
    this.extraEntries.push(entry);
    this.extraSlots.push(slot);
  }

  private grow(): void {
    const size = this.entries.length * 2;
    this.entries = copyInto(new Int32Array(size), this.entries);
    this.flags = copyInto(new Uint8Array(size), this.flags);
    this.starts = copyInto(new Int32Array(size), this.starts);
    this.ends = copyInto(new Int32Array(size), this.ends);
  }
}

export function copyInto<T extends Int32Array | Uint8Array>(larger: T, values: T): T {
  larger.set(values);
  return larger;
}
