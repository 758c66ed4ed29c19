/** The slots of the rarest word lead, the other words are probed, and a document is left at its first match. */
import { add, type Bits } from '../../index/bits';
import { BLOCK } from '../../index/packed-list';
import type { Segment } from '../../index/segment';
import type { SlotCursor } from '../../index/slot-cursor';
import type { Proximity } from '../../query/model';
import type { EntrySet } from '../entries';
import { reachOf, slotsInReach } from '../reach';
import { scratch } from '../scratch';

export interface PlacedWord {
  /** How many words are written before it. */
  place: number;
  entries: EntrySet;
}

export function findPhrases(segment: Segment, slots: Int32Array, leadPlace: number, [second, ...rest]: PlacedWord[], found: Bits): void {
  const offset = second.place - leadPlace;
  for (const cursor of cursorsOf(segment, second)) {
    const probes = rest.map((word) => ({ forms: cursorsOf(segment, word), offset: word.place - leadPlace }));
    for (let index = 0; (index = cursor.firstMet(slots, index, offset, offset)) < slots.length; ) {
      let agreed = 0;
      while (agreed < probes.length && hasSlot(probes[agreed].forms, slots[index] + probes[agreed].offset)) agreed++;
      index = agreed === probes.length ? leaveDocument(segment, slots, index, found) : index + 1;
    }
  }
}

export function findPairs(segment: Segment, slots: Int32Array, other: PlacedWord, proximity: Proximity, found: Bits): void {
  const flows = segment.flows.divisions;
  const reach = reachOf(segment, proximity);
  const furthest = slotsInReach(segment, proximity.distance);
  const behind = proximity.ordered && other.place > 0 ? 0 : furthest;
  const ahead = proximity.ordered && other.place === 0 ? 0 : furthest;
  for (const cursor of cursorsOf(segment, other)) {
    for (let index = 0; (index = cursor.firstMet(slots, index, -behind, ahead)) < slots.length; ) {
      const slot = slots[index];
      const flow = flows.indexAt(slot);
      const next = cursor.advance(Math.max(slot - behind, reach.before(slot), flows.starts[flow]));
      index = next <= Math.min(slot + ahead, reach.after(slot), flows.starts[flow + 1] - 1)
        ? leaveDocument(segment, slots, index, found)
        : index + 1;
    }
  }
}

/** One for each form of the word. */
function cursorsOf({ postings }: Segment, { entries }: PlacedWord): SlotCursor[] {
  return entries.plain.map((entry) => postings.cursorOf(entry, scratch(BLOCK)));
}

function hasSlot(forms: SlotCursor[], slot: number): boolean {
  for (const form of forms) if (form.advance(slot) === slot) return true;
  return false;
}

/** Adds the document of the slot at an index, and returns the index of the first slot after that document. */
function leaveDocument(segment: Segment, slots: Int32Array, index: number, found: Bits): number {
  const document = segment.documentAt(slots[index]);
  add(found, document);
  const end = segment.documents.starts[document + 1];
  while (index < slots.length && slots[index] < end) index++;
  return index;
}
