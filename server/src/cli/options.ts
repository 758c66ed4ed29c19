export const EXIT = { done: 0, queryError: 1, badInput: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

export interface CorpusOptions {
  corpus?: string;
  indexDir?: string;
  allowRemote?: string[];
  json?: boolean;
}

export interface QueryOptions extends CorpusOptions {
  /** The text of `-e`. */
  query?: string;
  dialect?: string;
}

export interface CountingOptions extends QueryOptions {
  withoutDuplicates?: boolean;
}
