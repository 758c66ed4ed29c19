import { isExtra, NO_ENTRY, type Vocabulary } from '../text/vocabulary';
import type { Column } from './columns';
import { Divisions } from './divisions';
import { type EntryColumn, MOST_SLOTS_UNLISTED, type NeighbourColumn } from './layout';
import { COMMON_WORDS, FLOW_END, writeNeighbours } from './neighbours';
import { ListWriter } from './packed-list';
import { borrow, giveBack } from './spare-arrays';

export interface Occurrences {
  /** The entry in each slot. */
  entries: Int32Array;
  extraEntries: Int32Array;
  extraSlots: Int32Array;
  documentStarts: Int32Array;
}

/** Turns the entry of each slot into the slots and documents of each entry. */
export function invert(vocabulary: Vocabulary, occurrences: Occurrences): Record<EntryColumn | NeighbourColumn, Column> {
  const counts = new Int32Array(vocabulary.keys.length);
  tally(counts, occurrences.entries);
  tally(counts, occurrences.extraEntries);
  const order = vocabulary.sorted().filter((entry) => counts[entry] > 0);

  const newTotals = (): Int32Array => new Int32Array(order.length + 1);
  const [slotTotals, wordStarts] = [newTotals(), newTotals()];
  const words = order.map((entry) => vocabulary.wordOf(entry));
  const places = new Int32Array(counts.length);
  order.forEach((entry, index) => {
    places[entry] = slotTotals[index];
    slotTotals[index + 1] = slotTotals[index] + counts[entry];
    wordStarts[index + 1] = wordStarts[index] + words[index].length + 1;
  });
  // The empty slots go last, where no list reads them.
  places[NO_ENTRY] = slotTotals[order.length];
  const slots = groupSlots(places, occurrences);

  const [slotLists, documentLists] = [new ListWriter(slots.length * 2, 'with skips'), new ListWriter(slots.length >> 1)];
  const [slotListStarts, documentListStarts, documentTotals] = [newTotals(), newTotals(), newTotals()];
  const divisions = new Divisions(occurrences.documentStarts);
  const [documents, totals] = [new Int32Array(divisions.starts.length), new Int32Array(divisions.starts.length)];
  for (let index = 0; index < order.length; index++) {
    const [from, to] = [slotTotals[index], slotTotals[index + 1]];
    slotLists.write(slots, from, to);
    slotListStarts[index + 1] = slotLists.length;
    const count = to - from > MOST_SLOTS_UNLISTED ? divisions.tally(slots, from, to, documents, totals) : 0;
    documentLists.write(documents, 0, count);
    documentLists.write(totals, 0, count);
    documentTotals[index + 1] = documentTotals[index] + count;
    documentListStarts[index + 1] = documentLists.length;
  }
  const commonest = [...order.keys()]
    .filter((index) => counts[order[index]] > MOST_SLOTS_UNLISTED && !isExtra(vocabulary.kindOf(order[index])))
    .sort((a, b) => counts[order[b]] - counts[order[a]])
    .slice(0, COMMON_WORDS);
  const neighbours = writeNeighbours(
    commonest.map((index) => ({ entry: index, slots: slots.subarray(slotTotals[index], slotTotals[index + 1]) })),
    ranksOf(occurrences.entries, commonest.map((index) => order[index]), counts.length),
    divisions,
  );
  giveBack(slots);
  return {
    ...neighbours,
    words: words.map((word) => `${word}\n`).join(''),
    kinds: order.map((entry) => String.fromCharCode(vocabulary.kindOf(entry))).join(''),
    slotLists: slotLists.bytes(),
    documentLists: documentLists.bytes(),
    wordStarts,
    slotTotals,
    documentTotals,
    slotListStarts,
    documentListStarts,
  };
}

function ranksOf(entries: Int32Array, commonest: number[], vocabularySize: number): Uint8Array {
  const [ranks, byEntry] = [new Uint8Array(entries.length), new Uint8Array(vocabularySize)];
  commonest.forEach((entry, index) => (byEntry[entry] = index + 1));
  byEntry[NO_ENTRY] = FLOW_END;
  for (let slot = 0; slot < entries.length; slot++) ranks[slot] = byEntry[entries[slot]];
  return ranks;
}

function tally(counts: Int32Array, entries: Int32Array): void {
  for (let index = 0; index < entries.length; index++) counts[entries[index]]++;
}

function groupSlots(places: Int32Array, { entries, extraEntries, extraSlots }: Occurrences): Int32Array<ArrayBuffer> {
  const slots = borrow(entries.length + extraEntries.length);
  for (let slot = 0; slot < entries.length; slot++) slots[places[entries[slot]]++] = slot;
  for (let extra = 0; extra < extraEntries.length; extra++) slots[places[extraEntries[extra]]++] = extraSlots[extra];
  return slots;
}
