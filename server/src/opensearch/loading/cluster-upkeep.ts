import { relative, sep } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { BackendOptions, Demand, Status } from '../../corpus/backend';
import type { FileRecord, Skipped } from '../../corpus/build/batch';
import { readSettingsFor, SETTINGS_FILE } from '../../corpus/settings';
import { isIgnoredFile, isIgnoredFolder } from '../../formats/ignored';
import type { Cancellation } from '../../search/work';
import { ClusterError } from '../connection/cluster-error';
import { Connection } from '../connection/connection';
import { retrying } from '../connection/retrying';
import { type IndexState, readState } from './index-state';
import { Indexes } from './indexes';
import { Keeper } from './keeper';
import { Ledger, problemsOf } from './ledger';
import { isHere, noticeForOthers } from './origin';
import { statusOf } from './status';

export type { IndexState };

const POLL_MS = 2000;
const GATHER_MS = 200;
const RESCAN_MS = 30_000;
/** A command waits this long for someone else's small update to end. */
const UNFINISHED = { waits: 20, ms: 250 };

/** Follows the state of the cluster's index, and decides when this folder is sent to it. */
export class ClusterUpkeep {
  readonly connection: Connection;
  status: Status = { state: 'indexing', version: 0, documents: 0, complete: false, skipped: 0, fields: [] };
  private readonly indexes: Indexes;
  private madeKeeper: Keeper | undefined;
  private known: IndexState | Error | undefined;
  private versions = { stamp: '', last: 0 };
  private progress: Status['progress'];
  private notice: string | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly timers: Partial<Record<'poll' | 'follow', NodeJS.Timeout>> = {};
  private isClosed = false;

  constructor(private readonly options: BackendOptions) {
    this.connection = new Connection(options.cluster!);
    this.indexes = new Indexes(this.connection, options.cluster!);
  }

  /** Asks the cluster. Throws, and reports in the status, if it has no index to search. */
  async state(cancellation?: Cancellation): Promise<IndexState> {
    const versionOf = (stamp: string): number =>
      (stamp === this.versions.stamp ? this.versions : (this.versions = { stamp, last: this.versions.last + 1 })).last;
    try {
      return (this.known = await retrying(() => readState(this.indexes, versionOf, cancellation), cancellation));
    } catch (error) {
      if (error instanceof ClusterError) this.known = error;
      throw error;
    } finally {
      this.publish();
    }
  }

  async problems(): Promise<Skipped[]> {
    const entries = await new Ledger(this.indexes, (await this.state()).index).entries('with problems');
    return entries.sort((a, b) => (a.path < b.path ? -1 : 1)).flatMap(problemsOf);
  }

  /** The records of the files with these paths or hashes, or of all. */
  async records(only?: { paths: string[] } | { hashes: string[] }): Promise<FileRecord[]> {
    return (await new Ledger(this.indexes, (await this.state()).index).entries(only)).flatMap(({ record }) => record ?? []);
  }

  update(demand?: Demand): Promise<Status> {
    if (this.options.watch && !this.timers.poll) this.poll();
    return this.inTurn(async () => {
      const started = performance.now();
      try {
        if (demand) await this.checkReachable().then(() => this.keeper.load(demand));
        await this.follow(demand !== undefined);
        return this.status;
      } finally {
        this.progress = undefined;
        this.publish();
        if (this.options.watch) {
          this.after('follow', RESCAN_MS + (demand ? 0 : Math.min(10 * (performance.now() - started), 20 * RESCAN_MS)), () =>
            this.update());
        }
      }
    });
  }

  hint(paths: string[]): void {
    const matters = (steps: string[]): boolean =>
      !steps.slice(0, -1).some(isIgnoredFolder) && (steps.at(-1) === SETTINGS_FILE || !isIgnoredFile(steps.at(-1)!));
    if (this.madeKeeper && paths.some((path) => matters(relative(this.options.root, path).split(sep)))) {
      this.after('follow', GATHER_MS, () => this.update());
    }
  }

  clear(): Promise<void> {
    return this.inTurn(async () => {
      await this.checkReachable();
      await this.keeper.clear();
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    Object.values(this.timers).forEach(clearTimeout);
    await Promise.all([this.connection.close(), this.madeKeeper?.close()]);
  }

  private get keeper(): Keeper {
    if (this.isClosed) throw new Error('The index is closed.');
    const onProgress = (progress: Status['progress']): void => ((this.progress = progress), this.publish());
    return (this.madeKeeper ??= new Keeper(this.options, onProgress, (path) => this.hint([path])));
  }

  /** The keeper waits minutes for a cluster that has gone, but should not for one that was never there. */
  private async checkReachable(): Promise<void> {
    await this.indexes.current().catch((error: Error) => {
      this.known = error;
      this.publish();
      throw error;
    });
  }

  private async follow(isJustLoaded: boolean): Promise<void> {
    const { options } = this;
    let state = await this.state();
    if (isJustLoaded) {
      this.notice = undefined;
    } else if (!isHere(state.origin, options)) {
      this.notice = noticeForOthers(options, state.origin);
    } else {
      this.notice = await this.keeper.follow(state)
        .then(() => undefined, (error: Error) => `Changes to the files have not reached the cluster. ${error.message}`);
    }
    for (let waits = 0; !(state = await this.state()).provenance.complete && !options.watch; await delay(UNFINISHED.ms)) {
      if (this.notice && this.madeKeeper) throw new Error(this.notice);
      if (++waits > UNFINISHED.waits) {
        throw new Error(
          `The index "${this.indexes.name}" is still being loaded from ${state.origin.host}, or its loading was interrupted. Counts would be incomplete.`,
        );
      }
    }
  }

  private poll(): void {
    this.after('poll', POLL_MS, async () => {
      const wasDown = this.known instanceof Error;
      try {
        readSettingsFor(this.options);
        await this.state();
        if (wasDown) this.after('follow', 0, () => this.update());
      } catch (error) {
        this.known = error as Error;
        this.publish();
      }
      this.poll();
    });
  }

  private publish(): void {
    const before = this.status;
    if (this.known || this.progress) this.status = statusOf(this.options.cluster!, this.known, this.progress, this.notice);
    if (!this.isClosed && JSON.stringify(before) !== JSON.stringify(this.status)) this.options.onStatus?.(this.status);
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** A failure has reported itself in the status. */
  private after(timer: keyof ClusterUpkeep['timers'], ms: number, task: () => Promise<unknown>): void {
    clearTimeout(this.timers[timer]);
    if (!this.isClosed) this.timers[timer] = setTimeout(() => void task().catch(() => undefined), ms);
  }
}
