import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Document } from '../text/document';
import { firstAbove, IntList } from '../text/int-list';
import type { Column } from './columns';
import type { SegmentColumns, StoredColumn } from './layout';

const BLOCK_LENGTH = 2 ** 16;
const LINE_FEED = 10;

/** A block is a line of JSON for each document in a row; the line is empty for one that is not stored. */
export class StoredDocumentsWriter {
  private readonly blocks: Buffer[] = [];
  private readonly starts = new IntList();
  private readonly firsts = new IntList();
  private pending = '';
  private count = 0;
  private size = 0;

  add(document: Document | undefined): void {
    if (this.pending === '') this.firsts.push(this.count);
    this.pending += `${document ? JSON.stringify(document) : ''}\n`;
    this.count++;
    if (this.pending.length >= BLOCK_LENGTH) this.endBlock();
  }

  finish(): Record<StoredColumn, Column> {
    if (this.pending !== '') this.endBlock();
    this.starts.push(this.size);
    return { stored: Buffer.concat(this.blocks), storedStarts: this.starts.view(), storedFirsts: this.firsts.view() };
  }

  private endBlock(): void {
    const block = deflateRawSync(this.pending, { level: 1 });
    this.starts.push(this.size);
    this.blocks.push(block);
    this.size += block.length;
    this.pending = '';
  }
}

export class StoredDocuments {
  private readonly starts: Int32Array;
  private readonly firsts: Int32Array;
  private latest = { block: -1, text: Buffer.alloc(0), ends: [0] };

  constructor(private readonly columns: SegmentColumns) {
    this.starts = columns.integers('storedStarts');
    this.firsts = columns.integers('storedFirsts');
  }

  get(document: number): Document | undefined {
    const block = firstAbove(this.firsts, document) - 1;
    if (block !== this.latest.block) {
      const bytes = this.columns.bytes('stored').subarray(this.starts[block], this.starts[block + 1]);
      this.latest = { block, text: inflateRawSync(bytes, { chunkSize: 2 * BLOCK_LENGTH }), ends: [-1] };
    }
    // Only the line that is wanted is decoded.
    const { text, ends } = this.latest;
    const place = document - this.firsts[block];
    while (ends.length <= place + 1) ends.push(text.indexOf(LINE_FEED, ends.at(-1)! + 1));
    const line = text.toString('utf8', ends[place] + 1, ends[place + 1]);
    return line ? (JSON.parse(line) as Document) : undefined;
  }
}
