import { statSync, unwatchFile, watchFile } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { reasonFor } from '../../formats/read';
import { SourceFile } from '../../formats/source-file';
import type { Thesaurus } from '../../search/plan-records';
import type { BackendOptions } from '../backend';
import { mayRead, OUTSIDE_WORKSPACE } from '../files/confinement';
import { isSameStamp, isSettled, type Stamp, stampOf } from '../files/stamp';
import { SETTINGS_FILE } from '../settings';
import { indexFolderOf, newBatchId, Store } from '../store';
import { MeshTree } from './mesh-tree';
import { PACKING_VERSION, packMesh } from './pack';

/** Stands in for a MeSH file that cannot be used yet, or at all. A line that needs it has no count, rather than a smaller one. */
export class MeshUnavailable extends Error implements Thesaurus {
  headingsFor(): never {
    throw this;
  }
}

export type Mesh = MeshTree | MeshUnavailable | undefined;

const BEING_READ = new MeshUnavailable('The MeSH file is being read, which takes a few seconds the first time.');
/** An editor waits this long, which is enough to reopen a file. After that it shows the counts that need none. */
const PATIENCE_MS = 300;
const POLL_MS = 1000;

/** The MeSH file that `bquery.json` names. It is read beside the searches, once, and again when it changes. */
export class MeshFile {
  current: Mesh;
  /** Resolves when counts are worth showing. */
  ready: Promise<unknown> = Promise.resolve();
  private path: string | undefined;
  private stamp: Stamp | undefined;
  private isClosed = false;
  private reading: { abort: AbortController; done: Promise<void> } | undefined;
  private readonly onEvent = (): void => {
    this.follow(this.path);
    void this.ready.then(this.onChange);
  };

  /** `onChange` hears when a reading ends, or the file changes by itself. */
  constructor(
    private readonly options: BackendOptions,
    private readonly store: Store,
    private readonly onChange: () => void,
  ) {}

  get problem(): string | undefined {
    return this.current instanceof MeshUnavailable && this.current !== BEING_READ ? this.current.message : undefined;
  }

  /** Starts to read the file at this absolute path, unless it is unchanged. */
  follow(path: string | undefined): void {
    if (this.isClosed && path !== undefined) return;
    const isAllowed = path !== undefined && mayRead(path, this.options.confinedTo);
    if (path !== this.path) {
      if (this.path !== undefined) unwatchFile(this.path, this.onEvent);
      if (isAllowed && this.options.watch) watchFile(path, { interval: POLL_MS, persistent: false }, this.onEvent);
      this.replace(undefined);
      this.path = path;
    }
    if (path === undefined) return;
    try {
      if (!isAllowed) throw new Error(OUTSIDE_WORKSPACE);
      const stats = statSync(path);
      if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not a regular file');
      if (!this.stamp || !isSameStamp(this.stamp, stampOf(stats))) this.start(path, stampOf(stats));
    } catch (error) {
      const failure = failureOf(path, error);
      if (failure.message !== this.problem) this.replace(failure);
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.forget();
  }

  async clear(): Promise<void> {
    await this.forget();
    await this.store.clear();
  }

  private async forget(): Promise<void> {
    this.follow(undefined);
    await this.reading?.done;
  }

  private replace(mesh: Mesh): void {
    this.reading?.abort.abort();
    [this.current, this.stamp] = [mesh, undefined];
  }

  private start(path: string, stamp: Stamp): void {
    this.replace(BEING_READ);
    this.stamp = stamp;
    const abort = new AbortController();
    const done = this.read(path, stamp, abort.signal).catch((error: unknown) => {
      // A lock or a network fault may pass, so the next look tries again.
      if (!abort.signal.aborted && (error as NodeJS.ErrnoException).syscall) this.stamp = undefined;
      return failureOf(path, error);
    }).then((mesh) => {
      if (abort.signal.aborted) return;
      this.current = mesh;
      this.onChange();
    });
    this.reading = { abort, done };
    this.ready = this.options.watch ? Promise.race([done, setTimeout(PATIENCE_MS, undefined, { ref: false })]) : done;
  }

  private async read(path: string, stamp: Stamp, signal: AbortSignal): Promise<MeshTree> {
    const { store } = this;
    for (const id of await store.list()) {
      const batch = await store.load(id);
      if (batch?.files[0].path === path && isSameStamp(batch.files[0].stamp, stamp)) return new MeshTree(batch.segments[0]);
      await store.remove(id);
    }
    const mayBeKept = isSettled(stamp);
    const packed = await packMesh(new SourceFile(path, basename(path)), signal);
    // A copy that cannot be saved only costs reading the file again next time.
    if (mayBeKept) await store.save(newBatchId(), { files: [{ path, stamp }], segments: [packed] }).catch(() => undefined);
    return new MeshTree(packed);
  }
}

/** Its packed copy is kept beside the index, for as long as the readers have this version. */
export function meshFileOf(options: BackendOptions, version: string, onChange: () => void): MeshFile {
  return new MeshFile(options, new Store(join(indexFolderOf(options), 'mesh'), `${version} ${PACKING_VERSION}`), onChange);
}

function failureOf(path: string, error: unknown): MeshUnavailable {
  return new MeshUnavailable(`The MeSH file ${basename(path)}, named in ${SETTINGS_FILE}, cannot be read: ${reasonFor(error)}.`);
}
