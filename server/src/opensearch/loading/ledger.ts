/** A small index beside the documents. For each index of them it has a summary, and an entry for each file. */
import { createHash, randomUUID } from 'node:crypto';
import type { FileRecord, Skipped } from '../../corpus/build/batch';
import type { Cancellation } from '../../search/work';
import { ClusterError } from '../connection/cluster-error';
import { inGroups, scrollAll } from '../connection/scroll';
import { Bulk } from './bulk';
import { type Indexes, LOOKUP_MS } from './indexes';
import type { Origin } from './origin';

export const LEDGER_DEFINITION = {
  settings: {},
  mappings: { dynamic: false, properties: { index: { type: 'keyword' }, hash: { type: 'keyword' }, hasProblems: { type: 'boolean' } } },
};

export interface Summary {
  /** New whenever the rest is. */
  revision: string;
  origin: Origin;
  /** The word rules that its documents were written by. */
  rules: string;
  shards?: number;
  /** False from before the first change until all have been confirmed. */
  complete: boolean;
  /** Of the folder's listing, if an equal listing proves that nothing has changed. */
  digest?: string;
  documents: number;
  files: number;
  skipped: number;
  formats: Record<string, number>;
  fields: string[];
}

/** With only a path, the file is being sent or removed, and the index may hold any part of it. */
export interface Entry {
  path: string;
  record?: FileRecord;
  /** The version of the readers that made the record. */
  readers?: string;
  /** Why it was not read at all. */
  reason?: string;
}

export function problemsOf({ path, record, reason }: Entry): Skipped[] {
  return reason === undefined ? (record?.problems ?? []) : [{ path, reason }];
}

const idOf = (index: string, path: string): string => createHash('sha256').update(`${index}/${path}`).digest('base64url');

export class Ledger {
  constructor(
    private readonly indexes: Indexes,
    readonly index: string,
  ) {}

  async summary(cancellation?: Cancellation): Promise<Summary | undefined> {
    return (await readNote<Summary>(this.indexes, this.index, cancellation))?._source;
  }

  /** What has been written since the ledger's last refresh is missing. */
  async entries(only?: { paths: string[] } | { hashes: string[] } | 'with problems'): Promise<Entry[]> {
    const having = async (...filters: object[]): Promise<Entry[]> => {
      const query = { bool: { filter: [{ term: { index: this.index } }, ...filters] } };
      return (await scrollAll<{ entry: Entry }>(this.indexes.connection, this.indexes.ledger, { query })).map((hit) => hit._source.entry);
    };
    if (!only) return having();
    if (only === 'with problems') return having({ term: { hasProblems: true } });
    if ('paths' in only) return having({ ids: { values: only.paths.map((path) => idOf(this.index, path)) } });
    return inGroups([...new Set(only.hashes)], (hash) => having({ terms: { hash } }));
  }

  async writeSummary(alias: string, summary: Omit<Summary, 'revision'>): Promise<void> {
    await this.bulk(alias).finish([{ id: this.index, source: JSON.stringify({ ...summary, revision: randomUUID() }) }]);
  }

  write(alias: string, entries: Entry[]): Promise<void> {
    const sourceOf = (entry: Entry): string =>
      JSON.stringify({ index: this.index, hash: entry.record?.hash, hasProblems: problemsOf(entry).length > 0, entry });
    return this.bulk(alias).finish(entries.map((entry) => ({ id: idOf(this.index, entry.path), source: sourceOf(entry) })));
  }

  remove(alias: string, paths: string[]): Promise<void> {
    return this.bulk(alias).finish(paths.map((path) => ({ id: idOf(this.index, path) })));
  }

  /** For an index that is gone. */
  async erase(alias: string): Promise<void> {
    await this.remove(alias, (await this.entries()).map(({ path }) => path));
    await this.bulk(alias).finish([{ id: this.index }]);
  }

  private bulk(alias: string): Bulk {
    return new Bulk(this.indexes.connection, alias);
  }
}

export interface Note<Source> {
  _source: Source;
  _seq_no: number;
  _primary_term: number;
}

/** One document of the ledger, as last written. Getting a document, unlike searching for it, waits for no refresh. */
export async function readNote<Source>(
  { connection, ledger }: Indexes,
  id: string,
  cancellation?: Cancellation,
): Promise<Note<Source> | undefined> {
  try {
    return await connection.request({ method: 'GET', path: `/${ledger}/_doc/${id}`, timeoutMs: LOOKUP_MS }, cancellation);
  } catch (error) {
    if (error instanceof ClusterError && error.status === 404 && !error.isPassing) return undefined;
    throw error;
  }
}
