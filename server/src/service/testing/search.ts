import { setTimeout } from 'node:timers/promises';
import { Evidence } from '../lint/evidence';
import type { OpenCorpus } from '../open-corpus';
import { type FileView, NO_CORPUS } from '../open-file';
import { readIfThere, readSavedQuery, Strategy } from '../strategy';

const WAITING_MS = 100;

/** A query file and its corpus. Unlike a view, it need not be open. */
export interface Search {
  strategy: Strategy;
  corpus: OpenCorpus;
  signal: AbortSignal;
}

/** Throws if the file belongs to no corpus. */
export function searchIn({ strategy, live, signal }: FileView): Search {
  if (!live) throw new Error(NO_CORPUS);
  return { strategy, corpus: live.corpus, signal };
}

/** A file and its imports as they are on disk. Throws if the file cannot be read. */
export function savedStrategy(path: string, { fields }: OpenCorpus, dialect?: string): Strategy {
  return new Strategy({ text: readSavedQuery(path), path, dialect }, { readImport: readIfThere, fields });
}

export const isIndexed = ({ status }: OpenCorpus): boolean => status.state === 'ready' && status.complete;

/** Rejects if the corpus cannot be indexed. */
export async function whenIndexed(corpus: OpenCorpus, signal: AbortSignal): Promise<void> {
  while (!isIndexed(corpus)) {
    if (corpus.failure) throw new Error(corpus.failure);
    await setTimeout(WAITING_MS, undefined, { signal });
  }
}

/** Every answer from it comes from one finished state of the index, or else it throws. */
export async function evidenceFor({ corpus, signal }: Omit<Search, 'strategy'>): Promise<Evidence> {
  if (!isIndexed(corpus)) throw new Error(corpus.failure ?? 'The index is unfinished. Try again when it is ready.');
  return new Evidence(await corpus.backend, corpus.status, signal);
}
