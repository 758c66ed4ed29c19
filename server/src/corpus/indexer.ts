import { lstatSync, realpathSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { isIgnoredFile } from '../formats/ignored';
import { reasonFor } from '../formats/read';
import type { BackendOptions, Status } from './backend';
import { type Builder, bytesOf, type Job } from './build/batch';
import { BATCH_BYTES, claimsFiles, divide, inParallel } from './build/jobs';
import { Catalog } from './catalog';
import { mayRead, OUTSIDE_WORKSPACE } from './files/confinement';
import { discover, examine, type Listing } from './files/discovery';
import { hasReceipt, RECEIPT } from './files/exports';
import type { Watcher } from './files/watcher';
import { HeldBatch } from './held-batch';
import type { MeshFile } from './mesh/mesh-file';
import { Pacer } from './pacer';
import { readSettingsFor, type Settings, SETTINGS_FILE } from './settings';
import { type Snapshot, snapshotOf } from './snapshot';
import { newBatchId, type Store } from './store';

/** A quicker update replaces one complete snapshot with the next, and shows nothing in between. */
const SHOW_UNFINISHED_AFTER_MS = 300;
const LOADS_AT_ONCE = 4;
const SMALL_BATCH_BYTES = BATCH_BYTES / 8;

/** Brings the index into line with the files. Only `compact` may run beside another call. */
export class Indexer {
  snapshot: Snapshot;
  status: Status;
  private readonly root: string;
  private catalog: Catalog;
  private folders = new Set<string>();
  private entangled = new Set<string>();
  private published = { changes: -1, version: 0 };
  private settings: Settings | undefined;
  private saveProblem: string | undefined;

  constructor(
    private readonly options: BackendOptions,
    private readonly store: Store,
    private readonly builder: Builder,
    private readonly mesh: MeshFile,
    private readonly watcher: Watcher | undefined,
    private readonly onStatus: (status: Status) => void,
  ) {
    this.root = options.root;
    this.catalog = new Catalog(this.root);
    this.snapshot = snapshotOf(this.catalog, 0, false);
    this.status = { ...this.snapshot.provenance, state: 'indexing', fields: [] };
  }

  /** Looks at the touched paths, and at all others too if asked or if a folder may have changed. */
  async refresh(touched: ReadonlySet<string>, everything: boolean): Promise<void> {
    let slow: NodeJS.Timeout | undefined;
    let progress: Status['progress'];
    try {
      await this.observe(touched, everything);
      this.mesh.follow(this.settings!.mesh);
      this.catalog.settleClaims();
      const { missing } = this.catalog;
      const showUnfinished = (): void => this.publish('indexing', progress);
      let isShown = !this.snapshot.provenance.complete;
      progress = { done: 0, total: bytesOf(missing) };
      if (missing.length > 0) slow = setTimeout(() => ((isShown = true), showUnfinished()), isShown ? 0 : SHOW_UNFINISHED_AFTER_MS);
      const onProgress = (done: number): void => {
        progress = { total: progress!.total, done };
        if (isShown && done < progress.total) showUnfinished();
      };
      await this.index(missing.filter(claimsFiles), 'read', this.builder.capacity, onProgress);
      for (let left; (left = this.catalog.missing).length > 0; ) await this.index(left, 'read', this.builder.capacity, onProgress);
      clearTimeout(slow);
      await this.mesh.ready;
      this.publish('ready');
      await this.settle();
    } catch (error) {
      clearTimeout(slow);
      // What was found before can no longer be vouched for.
      for (const path of [...this.catalog.paths]) this.catalog.observe(path, undefined, false);
      this.folders.clear();
      const problem = `${this.root} could not be indexed: ${reasonFor(error)}.`;
      this.publish('failed', undefined, problem);
      throw new Error(problem, { cause: error });
    }
  }

  /** Reads again the files of batches that are more than this share waste, and those of small batches if there are this many. */
  async compact(mostWaste: number, mostSmall: number, width: number): Promise<void> {
    const batches = [...this.catalog.batches.values()].filter((batch) => batch.isInUse);
    const small = batches.filter((batch) => batch.bytes < SMALL_BATCH_BYTES);
    const wasteful = batches.filter((batch) => batch.waste > mostWaste);
    const chosen = new Set(wasteful.length > 0 || small.length > mostSmall ? [...wasteful, ...small] : []);
    await this.index([...chosen].flatMap((batch) => batch.liveFiles), 'read again', width);
  }

  /** Serves what was last read, and deletes the batches that it replaces. */
  async settle(): Promise<void> {
    if (this.status.state === 'ready') this.publish('ready');
    for (const id of this.catalog.dropUnused()) await this.store.remove(id);
  }

  /** Forgets everything, on disk too. */
  async clear(): Promise<void> {
    this.catalog = new Catalog(this.root);
    this.folders.clear();
    this.published.changes = -1;
    this.publish('indexing');
    await this.mesh.clear();
    await this.store.clear();
  }

  private async observe(touched: ReadonlySet<string>, everything: boolean): Promise<void> {
    const { catalog, root } = this;
    // Other processes' work is listed before the files, so that nothing in it is newer than what we see.
    const stored = (await this.store.list()).filter((id) => !catalog.batches.has(id));
    const pacer = new Pacer();
    const mustScan = everything || stored.length > 0 || touched.has(SETTINGS_FILE) || !this.folders.has('');
    if (mustScan || [...touched].some((path) => this.mayChangeOthers(path))) {
      const scan = async (watch: (folder: string) => void): Promise<Listing> => {
        const { confinedTo } = this.options;
        const isAllowed = mayRead(root, confinedTo);
        if (isAllowed) watch('');
        this.settings = readSettingsFor(this.options);
        if (!isAllowed) throw new Error(OUTSIDE_WORKSPACE);
        return discover(root, this.settings, (folder) => folder !== '' && watch(folder), confinedTo);
      };
      const adopting = this.adopt(stored);
      const { findings, folders, entangled } = await (this.watcher?.renew(scan) ?? scan(() => undefined)).finally(() => adopting);
      catalog.setColumns(this.settings!.columns);
      [this.folders, this.entangled] = [folders, entangled];
      for (const path of [...catalog.paths]) if (!findings.has(path)) catalog.observe(path, undefined, false);
      for (const [path, finding] of findings) {
        catalog.observe(path, finding, touched.has(path));
        if (pacer.isDue()) await pacer.pause();
      }
      return;
    }
    for (const path of touched) {
      if (isIgnoredFile(posix.basename(path)) || !this.settings!.isFileIncluded(path)) continue;
      catalog.observe(path, examine(root, path), true);
      if (pacer.isDue()) await pacer.pause();
    }
  }

  private mayChangeOthers(path: string): boolean {
    if (path.endsWith(RECEIPT) || this.entangled.has(path) || hasReceipt(join(this.root, path))) return true;
    if (this.folders.has(path) || !this.folders.has(posix.dirname(path).replace(/^\.$/, ''))) return true;
    try {
      const file = join(this.root, path);
      // After `a.txt` is renamed `A.txt`, Windows and macOS still answer to the old name, and the file would count twice.
      return !lstatSync(file).isFile() || basename(realpathSync.native(file)) !== posix.basename(path);
    } catch {
      return this.catalog.problems.has(`${path}/`);
    }
  }

  private adopt(ids: string[]): Promise<void> {
    return inParallel(ids, LOADS_AT_ONCE, async (id) => {
      const batch = await this.store.load(id);
      if (batch) this.catalog.add(new HeldBatch(id, batch), 'stored');
      else await this.store.remove(id);
    });
  }

  private async index(
    files: Job['files'],
    origin: 'read' | 'read again',
    width: number,
    onProgress?: (bytes: number) => void,
  ): Promise<void> {
    const { catalog, root } = this;
    const done = new Map<Job['files'], number>();
    const saves: Promise<void>[] = [];
    await inParallel(divide(files, origin === 'read' ? width : 1), width, async (part) => {
      const id = newBatchId([...catalog.batches.keys()].sort().at(-1));
      const report = (read: number): void =>
        onProgress?.([...done.set(part, bytesOf(part.slice(0, read))).values()].reduce((sum, bytes) => sum + bytes));
      const batch = await this.builder.build(
        { root, settingsDir: this.options.settingsDir, columns: this.settings?.columns ?? {}, files: part }, report,
      );
      if (catalog !== this.catalog) return;
      catalog.add(new HeldBatch(id, batch), origin);
      report(part.length);
      if (batch.files.some(({ retry }) => !retry)) saves.push(this.save(id, batch));
    });
    await Promise.all(saves);
  }

  private async save(...what: Parameters<Store['save']>): Promise<void> {
    try {
      await this.store.save(...what);
      this.saveProblem = undefined;
    } catch (error) {
      this.saveProblem = `The index could not be saved in ${this.store.folder}: ${(error as Error).message}. Counts are right, but the files will be read again next time.`;
    }
  }

  private publish(state: Status['state'], progress?: Status['progress'], problem = this.mesh.problem ?? this.saveProblem): void {
    const complete = state === 'ready';
    const isNew = this.catalog.changes !== this.published.changes || complete !== this.snapshot.provenance.complete ||
      this.mesh.current !== this.snapshot.mesh;
    if (isNew) {
      this.published = { changes: this.catalog.changes, version: this.published.version + 1 };
      this.snapshot = snapshotOf(this.catalog, this.published.version, complete, this.mesh.current);
    }
    if (!isNew && !progress && problem === this.status.problem && state === this.status.state) return;
    this.onStatus((this.status = { ...this.snapshot.provenance, state, fields: this.snapshot.fields, progress, problem }));
  }
}
