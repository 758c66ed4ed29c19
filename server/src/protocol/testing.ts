/** Tests and alerts. `uri` is a `.bq` file, which need not be open. */
import type { TextRange } from './editing';

/** Request: `CorpusParams` to `ListedLine[]`. It needs no index. */
export const LIST_LINES = 'bquery/listLines';
/** Request: `CorpusParams` to `TestResult[]`, with repairs for the first misses. It waits for the index. */
export const RUN_TESTS = 'bquery/runTests';
/** Request: `SetAlertParams` to null. Starting waits for the index. */
export const SET_ALERT = 'bquery/setAlert';
/** Request: `ReadAlertParams` to null. */
export const READ_ALERT = 'bquery/readAlert';
/** Notification from the server, whenever one changes: `{ alerts: Alert[] }`. */
export const ALERTS = 'bquery/alerts';
/** Notification from the server, when the user asks to see what a message announced: `Alert`. */
export const SHOW_ALERT = 'bquery/showAlert';

export const ALERT_SUFFIX = '.alert.json';

export interface ListedLine {
  number: number;
  query: string;
  range: TextRange;
  /** Whether it is the file's result. */
  isResult: boolean;
  tests: WrittenTest[];
}

/** One name after `@expect`. */
export interface WrittenTest {
  /** The number of the statement that must find it. */
  line: number;
  written: string;
  range: TextRange;
}

/** `absent` is not in the corpus, `ambiguous` fits several documents, and `untested` has a line or a list that cannot be used. */
export type TestState = 'found' | 'missed' | 'absent' | 'ambiguous' | 'untested';

export interface TestResult extends WrittenTest {
  /** As the user named the document, after `@expect` or in a list. */
  id: string;
  /** Whether `written` is a list or export, and this one of its entries. */
  isListed: boolean;
  state: TestState;
  /** The id and title of the document that was meant. */
  document?: string;
  title?: string;
  /** For a miss, the text of the first clause that loses it. */
  lostAt: string | null;
  /** Whole sentences, with backticks around pieces of the query. */
  message: string;
  /** About its list, whatever its state. */
  caveat?: string;
  repairs?: Repair[];
}

/** A change after which the line finds the document, and all that it found before. */
export interface Repair {
  /** With its cost. */
  title: string;
  /** How many more documents the line then finds, this one included. */
  extraHits: number;
  range: TextRange;
  newText: string;
}

export interface SetAlertParams {
  uri: string;
  isOn: boolean;
}

export interface ReadAlertParams {
  uri: string;
  /** The documents that the user has been shown. */
  ids: string[];
}

export interface Alert {
  uri: string;
  /** The ids of new matches that nobody has looked at. */
  unread: string[];
  /** Why it cannot be checked now. */
  problem?: string;
}
