import type { Stamp } from '../files/stamp';

/** A file as it was when it was read. */
export interface FileRecord {
  path: string;
  stamp: Stamp;
  /** Missing if the file was not read to its end. */
  hash?: string;
  /** Set if the file could have been written again under the same stamp, so that only its hash can tell. */
  isRacy?: true;
  /** Set if another try might read it differently. What hangs or crashes a reader is too costly to try often. */
  retry?: 'at each scan' | 'at each start';
  /** The column settings that its reader used, if it used any. */
  columns?: string;
  claims?: Claim[];
  /** How many documents it has of each format. */
  formats?: Record<string, number>;
  problems?: Skipped[];
}

/** Another file that is part of a file's documents, as it was. */
export interface Claim {
  path: string;
  /** Null if it was missing. */
  stamp: Stamp | null;
  /** Set if it was only looked for among the corpus's files, and stays one of them. */
  staysApart?: true;
}

/** A file or member that is left out, in whole or in part. */
export interface Skipped {
  path: string;
  reason: string;
}

/** The index of some whole files. It stands alone: nothing else says whether it is still true. */
export interface Batch {
  files: FileRecord[];
  /** A document's file is an index into `files`. */
  segments: Uint8Array[];
}

export interface Job {
  root: string;
  /** Where `bquery.json` is, if not in the root. */
  settingsDir?: string;
  columns: Record<string, string>;
  files: Pick<FileRecord, 'path' | 'stamp'>[];
}

export type OnRead = (files: number, documents: number) => void;

export interface Builder {
  /** Differs between releases that would index a file differently. */
  readonly version: string;
  /** How many jobs are worth running at once. */
  readonly capacity: number;
  /** `onRead` hears how many of the job's files have been read, and how many documents. */
  build(job: Job, onRead: OnRead): Promise<Batch>;
  /** Gets ready for a small job. */
  warmUp(): void;
  close(): Promise<void>;
}

export const keyOfColumns = (columns: Job['columns']): string => JSON.stringify(columns);
export const bytesOf = (files: Job['files']): number => files.reduce((sum, { stamp }) => sum + stamp[0], 0);
