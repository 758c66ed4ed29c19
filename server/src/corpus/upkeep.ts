import { isAbsolute, relative, sep } from 'node:path';
import { isIgnoredFolder } from '../formats/ignored';
import type { BackendOptions } from './backend';
import type { Builder } from './build/batch';
import { Watcher } from './files/watcher';
import { Indexer } from './indexer';
import { type MeshFile, meshFileOf } from './mesh/mesh-file';
import { indexFolderOf, Store } from './store';

/** One save comes as several events. */
const GATHER_MS = 15;
/** After a flood of events the system may have dropped some, so the whole corpus is looked at. */
const MOST_TRUSTED_EVENTS = 1000;
/** A builder for the next save is started once the first counts are out. */
const WARM_UP_MS = 500;
const IDLE_BEFORE_TIDYING_MS = 15_000;
/** Catches what no event reported, as on a network drive. */
const RESCAN_MS = 30_000;
const RESCAN_UNWATCHED_MS = 3000;
/** Without idle time, the index is tidied only when that pays for itself. */
const TOLERATED = { waste: 0.25, smallBatches: 12 };

/** Decides when the indexer runs: on request, after events, at intervals and when idle. One run at a time. */
export class Upkeep {
  readonly indexer: Indexer;
  private readonly watcher: Watcher | undefined;
  private readonly mesh: MeshFile;
  private queue: Promise<unknown> = Promise.resolve();
  private touched = new Set<string>();
  private events = 0;
  private tidying: Promise<void> | undefined;
  private readonly timers: Partial<Record<'gather' | 'rescan' | 'tidy' | 'warmUp' | 'mesh', NodeJS.Timeout>> = {};
  private state: 'new' | 'running' | 'closed' = 'new';

  constructor(
    private readonly options: BackendOptions,
    private readonly builder: Builder,
  ) {
    const { root, watch, onStatus = () => undefined } = options;
    this.watcher = watch ? new Watcher(root, (path) => this.hint(path)) : undefined;
    this.mesh = meshFileOf(options, builder.version, () => this.after('mesh', 0, () => this.inTurn(() => this.indexer.settle())));
    this.indexer = new Indexer(options, new Store(indexFolderOf(options), builder.version), builder, this.mesh, this.watcher, onStatus);
  }

  async update(): Promise<void> {
    if (this.state === 'new') this.state = 'running';
    await this.refresh(true);
    if (!this.watcher) await this.compact(TOLERATED.waste, TOLERATED.smallBatches, this.builder.capacity);
  }

  hint(absolutePath: string): void {
    const steps = relative(this.options.root, absolutePath).split(sep);
    if (++this.events > MOST_TRUSTED_EVENTS) this.touched.add('');
    if (this.state !== 'running' || isAbsolute(steps.join(sep)) || steps[0] === '..' || steps.slice(0, -1).some(isIgnoredFolder)) return;
    this.touched.add(steps.join('/'));
    if (!this.timers.gather) this.after('gather', GATHER_MS, () => this.refresh(false));
  }

  /** Drops the text of deleted documents, and joins small batches. */
  tidy(width = this.builder.capacity): Promise<void> {
    return this.compact(0, 1, width);
  }

  clear(): Promise<void> {
    return this.inTurn(() => this.indexer.clear());
  }

  async close(): Promise<void> {
    this.state = 'closed';
    Object.values(this.timers).forEach(clearTimeout);
    await this.builder.close();
    await Promise.allSettled([this.mesh.close(), this.queue, this.tidying]);
    this.watcher?.close();
  }

  private refresh(everything: boolean): Promise<void> {
    return this.inTurn(async () => {
      if (this.state === 'closed' || (!everything && this.touched.size === 0)) return;
      const { touched } = this;
      const [started, before] = [performance.now(), this.indexer.status.version];
      [this.touched, this.events] = [new Set(), 0];
      try {
        await this.indexer.refresh(touched, everything);
      } finally {
        if (this.watcher) {
          this.scheduleAfterRefresh(everything, before === this.indexer.status.version ? performance.now() - started : undefined);
        }
      }
    });
  }

  /** `idleMs` is how long a refresh took that found no change. */
  private scheduleAfterRefresh(wasOfEverything: boolean, idleMs: number | undefined): void {
    const isWatched = this.watcher!.isReliable && this.indexer.status.state === 'ready';
    if (wasOfEverything || !isWatched) {
      this.after('rescan', (isWatched ? RESCAN_MS : RESCAN_UNWATCHED_MS) + (idleMs ?? 0) * 10, () => this.refresh(true));
    }
    if (idleMs === undefined) this.after('tidy', IDLE_BEFORE_TIDYING_MS, () => this.tidy(1));
    this.after('warmUp', WARM_UP_MS, async () => this.builder.warmUp());
  }

  /** The reading runs beside updates, so that a save never waits for it. */
  private async compact(mostWaste: number, mostSmall: number, width: number): Promise<void> {
    await (this.tidying = Promise.allSettled([this.tidying]).then(() => this.indexer.compact(mostWaste, mostSmall, width)));
    await this.inTurn(() => this.indexer.settle());
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** A failed refresh has reported itself in the status, and a failed tidying changes no count. */
  private after(timer: keyof Upkeep['timers'], ms: number, task: () => Promise<void>): void {
    clearTimeout(this.timers[timer]);
    if (this.state === 'closed') return;
    this.timers[timer] = setTimeout(() => {
      this.timers[timer] = undefined;
      task().catch(() => undefined);
    }, ms);
  }
}
