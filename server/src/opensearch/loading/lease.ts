/**
 * The right to write under one name. Its holder writes only through aliases of its own, and the next holder removes them.
 * So a loader that was taken for dead, and wakes, can change nothing.
 */
import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { type ClusterError, unless } from '../connection/cluster-error';
import { Bulk } from './bulk';
import type { Indexes } from './indexes';
import { LEDGER_DEFINITION, readNote } from './ledger';

interface Holder {
  id: string;
  host: string;
  pid: number;
}

const NOTE = 'lease';
const RENEW_MS = 4000;
/** Measured by the one who waits, so that no two clocks are compared. */
const SILENT_MS = 30_000;
const MOST_WAIT_MS = 45_000;
const MOST_RELEASE_MS = 5000;
const LOOK_MS = 250;

export class Lease {
  private readonly holder: Holder = { id: randomBytes(5).toString('hex'), host: hostname(), pid: process.pid };
  private readonly anyAlias: string;
  /** For writing to the ledger. */
  readonly alias: string;
  private renewal: NodeJS.Timeout | undefined;
  private renewed: Promise<void> | undefined;

  private constructor(private readonly indexes: Indexes) {
    this.anyAlias = `${indexes.prefix}writer-*`;
    this.alias = this.anyAlias.replace('*', this.holder.id);
  }

  /** Waits a while for any other loader to finish, and then runs `work`. */
  static async during<T>(indexes: Indexes, work: (lease: Lease) => Promise<T>): Promise<T> {
    const lease = new Lease(indexes);
    if (!(await indexes.hasLedger())) await indexes.create(indexes.ledger, LEDGER_DEFINITION, 1);
    await lease.acquire();
    try {
      await lease.fence();
      return await work(lease);
    } catch (error) {
      if ((error as ClusterError).status !== 404) throw error;
      throw new Error(`Loading stopped, because another load took over the index "${indexes.name}" or it was deleted.`, { cause: error });
    } finally {
      // A cluster that has gone has been waited for already.
      await Promise.race([lease.release(), delay(MOST_RELEASE_MS, undefined, { ref: false })]);
    }
  }

  /** Gives an alias for writing to an index of documents. */
  async admit(index: string): Promise<string> {
    const alias = `${this.alias}-documents`;
    await this.changeAliases([{ add: { index, alias } }]);
    return alias;
  }

  /** All of the actions happen at once, and none if the lease has been lost. */
  changeAliases(actions: object[]): Promise<void> {
    const ours = { index: this.indexes.ledger, alias: this.alias };
    return this.act([{ remove: { ...ours, must_exist: true } }, { add: ours }, ...actions]);
  }

  private async acquire(): Promise<void> {
    const { connection, ledger } = this.indexes;
    for (let [seen, silentMs, waitedMs] = ['', 0, 0]; ; waitedMs += LOOK_MS, await delay(LOOK_MS)) {
      const note = await readNote<Holder>(this.indexes, NOTE);
      if (note?._source.id === this.holder.id) return;
      const version = `${note?._primary_term} ${note?._seq_no}`;
      [seen, silentMs] = [version, version === seen ? silentMs + LOOK_MS : 0];
      if (note && silentMs < SILENT_MS && !hasEnded(note._source)) {
        if (waitedMs < MOST_WAIT_MS || silentMs > 0) continue;
        throw new Error(`Another load of "${this.indexes.name}" is under way on ${note._source.host}. Try again when it has ended.`);
      }
      if (!(await this.indexes.hasLedger())) await this.indexes.create(ledger, LEDGER_DEFINITION, 1);
      const query = note ? { if_seq_no: note._seq_no, if_primary_term: note._primary_term } : { op_type: 'create' };
      if (await connection.request({
        method: 'PUT', path: `/${ledger}/_doc/${NOTE}`, query: query as never, body: this.holder,
      }).catch(unless(409))) return;
    }
  }

  private async fence(): Promise<void> {
    const { ledger } = this.indexes;
    const indices = [ledger, ...(await this.indexes.generations())];
    await this.act([{ remove: { indices, alias: this.anyAlias } }, { add: { index: ledger, alias: this.alias } }]);
    this.renewal = setInterval(
      () => (this.renewed ??= this.note(JSON.stringify(this.holder)).finally(() => (this.renewed = undefined))), RENEW_MS,
    );
  }

  /** If this fails, the next holder clears up. */
  private async release(): Promise<void> {
    clearInterval(this.renewal);
    await this.renewed;
    await this.note(undefined);
    await this.act([{ remove: { index: `${this.indexes.prefix}*`, alias: `${this.alias}*` } }]).catch(() => undefined);
  }

  /** A lost lease shows in the load's own writes. */
  private note(source: string | undefined): Promise<void> {
    return new Bulk(this.indexes.connection, this.alias).finish([{ id: NOTE, source }]).catch(() => undefined);
  }

  private async act(actions: object[]): Promise<void> {
    await this.indexes.connection.request({ method: 'POST', path: '/_aliases', body: { actions } });
  }
}

function hasEnded({ host, pid }: Holder): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return host === hostname() && !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
