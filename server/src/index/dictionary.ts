import { firstAbove } from '../text/int-list';
import type { SegmentColumns } from './layout';

const SAMPLE_STEP = 8;
const SAMPLED_CHARACTERS = 6;
const FIRST_LETTER = 'a'.charCodeAt(0);

/** A segment's entries, numbered in the order of their words. One word may have entries of several kinds. */
export class Dictionary {
  readonly size: number;
  readonly kinds: Uint8Array;
  /** All the words, a line for each. */
  private readonly text: string;
  private readonly starts: Int32Array;
  /** The beginnings of some words as numbers. Searching them first saves reading memory all over the text. */
  private readonly samples: Int32Array;

  constructor(columns: SegmentColumns) {
    this.text = columns.text('words');
    this.starts = columns.integers('wordStarts');
    this.kinds = Buffer.from(columns.text('kinds'), 'latin1');
    this.size = this.kinds.length;
    this.samples = new Int32Array(Math.ceil(this.size / SAMPLE_STEP));
    for (let sample = 0; sample < this.samples.length; sample++) {
      this.samples[sample] = beginningOf(this.text, this.starts[sample * SAMPLE_STEP]);
    }
  }

  wordAt(entry: number): string {
    return this.text.slice(this.starts[entry], this.starts[entry + 1] - 1);
  }

  /** The first entry whose word does not sort before the text. */
  seek(text: string): number {
    const { samples } = this;
    const beginning = beginningOf(text, 0);
    // A binary search by arithmetic, since its branches could not be predicted.
    let below = 0;
    for (let left = samples.length; left > 1; left -= left >> 1) below += (left >> 1) & ((samples[below + (left >> 1)] - beginning) >> 31);
    return this.gallop(text, 0, below * SAMPLE_STEP);
  }

  /** The first entry whose word sorts after all that start with the prefix. `from` is not past it. */
  endOfPrefix(prefix: string, from: number): number {
    return this.gallop(prefix, 1, from);
  }

  isWord(entry: number, word: string): boolean {
    return entry < this.size && this.starts[entry + 1] - this.starts[entry] === word.length + 1 && this.compare(entry, word) === 0;
  }

  /** The first entry from `from` on whose word holds the text, or `size`. */
  nextContaining(text: string, from: number): number {
    const offset = this.text.indexOf(text, this.starts[from]);
    return offset < 0 ? this.size : firstAbove(this.starts, offset, from) - 1;
  }

  /** The first entry from `from` on that compares with the prefix as `least` or above. */
  private gallop(prefix: string, least: number, from: number): number {
    let low = from;
    let high = from + SAMPLE_STEP;
    for (; high < this.size && this.compare(high, prefix) < least; high += high - from) low = high + 1;
    high = Math.min(high, this.size);
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.compare(middle, prefix) < least) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** 0 where the entry's word starts with the prefix. A line end sorts below every letter, as a word's end must. */
  private compare(entry: number, prefix: string): number {
    const start = this.starts[entry];
    for (let at = 0; at < prefix.length; at++) {
      const difference = this.text.charCodeAt(start + at) - prefix.charCodeAt(at);
      if (difference !== 0) return difference;
    }
    return 0;
  }
}

/** Five bits for each letter, in a number that never sorts two words the other way round than their text does. */
function beginningOf(text: string, start: number): number {
  let number = 0;
  for (let at = 0; at < SAMPLED_CHARACTERS && start + at < text.length; at++) {
    const unit = text.charCodeAt(start + at);
    const code = unit < FIRST_LETTER ? 0 : Math.min(unit - FIRST_LETTER + 1, 31);
    number |= code << (5 * (SAMPLED_CHARACTERS - 1 - at));
    if (code === 0 || code === 31) break;
  }
  return number;
}
