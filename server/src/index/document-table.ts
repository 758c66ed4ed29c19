import type { Document, DocumentDate, Link } from '../text/document';
import type { SegmentColumns } from './layout';
import { StoredDocuments } from './stored-documents';

const DATE_ROW = 4;

/** What a segment knows of each document, by its number there. */
export class DocumentTable {
  readonly size: number;
  /** Each document's first slot, and then the number of slots. */
  readonly starts: Int32Array;
  /** The number that each document's file was added with. */
  readonly files: Int32Array;
  private readonly lengthTotals: Int32Array;
  private readonly nameStarts: Int32Array;
  private names: string | undefined;
  private readonly dates: Int32Array;
  private readonly stored: StoredDocuments;

  constructor(private readonly columns: SegmentColumns) {
    this.starts = columns.integers('documentStarts');
    this.files = columns.integers('files');
    this.size = this.files.length;
    this.lengthTotals = columns.integers('lengthTotals');
    this.nameStarts = columns.integers('nameStarts');
    this.dates = columns.integers('dates');
    this.stored = new StoredDocuments(columns);
  }

  /** The number of words in the fields that a bare term searches. */
  lengthOf(document: number): number {
    return this.lengthTotals[document + 1] - this.lengthTotals[document];
  }

  idOf(document: number): string {
    return this.nameAt(document * 2);
  }

  titleOf(document: number): string {
    return this.nameAt(document * 2 + 1);
  }

  storedCopyOf(document: number): Document | undefined {
    return this.stored.get(document);
  }

  datesOf(document: number): DocumentDate[] {
    const { dates } = this;
    let [low, high] = [0, dates.length / DATE_ROW];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (dates[middle * DATE_ROW] < document) low = middle + 1;
      else high = middle;
    }
    const found: DocumentDate[] = [];
    for (let row = low * DATE_ROW; dates[row] === document; row += DATE_ROW) {
      found.push({ field: this.columns.facts.fields[dates[row + 1]], from: dates[row + 2], to: dates[row + 3] });
    }
    return found;
  }

  forEachDate(field: string, visit: (document: number, from: number, to: number) => void): void {
    const { dates } = this;
    const wanted = this.columns.facts.fields.indexOf(field);
    for (let row = 0; row < dates.length; row += DATE_ROW) if (dates[row + 1] === wanted) visit(dates[row], dates[row + 2], dates[row + 3]);
  }

  /** The documents that have links. This is unpacked at each call. */
  links(): [document: number, links: Link[]][] {
    return JSON.parse(this.columns.text('links')) as [number, Link[]][];
  }

  /** The documents that are in a family, each with the id of its head. This is unpacked at each call. */
  families(): [document: number, head: string][] {
    return JSON.parse(this.columns.text('families')) as [number, string][];
  }

  private nameAt(index: number): string {
    return (this.names ??= this.columns.text('names')).slice(this.nameStarts[index], this.nameStarts[index + 1] - 1);
  }
}
