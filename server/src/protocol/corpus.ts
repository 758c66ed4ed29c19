/** A corpus as a whole: its index, what it holds, and where a document is. */
import type { ClusterStatus } from './cluster';
import type { CorpusParams, Place } from './messages';

/** Request: `LocateParams` to `SourceLocation`. It fails, with a message for the user, if the document is gone. */
export const LOCATE = 'bquery/locate';
/** Request: `DocumentParams` to `Extract`. It fails in the same way. */
export const EXTRACT = 'bquery/extract';
/** Request: `RootParams` to `CorpusSummary`. */
export const CORPUS_SUMMARY = 'bquery/corpusSummary';
/** Notification from the server, whenever an index's state or contents change: `IndexStatus`. */
export const INDEX_STATUS = 'bquery/indexStatus';
/** Request: `CorpusParams` or `RootParams` to null. Deletes the index from disk and builds it again. */
export const REBUILD_INDEX = 'bquery/rebuildIndex';

export interface InitializationOptions {
  /** Where indexes are kept, in a folder for each corpus. The default is the user's cache. */
  cacheDir?: string;
  /** A bquery.json or a link may then lead to nothing outside the workspace. */
  untrusted?: boolean;
}

export interface RootParams {
  /** The URI of a workspace folder or of a folder with a `bquery.json`. No query need be open. */
  root: string;
}

export interface DocumentParams extends RootParams {
  id: string;
}

export interface LocateParams extends CorpusParams {
  id: string;
  /** Without it, the document's start. */
  place?: Place;
}

export interface SourceLocation {
  /** The file that holds the document. */
  uri: string;
  /** Given if an editor cannot show the place in that file. `range` is then in this text. */
  extract?: Extract;
  range: { start: { line: number; character: number }; end: { line: number; character: number } };
}

/** A document's text as it was indexed, set out for reading. */
export interface Extract extends DocumentParams {
  title: string;
  format?: string;
  /** The file that holds it, and for a record its line there, from 0. */
  original: { uri: string; line?: number };
  text: string;
  sections: Section[];
}

/** A long field in an extract, with its pages, claims or numbered paragraphs. Lines count from 0. */
export interface Section {
  name: string;
  line: number;
  landmarks: { name: string; line: number }[];
}

export interface IndexStatus {
  /** The corpus root's URI. */
  root: string;
  /** The URI of the folder of documents, which bquery.json can put elsewhere. */
  folder: string;
  state: 'indexing' | 'ready' | 'failed';
  documents: number;
  skipped: number;
  /** Changes whenever results may have. */
  version: number;
  /** What went wrong, if anything. It can come with `ready`, as when the index could not be saved. */
  problem?: string;
  /** Missing for the embedded index. */
  cluster?: ClusterStatus;
}

export interface SkippedFile {
  /** From the corpus root; `archive.zip!member` for a member or attachment. */
  path: string;
  reason: string;
}

/** Entries whose reasons differ at most in numbers and quoted values. One file may have several. */
export interface SkippedGroup {
  reason: string;
  files: number;
  entries: SkippedFile[];
}

/** Each list has the largest first. */
export interface CorpusSummary {
  documents: number;
  files: number;
  complete: boolean;
  skipped: number;
  formats: [name: string, documents: number][];
  fields: [name: string, documents: number][];
  reasons: SkippedGroup[];
}
