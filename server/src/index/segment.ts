import { Columns } from './columns';
import { Dictionary } from './dictionary';
import { Divisions } from './divisions';
import { DocumentTable } from './document-table';
import { Labels } from './labels';
import type { SegmentColumns } from './layout';
import { Marks } from './marks';
import { Neighbours } from './neighbours';
import { Postings } from './postings';

type MarkColumn = 'sentenceStarts' | 'paragraphStarts' | 'flowStarts' | 'glued' | 'withCapital' | 'withoutLowerCase';

/** A flow's last slot is empty. */
export interface Flows {
  divisions: Divisions;
  fields: Int32Array;
}

/** An immutable index of some documents. Its larger tables are unpacked on first use. */
export class Segment {
  readonly slots: number;
  readonly fields: string[];
  /** The most glued slots in a row. */
  readonly mostGlued: number;
  readonly documents: DocumentTable;
  private readonly columns: SegmentColumns;
  private readonly unpackedMarks = new Map<MarkColumn, Marks>();
  private unpackedDictionary: Dictionary | undefined;
  private unpackedPostings: Postings | undefined;
  private unpackedNeighbours: Neighbours | undefined;
  private unpackedLabels: Labels | undefined;
  private unpackedFlows: Flows | undefined;
  private readonly documentDivisions: Divisions;

  constructor(bytes: Uint8Array) {
    const columns = (this.columns = new Columns(bytes) as SegmentColumns);
    ({ slots: this.slots, fields: this.fields } = columns.facts);
    this.mostGlued = longestRun(columns.integers('glued'));
    this.documents = new DocumentTable(columns);
    this.documentDivisions = new Divisions(this.documents.starts);
  }

  get dictionary(): Dictionary {
    return (this.unpackedDictionary ??= new Dictionary(this.columns));
  }

  get postings(): Postings {
    return (this.unpackedPostings ??= new Postings(this.columns, this.documentDivisions));
  }

  get neighbours(): Neighbours {
    return (this.unpackedNeighbours ??= new Neighbours(this.columns, this.documents.size));
  }

  get labels(): Labels {
    return (this.unpackedLabels ??= new Labels(this.columns));
  }

  marks(name: MarkColumn): Marks {
    let marks = this.unpackedMarks.get(name);
    if (!marks) this.unpackedMarks.set(name, (marks = new Marks(this.columns.integers(name), this.slots)));
    return marks;
  }

  get flows(): Flows {
    return (this.unpackedFlows ??= {
      divisions: new Divisions(this.columns.integers('flowStarts')), fields: this.columns.integers('flowFields'),
    });
  }

  documentAt(slot: number): number {
    return this.documentDivisions.indexAt(slot);
  }
}

export function longestRun(slots: Int32Array): number {
  let longest = 0;
  for (let index = 0, run = 0; index < slots.length; index++) {
    run = index > 0 && slots[index] === slots[index - 1] + 1 ? run + 1 : 1;
    longest = Math.max(longest, run);
  }
  return longest;
}
