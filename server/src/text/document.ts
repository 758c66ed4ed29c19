/** What a format's reader gives, and the index takes. */

/** Days written as the number YYYYMMDD, both ends included. A whole year is 20050101 to 20051231. */
export interface DayRange {
  from: number;
  to: number;
}

export interface DocumentDate extends DayRange {
  field: string;
}

/** UTF-16 offsets, the end exclusive. */
export type Extent = [start: number, end: number];

export interface Layout {
  /**
   * Ascending offsets. A paragraph runs to the next one's start, and the first may be left out. A start inside an aside is
   * that aside's own.
   */
  paragraphStarts: number[];
  /**
   * Ascending, disjoint extents outside the flow of the text: page numbers, footnotes, link addresses.
   * Each is searched by itself, and breaks no phrase or sentence around it.
   */
  asides: Extent[];
  /** The starts of asides that go on from an earlier one, each with that one's start. They are searched as one text. */
  sequels?: [start: number, earlier: number][];
}

/** One value of a field. A repeated field has several, and nothing matches across them. */
export interface FieldValue {
  field: string;
  text: string;
  /** Whose list a keyword, heading or type comes from, where its column says so. `references` are kinds such as JOUR. */
  scheme?: 'authors' | 'mesh' | 'emtree' | 'references';
  /** For a heading: it is a major topic. */
  major?: true;
  /** Given by a format that has markup. Without it, the layout is read from the text. */
  layout?: Layout;
  /** Ascending offsets, each with the name of what starts there: "page 3", "claim 2", "paragraph 0012". */
  landmarks?: [offset: number, name: string][];
}

export interface Link {
  /** A path from the corpus root, where there need not be a document. */
  to: string;
  text: string;
}

export interface Document {
  /** The path from the corpus root, `path#key` for a record, or `parent!member`. */
  id: string;
  /** For display. What is searched is in `values`. */
  title: string;
  values: FieldValue[];
  dates: DocumentDate[];
  /** Their text also describes the documents that they lead to. */
  links?: Link[];
  /** For a record, the line of its file where it starts, from 0. */
  line?: number;
  /** The id of the message or record that heads its family, its own included. */
  family?: string;
  /** The name of its format, which the reader need not give. */
  format?: string;
}
