/** A line's page of results, and what most other requests are made of. */
import type { Compared, Comparison } from './comparison';
import type { Mark } from './marks';
import type { Clause, Feedback, ScorePart } from './ranking';

/** Request: `ResultsParams` to `Results`. */
export const RESULTS = 'bquery/results';

/** The client command behind each count's code lens. Arguments: the file's URI as a string, and a text line from 0. */
export const SHOW_RESULTS_COMMAND = 'bquery.showResults';

export interface CorpusParams {
  /** An open `.bq` file, which stands for its corpus. */
  uri: string;
}

export interface LineParams extends CorpusParams {
  /** A text line from 0. Between statements it means the one above, and above them all, the first. */
  line: number;
}

export const ORDERS = ['score', 'newest', 'oldest', 'title', 'id'] as const;
export type Order = (typeof ORDERS)[number];

/** A document must pass every part that is given. */
export interface ListFilter {
  /** Both ends included. */
  years?: [first: number, last: number] | 'undated';
  /** For each field, it must have one of the values, exactly as a facet gave it. */
  values?: { field: string; anyOf: string[] }[];
  /** Of each group of duplicates, only one of the copies that pass the rest is listed. */
  withoutDuplicates?: boolean;
  /** Lists what the line gains or loses against another search, in place of its hits. */
  compared?: Compared;
}

/** How a line's documents are listed. None of it changes the line's count. */
export interface ListOptions {
  /** As after `@rank`, which it overrides. */
  rank?: string;
  order?: Order;
  filter?: ListFilter;
  /** Whether each score comes taken apart. */
  parts?: boolean;
}

export interface ResultsParams extends LineParams, ListOptions {
  offset: number;
  limit: number;
}

export interface Passage {
  field: string;
  /** Plain text, with an ellipsis where it was cut. */
  text: string;
  /** Ascending, disjoint offsets into `text`. */
  marks: [start: number, end: number][];
  /** For each mark, an index into the page's `concepts`, or -1 for a word that feedback added. */
  concepts?: number[];
  /** Where the first mark is. The client only hands it back. */
  place: Place;
  /** The same for a reader, where the format has such names: "page 3", "claim 2". */
  where?: string;
}

/** Offsets into one of a document's field values. */
export interface Place {
  value: number;
  start: number;
  end: number;
}

export interface Hit {
  id: string;
  title: string;
  /** `2019`, `2019-03` or `2019-03-04`. */
  date?: string;
  /** Its author and journal, its court or the like. */
  byline?: string;
  score: number;
  /** A near miss: it does not match the line, and is in no count. */
  partial: boolean;
  /** The clauses that a near miss fails. */
  lacks?: Clause[];
  /** Where paragraphs are ranked, which of which field this is, from 1. A document may then be listed more than once. */
  paragraph?: number;
  field?: string;
  parts?: ScorePart;
  /** What the user made of it. */
  mark?: Mark;
  passages: Passage[];
}

export interface StatementSummary {
  number: number;
  /** The query without its label and comments, on one line. */
  query: string;
  /** Its first and last text lines, from 0. */
  lines: [first: number, last: number];
}

/** The ranking that a page was listed by. */
export interface RankingInUse {
  model: string;
  /** Each that the model takes, as written after `@rank`. */
  parameters: Record<string, string>;
  /** As after `@rank`: this ranking, and the one that the file gives the line. */
  text: string;
  inFile: string;
}

export interface ResultsPage {
  kind: 'page';
  statement: StatementSummary;
  /** The line's count, whatever the filter. */
  total: number;
  /** How many of those, or of the documents gained or lost, the filter hides. */
  hidden: number;
  /** How many of the hidden ones are hidden as duplicates. */
  duplicatesLeftOut?: number;
  comparison?: Comparison;
  /** How many rows there are to page through, near misses and paragraphs included. */
  listed: number;
  /** The documents in the corpus. */
  documents: number;
  /** False while the index is unfinished. */
  complete: boolean;
  /** Sentences that qualify the count, such as how many documents lack a field. */
  caveats: string[];
  /** How many files were left out of the index, in whole or in part. */
  skipped: number;
  ranking: RankingInUse;
  feedback?: Feedback;
  /** How many documents the user has marked. */
  marked: Record<Mark, number>;
  /** The groups of terms that the line asks for. Each has a colour. */
  concepts: string[];
  /** Only where the line finds nothing: what each concept finds by itself. */
  conceptCounts?: (number | null)[];
  offset: number;
  hits: Hit[];
}

/** Why there is nothing to show: an empty file, a line with an error, no folder open. */
export interface NoResults {
  kind: 'none';
  statement?: StatementSummary;
  message: string;
}

export type Results = ResultsPage | NoResults;
