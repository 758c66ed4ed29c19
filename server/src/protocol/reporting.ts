/** The search-term report, recorded runs and the search record. A request that fails has a message for the user. */
import type { CorpusParams } from './messages';
import type { Block, Paper } from './paper';

/** Request: `TermReportParams` to `TermReportView`. */
export const TERM_REPORT = 'bquery/termReport';
/** Request: `TermReportParams & SaveParams` to null. The server writes the file. */
export const SAVE_TERM_REPORT = 'bquery/saveTermReport';
/** Request: `TermReportParams` to the text of a `.bq` file with the terms of a plain list. */
export const TERMS_AS_QUERY = 'bquery/termsAsQuery';
/** Request: `RecordRunParams` to `RunOutcome`. */
export const RECORD_RUN = 'bquery/recordRun';
/** Request: `CorpusParams` to `RunSummary[]`, the oldest first. */
export const RUNS = 'bquery/runs';
/** Request: `SinceRunParams` to `RunChanges`. */
export const SINCE_RUN = 'bquery/sinceRun';
/** Request: `RecordParams` to `RecordView`. */
export const SEARCH_RECORD = 'bquery/searchRecord';
/** Request: `RecordParams & SaveParams` to null. The server writes the file. */
export const SAVE_SEARCH_RECORD = 'bquery/saveSearchRecord';

export const TERM_REPORT_FORMATS = ['xlsx', 'csv', 'docx', 'html', 'md', 'json'] as const;
export const RECORD_FORMATS = ['docx', 'html', 'md', 'xlsx', 'json'] as const;
export type ReportFormat = (typeof TERM_REPORT_FORMATS)[number];

export interface SaveParams {
  format: ReportFormat;
  /** Absolute. */
  path: string;
}

export interface TermReportParams extends CorpusParams, TermChoices {
  /** The text of a plain list. Without it, `uri` is an open `.bq` file. */
  list?: string;
}

export interface TermChoices {
  withoutDuplicates?: boolean;
  /** A field, `folder` or `none`. The default is `custodian`, where the documents have one. */
  by?: string;
}

/** Numbers of documents. All are null for a term with an error. */
export interface TermFigures {
  hits: number | null;
  /** Found by no other term. */
  unique: number | null;
  /** The hits, and all that are in a family with one. */
  withFamilies: number | null;
  /** Of those, the ones that no other term brings in. */
  uniqueWithFamilies: number | null;
}

export interface TermLine extends TermFigures {
  number: number;
  query: string;
  /** Its text line, from 0. */
  row: number;
  error?: string;
  /** What qualifies its figures, and the warnings that it may not mean what it seems to. */
  caveats: string[];
  /** In the order of the report's `groups`. */
  groups: TermFigures[];
}

export interface TermReport {
  name: string;
  date: string;
  /** The documents that were searched, and how many of them are in a family. */
  documents: number;
  inFamilies: number;
  /** The documents that any term finds. */
  total: number;
  /** For all the terms together. Its unique hits are those that just one term finds. */
  any: TermFigures & { groups: TermFigures[] };
  lines: TermLine[];
  by?: string;
  /** The name is null for the documents that are in no group. */
  groups: { name: string | null; documents: number }[];
  settings: [name: string, value: string][];
  notes: string[];
  skipped: { path: string; reason: string }[];
}

export interface TermReportView {
  report: TermReport;
  /** What it can be broken down by. */
  breakdowns: string[];
  /** All that the saved report says below its tables. */
  method: Block[];
}

export interface RecordRunParams extends CorpusParams {
  note?: string;
}

export interface SinceRunParams extends CorpusParams {
  /** A run's number. The default is the last. */
  since?: number;
}

export interface RunSummary {
  number: number;
  /** Local time, with its offset from UTC. */
  date: string;
  note?: string;
  hits: number;
  documents: number;
  fingerprint: string;
}

/** The search as it stands, against a recorded run. */
export interface RunChanges {
  since: RunSummary;
  /** Whether what the result line asks for has changed. Comments, layout and other lines do not count. */
  queryChanged: boolean;
  corpusChanged: boolean;
  gained: string[];
  lost: string[];
  kept: number;
  /** The lines whose text or count differs. Null where there is no such line. */
  lines: { number: number; query: string; before: number | null; now: number | null }[];
  /** All this in sentences. */
  summary: string[];
}

export interface RunOutcome {
  run: RunSummary;
  /** Absent for the first run. */
  changes?: RunChanges;
  caveats: string[];
}

export interface RecordParams extends CorpusParams {
  /** The syntaxes to translate the search to. */
  to?: string[];
}

/** A PRISMA-S item that the record lacks. */
export interface MissingItem {
  item: number;
  name: string;
  /** What to say. */
  asks: string;
  /** The start of the directive that supplies it, and the text line of the query before which it goes, from 0. */
  directive: string;
  row: number;
}

export interface RecordView {
  paper: Paper;
  missing: MissingItem[];
}
