import { ClusterError } from '../connection/cluster-error';
import type { Connection } from '../connection/connection';
import { MOST_REQUEST_BYTES } from '../connection/limits';
import { type Cause, errorOf } from '../connection/replies';
import { retrying } from '../connection/retrying';

export interface Change {
  id: string;
  /** JSON. Without it, the document is deleted. */
  source?: string;
  /** Hears that the cluster will never take this document. Without it, that is an error. */
  onRejected?: (reason: string) => void;
}

type Item = Partial<Record<'index' | 'delete', { status: number; error?: Cause }>>;

export const BULK_LIMITS = { bytes: 5 * 2 ** 20, changes: 2000 };
const TOO_LARGE = 'it is larger than the cluster takes in one request';
const TIMEOUT_MS = 300_000;

/** Sends changes in bounded requests, one at a time while the next is filled. Each is safe to send twice. */
export class Bulk {
  private waiting: Change[] = [];
  private bytes = 0;
  private sending: Promise<void> = Promise.resolve();

  constructor(
    private readonly connection: Connection,
    private readonly alias: string,
  ) {}

  async add(change: Change): Promise<void> {
    const bytes = Buffer.byteLength(change.source ?? '');
    if (bytes > MOST_REQUEST_BYTES) return reject(change, TOO_LARGE);
    if (this.bytes + bytes > BULK_LIMITS.bytes || this.waiting.length >= BULK_LIMITS.changes) await this.dispatch();
    this.waiting.push(change);
    this.bytes += bytes;
  }

  /** Resolves when the cluster has confirmed every change. */
  async finish(changes: Iterable<Change> = []): Promise<void> {
    for (const change of changes) await this.add(change);
    await this.dispatch();
    await this.sending;
  }

  private async dispatch(): Promise<void> {
    await this.sending;
    this.sending = this.send(this.waiting);
    // Its failure is thrown by the next call.
    this.sending.catch(() => undefined);
    [this.waiting, this.bytes] = [[], 0];
  }

  private async send(changes: Change[]): Promise<void> {
    let left = changes;
    try {
      await retrying(async () => {
        const failures = left.length > 0 ? await this.attempt(left) : [];
        left = failures.map(({ change }) => change);
        if (failures.length > 0) throw (failures.find(({ error }) => !error.isPassing) ?? failures[0]).error;
      }, undefined, this.connection.patienceMs);
    } catch (error) {
      if ((error as ClusterError).status !== 413) throw error;
      if (left.length === 1) return reject(left[0], TOO_LARGE);
      await this.send(left.slice(0, left.length >> 1));
      await this.send(left.slice(left.length >> 1));
    }
  }

  private async attempt(changes: Change[]): Promise<{ change: Change; error: ClusterError }[]> {
    const lines = changes.flatMap<object | string>(({ id, source }) =>
      source === undefined ? [{ delete: { _id: id } }] : [{ index: { _id: id } }, source]);
    // Without `require_alias`, writing to a name that has gone would make a new index of it.
    const query = { require_alias: true, filter_path: 'items.*.status,items.*.error' };
    const { items } = await this.connection.request<{
      items?: Item[];
    }>({ method: 'POST', path: `/${this.alias}/_bulk`, query, lines, timeoutMs: TIMEOUT_MS });
    if (items?.length !== changes.length) {
      throw new ClusterError('The cluster did not confirm every document that it was sent.', { isPassing: true });
    }
    return changes.flatMap((change, at) => {
      const { status, error: cause } = (items[at].index ?? items[at].delete)!;
      if (!cause && (status < 300 || (status === 404 && change.source === undefined))) return [];
      const error = errorOf(status, cause);
      if (status !== 400 || error.isPassing || !/mapp|parsing|illegal_argument/.test(cause?.type ?? '')) return [{ change, error }];
      reject(change, `the cluster rejected it: ${cause!.reason}`);
      return [];
    });
  }
}

function reject({ onRejected }: Change, reason: string): void {
  if (!onRejected) throw new ClusterError(`A note of the loaded files could not be stored: ${reason}.`);
  onRejected(reason);
}
