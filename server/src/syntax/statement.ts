/** What reading a `.bq` file gives. Every range is in UTF-16 offsets into that file. */
import type { Query, Range } from '../query/model';
import type { Ranking } from '../query/ranking';
import type { OperatorUse } from '../query/operators';
import type { Settings } from './settings';

export type { OperatorUse };

/** Replaces `range` with `text`. */
export interface Fix {
  title: string;
  range: Range;
  text: string;
}

export type Severity = 'error' | 'warning' | 'info' | 'hint';

export interface Problem {
  range: Range;
  severity: Severity;
  code: string;
  message: string;
  fixes: Fix[];
}

/** One document named by `@expect`: a path, record id, DOI or PMID. */
export interface Expectation {
  id: string;
  range: Range;
}

/** `value` is a date, number or class symbol; `sign` a weight or the like; `keyword` a word such as `limit`; `note` is ignored. */
export type TokenKind =
  | 'term'
  | 'phrase'
  | 'heading'
  | 'value'
  | 'reference'
  | 'connector'
  | 'field'
  | 'function'
  | 'open'
  | 'close'
  | 'comma'
  | 'sign'
  | 'keyword'
  | 'note';

export interface Token {
  kind: TokenKind;
  range: Range;
}

/** One line of a search, which may run over several text lines. */
export interface Statement {
  number: number;
  /** Without its `$`. */
  name?: string;
  dialect: string;
  /** The written number with its `#`, `S` or stop, and the `$name`. */
  numberRange?: Range;
  nameRange?: Range;
  /** From the label to the end of the query. */
  range: Range;
  queryRange: Range;
  /** The query on one line, without its label and comments. */
  text: string;
  /** The nodes below a `reference` belong to another statement, perhaps in another file. */
  tree: Query;
  /** False if this line, or one that it refers to, has an error. Such a line has no count. */
  runnable: boolean;
  ranking: Ranking;
  /** What the directives above it have chosen. */
  settings: Readonly<Settings>;
  /** In the order they are written. */
  operators: OperatorUse[];
  /** What is written in the query and after it, in order. Implied connectors have none. */
  tokens: Token[];
  /** In a history with its last line first: this line was searched before the one above it. */
  precedesAbove?: true;
  expects: Expectation[];
  parseMs: number;
}

export interface QueryFile {
  statements: Statement[];
  /** In the order of their places in the file. */
  problems: Problem[];
  /** The resolved path of every file that `@import` asked for, directly or not, found or not. */
  imports: string[];
  /** This file's own `@import` lines, readable or not: each resolved path, and where it is written. */
  ownImports: { path: string; range: Range }[];
}

export interface ReadOptions {
  /** The file's own path, which imports are relative to. */
  path?: string;
  /** The text of an imported file, or undefined if it cannot be read. */
  readImport?: (resolvedPath: string) => string | undefined;
  /** The dialect until the first `@dialect`. */
  dialect?: string;
  /** The fields of the corpus. Without them, an unknown field is only a warning. */
  corpusFields?: ReadonlySet<string>;
  /** Makes an error of all that the dialect's own database would refuse or misread. */
  strict?: boolean;
}
