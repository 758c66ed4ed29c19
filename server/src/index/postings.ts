import { add, addEach, type Bits } from './bits';
import type { Divisions } from './divisions';
import { MOST_SLOTS_UNLISTED, type SegmentColumns } from './layout';
import { afterSkips, readList, readListInZone, type Zone } from './packed-list';
import { SlotCursor } from './slot-cursor';

/** An entry's row, which one memory read fetches. A total is of the entries before it. */
const COLUMNS = ['slotTotals', 'slotListStarts', 'documentTotals', 'documentListStarts'] as const;
const enum Row {
  SlotTotal,
  SlotList,
  DocumentTotal,
  DocumentList,
  Length,
}

let listed = new Int32Array(0);
const unlisted = new Int32Array(1024);

/** Where each dictionary entry occurs. */
export class Postings {
  private readonly rows: Int32Array;
  private readonly slotLists: DataView;
  private readonly documentLists: DataView;

  constructor(
    columns: SegmentColumns,
    private readonly documents: Divisions,
  ) {
    const rows = (this.rows = new Int32Array(columns.lengthOf('slotTotals') * Row.Length));
    COLUMNS.forEach((name, column) => {
      const values = columns.integers(name);
      for (let entry = 0; entry < values.length; entry++) rows[entry * Row.Length + column] = values[entry];
    });
    this.slotLists = columns.view('slotLists');
    this.documentLists = columns.view('documentLists');
  }

  occurrencesOf(entry: number): number {
    return this.rows[(entry + 1) * Row.Length + Row.SlotTotal] - this.rows[entry * Row.Length + Row.SlotTotal];
  }

  /** Writes the entry's slots, or those in the zone, from `at`, and returns where they end. `out` has room for all. */
  readSlots(entry: number, zone: Zone | undefined, out: Int32Array, at: number): number {
    const count = this.occurrencesOf(entry);
    const list = this.rows[entry * Row.Length + Row.SlotList];
    if (zone) return readListInZone(this.slotLists, list, count, zone, out, at);
    readList(this.slotLists, afterSkips(list, count), count, out, at);
    return at + count;
  }

  cursorOf(entry: number, block: Int32Array): SlotCursor {
    return new SlotCursor(this.slotLists, this.rows[entry * Row.Length + Row.SlotList], this.occurrencesOf(entry), block);
  }

  addDocuments(entries: number[], found: Bits): void {
    const { rows, documents } = this;
    if (listed.length < documents.starts.length) listed = new Int32Array(documents.starts.length);
    // The slots of unlisted entries are gathered, so that one long loop finds their documents.
    for (let index = 0, slots = 0; index < entries.length; index++) {
      const count = this.documentsListedFor(entries[index]);
      if (count === 0) slots = this.readSlots(entries[index], undefined, unlisted, slots);
      else readList(this.documentLists, rows[entries[index] * Row.Length + Row.DocumentList], count, listed, 0);
      addEach(found, listed, count);
      if (index < entries.length - 1 && slots + MOST_SLOTS_UNLISTED <= unlisted.length) continue;
      for (const list = unlisted; slots > 0; ) add(found, documents.indexAt(list[--slots]));
    }
  }

  /** Writes the entry's documents, and how often it occurs in each. Returns how many there are. */
  readFrequencies(entry: number, documents: Int32Array, counts: Int32Array): number {
    let count = this.documentsListedFor(entry);
    if (count === 0) {
      count = this.documents.tally(unlisted, 0, this.readSlots(entry, undefined, unlisted, 0), documents, counts);
    } else {
      readList(
        this.documentLists,
        readList(this.documentLists, this.rows[entry * Row.Length + Row.DocumentList], count, documents, 0),
        count,
        counts,
        0,
      );
    }
    for (let index = count - 1; index > 0; index--) counts[index] -= counts[index - 1];
    return count;
  }

  /** How many documents hold the entry; 0 if it has no list of them. */
  documentsListedFor(entry: number): number {
    return this.rows[(entry + 1) * Row.Length + Row.DocumentTotal] - this.rows[entry * Row.Length + Row.DocumentTotal];
  }
}
