import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { crc32 } from 'node:zlib';
import type { Batch, Builder, FileRecord, Job, OnRead } from './batch';

export interface BuildRequest {
  job: Job;
  /**
   * Shared memory that outlives a crash: the index of the file being read, a number that changes while work goes on, and
   * the documents so far.
   */
  current: Int32Array;
}

/** Each takes about 200 MB at its peak. */
const MOST_WORKERS = 2;
const PROGRESS_MS = 200;
/** A worker that has been idle this long after a job gives its memory back. */
const IDLE_MS = 1000;
const LARGE_JOB_BYTES = 2 ** 20;
const YOUNG_HEAP_MB = 12;
const MOST_SILENT_MS = 60_000;
const NOT_STARTED = -1;

class Hang extends Error {}

/** Builds in worker threads. A file that brings down its worker twice, or hangs it, is left out, with that as its reason. */
export class WorkerBuilder implements Builder {
  readonly capacity = Math.min(MOST_WORKERS, availableParallelism());
  readonly version: string;
  private readonly workers = new Set<Worker>();
  private readonly idle = new Map<Worker, NodeJS.Timeout | undefined>();
  private isClosed = false;
  private staysWarm = false;

  constructor(
    private readonly script = join(import.meta.dirname, 'build-worker.js'),
    private readonly mostSilentMs = MOST_SILENT_MS,
  ) {
    // The script names every reader and word rule by a hash of its code, so no change to them can leave an old index in use.
    this.version = crc32(readFileSync(script)).toString(16);
  }

  async build(job: Job, onRead: OnRead): Promise<Batch> {
    const suspects = new Set<string>();
    const failed: FileRecord[] = [];
    let { files } = job;
    for (;;) {
      const current = new Int32Array(new SharedArrayBuffer(12)).fill(NOT_STARTED, 0, 1);
      try {
        const batch = await this.run({ job: { ...job, files }, current }, onRead);
        return { ...batch, files: [...batch.files, ...failed] };
      } catch (error) {
        const culprit = current[0] === NOT_STARTED ? undefined : files[current[0]];
        if (this.isClosed || (!culprit && suspects.has(''))) throw error;
        if (culprit && (error instanceof Hang || suspects.has(culprit.path))) {
          failed.push({
            ...culprit,
            retry: 'at each start',
            problems: [{ path: culprit.path, reason: `reading it failed: ${(error as Error).message}` }],
          });
          files = files.filter((file) => file !== culprit);
        }
        suspects.add(culprit?.path ?? '');
      }
    }
  }

  warmUp(): void {
    this.staysWarm = true;
    if (this.workers.size === 0 && !this.isClosed) this.idle.set(this.spawn(), undefined);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.workers].map((worker) => this.retire(worker)));
  }

  private async run(request: BuildRequest, onRead: OnRead): Promise<Batch> {
    if (this.isClosed) throw new Error('The index was closed.');
    const [worker = this.spawn()] = this.idle.keys();
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
    const ended = new AbortController();
    const { signal } = ended;
    try {
      worker.postMessage(request);
      const stopped = once(worker, 'exit', { signal }).then(() => Promise.reject(new Error('its thread stopped')));
      const [batch] = (await Promise.race([once(worker, 'message', { signal }), stopped, this.watch(request, onRead, signal)])) as [Batch];
      const isLarge = batch.segments.some((segment) => segment.length > LARGE_JOB_BYTES);
      this.idle.set(worker, isLarge || this.idle.size > 0 ? setTimeout(() => void this.retire(worker), IDLE_MS) : undefined);
      return batch;
    } catch (error) {
      await this.retire(worker);
      throw error;
    } finally {
      ended.abort();
    }
  }

  /** Reports progress until the work hangs. It counts its own turns, so that a machine that slept is no hang. */
  private async watch({ current }: BuildRequest, onRead: OnRead, signal: AbortSignal): Promise<never> {
    for (let [silentMs, last] = [0, '']; silentMs < this.mostSilentMs; last = current.join()) {
      await delay(PROGRESS_MS, undefined, { signal });
      silentMs = current.join() === last ? silentMs + PROGRESS_MS : 0;
      onRead(Math.max(0, current[0]), current[2]);
    }
    throw new Hang(`it made no progress for ${this.mostSilentMs / 1000} seconds, and was stopped`);
  }

  private spawn(): Worker {
    const worker = new Worker(this.script, { resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB } });
    this.workers.add(worker);
    const forget = (): void => this.forget(worker);
    return worker.on('error', forget).on('exit', forget);
  }

  private async retire(worker: Worker): Promise<void> {
    this.forget(worker);
    if (this.staysWarm) this.warmUp();
    await worker.terminate();
  }

  private forget(worker: Worker): void {
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
    this.workers.delete(worker);
  }
}
