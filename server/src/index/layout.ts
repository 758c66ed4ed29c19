/**
 * What a segment stores. All its documents lie on one axis of slots, and a flow is a run of slots that
 * nothing matches across. A column of `Starts` or `Totals` ends with one more value, for the end of all.
 */
import type { Columns } from './columns';

export interface SegmentFacts {
  slots: number;
  /** Columns refer to a field by its index here. */
  fields: string[];
}

/** An entry with more slots also has a list of its documents, and of its running total of slots in them. */
export const MOST_SLOTS_UNLISTED = 32;

/** By dictionary entry, in the order of their words. */
export type EntryColumn =
  | 'words'
  | 'wordStarts'
  | 'kinds'
  | 'slotTotals'
  | 'documentTotals'
  | 'slotLists'
  | 'slotListStarts'
  | 'documentLists'
  | 'documentListStarts';

/** By pair of common entries, but for the entries themselves. */
export type NeighbourColumn = 'commonEntries' | 'neighbourTotals' | 'neighbourLists' | 'neighbourListStarts';

/** Ascending slots, but for the fields of the flows. */
export type SlotColumn = 'sentenceStarts' | 'paragraphStarts' | 'flowStarts' | 'flowFields' | 'glued' | 'withCapital' | 'withoutLowerCase';

/**
 * By document. `dates` holds rows of document, field, first day and last day; `links` and `families` are JSON, lists of the
 * documents that have one.
 */
export type DocumentColumn = 'documentStarts' | 'lengthTotals' | 'files' | 'names' | 'nameStarts' | 'dates' | 'links' | 'families';

/** Compressed blocks of whole documents, for those that are costly to read again. */
export type StoredColumn = 'stored' | 'storedStarts' | 'storedFirsts';

/** By label, in their order, but for their flows. */
export type LabelColumn = 'labels' | 'labelTotals' | 'labelFlows';

export type SegmentColumn = EntryColumn | NeighbourColumn | LabelColumn | SlotColumn | DocumentColumn | StoredColumn;
export type SegmentColumns = Columns<SegmentFacts, SegmentColumn>;
