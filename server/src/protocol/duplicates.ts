/** Request: `DuplicatesParams` to `Duplicates`, after any decision that it carries. It waits for the index. */
export const DUPLICATES = 'bquery/duplicates';

/** Request: `CopyFieldsParams` to `CopyFields`. */
export const COPY_FIELDS = 'bquery/copyFields';
/** Request: `LineParams` to `LineDuplicates`. It gives way to typing. */
export const LINE_DUPLICATES = 'bquery/lineDuplicates';

/** The lists hold documents' ids. */
export interface Decision {
  merge?: string[];
  /** They are not copies of each other. */
  different?: string[];
  /** Each is a copy of nothing. */
  separate?: string[];
  /** Takes back the `merge`, `different` or `separate` that is given, and no other decision. */
  undo?: boolean;
  /** Forgets what was decided about these. */
  reset?: string[];
  /** Whether the search record counts each group once. */
  remove?: boolean;
}

export interface DuplicatesParams extends Decision {
  /** A `.bq` file of the corpus. */
  uri: string;
}

export interface Copy {
  id: string;
  title: string;
  byline?: string;
  year?: number;
  custodians: string[];
}

export interface Group {
  reason: string;
  /** In a group of duplicates, the copy to keep is first. */
  documents: Copy[];
}

export interface Duplicates {
  documents: number;
  /** With each group counted once. */
  distinct: number;
  removedInRecord: boolean;
  groups: Group[];
  /** Pairs that are alike, but count as two until the user merges them. */
  possible: Group[];
  /** Those that the user said are different. */
  different: Group[];
  separated: Copy[];
  caveats: string[];
}

export interface CopyFieldsParams {
  uri: string;
  ids: string[];
}

/** For each field that some of the documents have, its text in each of them. */
export type CopyFields = { field: string; texts: string[] }[];

export interface LineDuplicates {
  /** How many hits are copies of other hits. Null if the corpus is too large to look unasked. */
  surplus: number | null;
}
