/** All that the service knows of a corpus. Each answer comes whole from one snapshot of the index. */
import type { Place, Range } from '../formats/read';
import type { ClusterStatus } from '../protocol/cluster';
import type { Query, Term } from '../query/model';
import type { Document } from '../text/document';
import type { ClusterSettings, RemoteAccess } from './cluster-settings';
import type { Answer, Question, Request } from './questions/questions';
import type { Page, SearchRequest } from './questions/search';

export type * from './questions/search';

/** The snapshot that gave an answer. */
export interface Provenance {
  /** Changes whenever answers may have. */
  version: number;
  documents: number;
  /** False until every file has been read. */
  complete: boolean;
  /** How many files were left out, in whole or in part. */
  skipped: number;
}

/** A query that passed a limit has a reason in a user's words, and no count. */
export interface Refusal {
  refusal: string;
}

/** `caveats` are sentences that qualify the count; `ms` is the time that it took. */
export type Count = ({ count: number } | Refusal) & { caveats: string[]; ms: number };

/** The words of the corpus that one word of a term matches, most documents first. */
export interface Expansion {
  /** How many words there are; `words` may hold fewer. */
  total: number;
  words: { word: string; documents: number }[];
}

export interface Status extends Provenance {
  state: 'indexing' | 'ready' | 'failed';
  /** Every field that some document has. */
  fields: string[];
  /** Bytes of the files being read, while there are any. Slow work also counts the documents, which moves within a large file. */
  progress?: { done: number; total: number; documents?: number };
  /** Long work on a cluster, in documents, while there is any. */
  activity?: { doing: string; done: number; total: number };
  /** What went wrong. It can come with `ready`, as when the index could not be saved. */
  problem?: string;
  /** For the user's sake: what must be approved, or signed in to. */
  cluster?: ClusterStatus;
}

export interface Inventory extends Provenance {
  files: number;
  /** How many documents there are of each format, and with each field. */
  formats: Record<string, number>;
  fields: Record<string, number>;
  problems: { path: string; reason: string }[];
}

/** `file` is absolute. Where an editor cannot show the place in it, there is no range, but the document as it was read. */
export type Location = { file: string } & ({ range: Range } | { document: Document });

/** The user has asked for indexing in so many words. Without that, an index that others share is never made or emptied. */
export interface Demand {
  /** Read every file again. */
  rebuild?: boolean;
  /** Make a shared index hold just this folder's files, wherever it was loaded from and however many it loses. */
  replace?: boolean;
}

/** Work that is given a signal rejects soon after it aborts. */
export interface Backend {
  /** Compares the index with the files, and resolves when it is up to date. Rejects if the corpus cannot be read. */
  update(demand?: Demand): Promise<Status>;
  /** Says that these absolute paths, or anything below them, may have changed. */
  hint(paths: string[]): Promise<void>;
  /** One count for each query. Sub-expressions are cached, so asking again costs little. */
  count(queries: Query[], signal?: AbortSignal): Promise<Provenance & { counts: Count[] }>;
  search(requests: SearchRequest[], signal?: AbortSignal): Promise<Provenance & { pages: Page[] }>;
  /** One expansion for each word of `term`. `query` is the term inside the fields and functions that apply to it. */
  expand(term: Term, query: Query, limit: number, signal?: AbortSignal): Promise<Provenance & { expansions: Expansion[] }>;
  /** Any other question about the corpus; `questions/` lists them. */
  ask<Name extends Question>(name: Name, request: Request<Name>, signal?: AbortSignal): Promise<Provenance & Answer<Name>>;
  /** Rejects, with a message for the user, if the document is gone. */
  locate(id: string, place?: Place): Promise<Location>;
  inventory(): Promise<Inventory>;
  /** Drops the text of deleted documents from the index. A back end that watches does so by itself when idle. */
  tidy(): Promise<void>;
  /** Deletes the index from disk and from memory. The next update builds it again. */
  clear(): Promise<void>;
  close(): Promise<void>;
}

export type ClusterOptions = ClusterSettings & RemoteAccess & { isUntrusted?: boolean };

export interface BackendOptions {
  /** The folder of documents; absolute. */
  root: string;
  /** The folder whose `bquery.json` applies. The default is `root`. */
  settingsDir?: string;
  /** The folders of a workspace that is not trusted. Its settings and links lead to nothing outside them. */
  confinedTo?: readonly string[];
  /** The index's own folder. The default is one for this root inside `cacheDir`. */
  indexDir?: string;
  /** The default is the user's cache. */
  cacheDir?: string;
  /** Without it, the index is the embedded one. */
  cluster?: ClusterOptions;
  /** Whether to follow the files as they change. */
  watch: boolean;
  onStatus?: (status: Status) => void;
}
