/** Reads some files and makes the index hold just their documents. It runs in a thread of its own. */
import { createHash } from 'node:crypto';
import type { ClusterOptions } from '../../corpus/backend';
import type { Batch, FileRecord, Job } from '../../corpus/build/batch';
import { type Observer, readFiles } from '../../corpus/build/read-files';
import type { Document } from '../../text/document';
import { ClusterError } from '../connection/cluster-error';
import { Connection } from '../connection/connection';
import { PATIENCE_MS } from '../connection/retrying';
import { encode } from '../matching/encoding';
import { Bulk } from './bulk';
import { idsOfFiles } from './document-ids';

export interface LoadJob extends Job {
  cluster: ClusterOptions;
  /** The alias to write to. */
  alias: string;
  /** Those of the files that may have documents in the index already. */
  known: string[];
}

/** A failure of the cluster is no file's fault, so it does not end the thread. */
export type Sent = Batch & { failure?: Pick<ClusterError, 'message' | 'status'> };

const ALIVE_MS = 1000;

export async function sendFiles(job: LoadJob, observer: Observer): Promise<Sent> {
  const connection = new Connection(job.cluster, PATIENCE_MS.loading);
  /** Waiting for the cluster is no hang. */
  const waitFor = <T>(work: Promise<T>): Promise<T> => {
    const timer = setInterval(observer.keepAlive, ALIVE_MS);
    return work.finally(() => clearInterval(timer));
  };
  try {
    const bulk = new Bulk(connection, job.alias);
    const unseen = new Set(await waitFor(idsOfFiles(connection, job.alias, job.known)));
    const seen = new Set<string>();
    const files = await readFiles(job, observer, async (document, record) => {
      const source = JSON.stringify(encode(document, record.path));
      // An id is its content, so a record that is as it was is not sent again, however its file has changed.
      let id = hashOf(source);
      while (seen.has(id)) id = hashOf(id);
      seen.add(id);
      if (!unseen.delete(id)) await waitFor(bulk.add({ id, source, onRejected: (reason) => leaveOut(record, document, reason) }));
    });
    await waitFor(bulk.finish([...unseen].map((id) => ({ id }))));
    return { files, segments: [] };
  } catch (error) {
    if (!(error instanceof ClusterError)) throw error;
    return { files: [], segments: [], failure: { message: error.message, status: error.status } };
  } finally {
    await connection.close();
  }
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 24);
}

function leaveOut(record: FileRecord, { id, format }: Document, reason: string): void {
  (record.problems ??= []).push({ path: id, reason });
  record.retry = 'at each scan';
  if (--record.formats![format!] === 0) delete record.formats![format!];
}
