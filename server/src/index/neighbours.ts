/**
 * For each two of a segment's commonest words, the documents in which the second soon follows the first. Their slots are a
 * third of all there are, so `"as to"` would otherwise be the slowest of searches.
 */
import { IntList } from '../text/int-list';
import { add, type Bits } from './bits';
import type { Column } from './columns';
import type { Divisions } from './divisions';
import type { NeighbourColumn, SegmentColumns } from './layout';
import { ListWriter, readList } from './packed-list';

/** A word's rank is a bit of a number, from 1 up. Rank 0 is for all other words. */
export const COMMON_WORDS = 31;
/** A list holds each document shifted by this, plus the least distance there in slots. */
const DISTANCE_BITS = 3;
export const FURTHEST_NEIGHBOUR = 2 ** DISTANCE_BITS - 1;
export const FLOW_END = 255;

export interface CommonWord {
  entry: number;
  slots: Int32Array;
}

/** `ranks` has the rank of the word in each slot, or FLOW_END. */
export function writeNeighbours(common: CommonWord[], ranks: Uint8Array, documents: Divisions): Record<NeighbourColumn, Column> {
  const [writer, totals, starts] = [new ListWriter(0), [0], [0]];
  const lists = common.map(() => new IntList());
  for (const { slots } of common) {
    listFollowers(slots, ranks, documents, lists);
    for (const list of lists) {
      writer.write(list.items, 0, list.length);
      totals.push(totals[totals.length - 1] + list.length);
      starts.push(writer.length);
      list.length = 0;
    }
  }
  return {
    commonEntries: Int32Array.from(common, ({ entry }) => entry),
    neighbourTotals: Int32Array.from(totals),
    neighbourLists: writer.bytes(),
    neighbourListStarts: Int32Array.from(starts),
  };
}

function listFollowers(slots: Int32Array, ranks: Uint8Array, documents: Divisions, lists: IntList[]): void {
  const ranksAtDistance = new Int32Array(FURTHEST_NEIGHBOUR + 1);
  for (let index = 0; index < slots.length; ) {
    const document = documents.indexAt(slots[index]);
    for (const end = documents.starts[document + 1]; index < slots.length && slots[index] < end; index++) {
      for (let distance = 1, slot = slots[index]; distance <= FURTHEST_NEIGHBOUR; distance++) {
        const rank = ranks[slot + distance];
        if (rank === FLOW_END) break;
        ranksAtDistance[distance] |= 1 << rank;
      }
    }
    for (let distance = 1, listed = 1; distance <= FURTHEST_NEIGHBOUR; distance++) {
      for (let rest = ranksAtDistance[distance] & ~listed; rest !== 0; rest &= (rest - 1) | 0) {
        lists[30 - Math.clz32(rest & -rest)].push((document << DISTANCE_BITS) | distance);
      }
      listed |= ranksAtDistance[distance];
      ranksAtDistance[distance] = 0;
    }
  }
}

export class Neighbours {
  private readonly entries: Int32Array;
  private readonly totals: Int32Array;
  private readonly starts: Int32Array;
  private readonly lists: DataView;
  private readonly room: Int32Array;

  constructor(columns: SegmentColumns, documents: number) {
    this.entries = columns.integers('commonEntries');
    this.totals = columns.integers('neighbourTotals');
    this.starts = columns.integers('neighbourListStarts');
    this.lists = columns.view('neighbourLists');
    this.room = new Int32Array(documents);
  }

  isCommon(entry: number): boolean {
    return this.entries.includes(entry);
  }

  /** Adds the documents in which one common entry follows another in its flow, at most so many slots later. */
  addDocuments(first: number, second: number, distance: number, found: Bits): void {
    const { entries, totals, room } = this;
    const pair = entries.indexOf(first) * entries.length + entries.indexOf(second);
    const count = totals[pair + 1] - totals[pair];
    readList(this.lists, this.starts[pair], count, room, 0);
    for (let at = 0; at < count; at++) if ((room[at] & FURTHEST_NEIGHBOUR) <= distance) add(found, room[at] >> DISTANCE_BITS);
  }
}
