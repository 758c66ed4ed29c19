import type { DuplicatesChoice } from '../service/batch';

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

/** A script is not kept waiting for a remark. */
export const duplicatesChoice = ({ withoutDuplicates, json }: CountingOptions): DuplicatesChoice =>
  withoutDuplicates ? 'leaveOut' : json ? 'ignore' : 'tell';
