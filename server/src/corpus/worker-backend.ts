import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import type { Backend, BackendOptions, Status } from './backend';

export interface WorkerFunctions {
  call(method: keyof Backend, parameters: unknown[], aborted: Int32Array | undefined): Promise<unknown>;
}

export interface OwnerFunctions {
  onStatus(status: Status): void;
}

interface Thread {
  worker: Worker;
  remote: BirpcReturn<WorkerFunctions, OwnerFunctions>;
  /** Added to its versions, so that they never repeat those of a thread before it. */
  firstVersion: number;
  hasStopped: boolean;
}

const VERSIONS_PER_THREAD = 1e9;
/** A thread that keeps stopping is started again only when something is asked of it. */
const MOST_QUICK_RESTARTS = 3;
const QUICK_MS = 60_000;

const SCRIPT = join(import.meta.dirname, 'search-worker.js');
const CLUSTER_SCRIPT = join(import.meta.dirname, 'cluster-worker.js');
const CLOSING_MS = 1000;
let spare: Worker | undefined;

/** Starts the thread for the next back end. If it fails, that back end starts its own and reports why. */
export function startSpareThread(): void {
  const worker = (spare = new Worker(SCRIPT));
  worker.on('error', () => spare === worker && (spare = undefined)).unref();
}

/** A back end on a thread of its own, which is started again if it stops. */
export class WorkerBackend implements Backend {
  private thread: Thread | undefined;
  private readonly starts: number[] = [];
  private isUpdating = false;
  private isClosed = false;

  constructor(
    private readonly options: BackendOptions,
    private readonly script = options.cluster ? CLUSTER_SCRIPT : SCRIPT,
  ) {}

  update: Backend['update'] = async (demand) => {
    const status = this.call('update', [demand]);
    this.isUpdating = true;
    return status;
  };

  hint: Backend['hint'] = (paths) => this.call('hint', [paths]);
  count: Backend['count'] = (queries, signal) => this.call('count', [queries], signal);
  search: Backend['search'] = (requests, signal) => this.call('search', [requests], signal);
  expand: Backend['expand'] = (term, query, limit, signal) => this.call('expand', [term, query, limit], signal);
  ask: Backend['ask'] = (name, request, signal) => this.call('ask', [name, request], signal) as never;
  locate: Backend['locate'] = (id, place) => this.call('locate', [id, place]);
  inventory: Backend['inventory'] = () => this.call('inventory', []);
  tidy: Backend['tidy'] = () => this.call('tidy', []);
  clear: Backend['clear'] = () => this.call('clear', []);

  /** The embedded index needs no orderly end: whatever was being written is ignored next time. A cluster is told to let go. */
  async close(): Promise<void> {
    this.isClosed = true;
    const closing = this.options.cluster && this.thread?.remote.call('close', [], undefined).catch(() => undefined);
    if (closing) await Promise.race([closing, delay(CLOSING_MS, undefined, { ref: false })]);
    await this.thread?.worker.terminate();
  }

  private async call<Method extends keyof Backend>(
    method: Method,
    parameters: unknown[],
    signal?: AbortSignal,
    mayRetry = true,
  ): Promise<Awaited<ReturnType<Backend[Method]>>> {
    signal?.throwIfAborted();
    if (this.isClosed) throw new Error('The index is closed.');
    const thread = (this.thread ??= this.start());
    const aborted = signal && new Int32Array(new SharedArrayBuffer(4));
    const abort = (): unknown => Atomics.store(aborted!, 0, 1);
    signal?.addEventListener('abort', abort);
    try {
      return inOurVersions(thread, (await thread.remote.call(method, parameters, aborted)) as Awaited<ReturnType<Backend[Method]>>);
    } catch (error) {
      signal?.throwIfAborted();
      if (thread.hasStopped && mayRetry) return await this.call(method, parameters, signal, false);
      throw error;
    } finally {
      signal?.removeEventListener('abort', abort);
    }
  }

  private start(): Thread {
    const { onStatus, ...options } = this.options;
    const worker = (!options.cluster && spare) || new Worker(this.script);
    if (worker === spare) spare = undefined;
    worker.ref();
    worker.postMessage(options);
    const remote = createBirpc<WorkerFunctions, OwnerFunctions>(
      { onStatus: (status) => onStatus?.(inOurVersions(thread, status)) },
      { post: (message) => worker.postMessage(message), on: (listener) => void worker.on('message', listener), timeout: -1 },
    );
    const thread = { worker, remote, firstVersion: (this.starts.push(Date.now()) - 1) * VERSIONS_PER_THREAD, hasStopped: false };
    let cause = 'it ended';
    worker.on('error', (error) => (cause = error.message)).on('exit', () => this.onStop(thread, `The search thread stopped: ${cause}`));
    // A failure is reported in the status.
    if (this.isUpdating) remote.call('update', [undefined], undefined).catch(() => undefined);
    return thread;
  }

  private onStop(thread: Thread, problem: string): void {
    thread.hasStopped = true;
    thread.remote.$close(new Error(problem));
    this.thread = undefined;
    if (this.isClosed) return;
    const restarts = this.starts.filter((start) => Date.now() - start < QUICK_MS).length <= MOST_QUICK_RESTARTS;
    const version = restarts ? thread.firstVersion + VERSIONS_PER_THREAD - 1 : -1;
    this.options.onStatus?.({
      version,
      documents: 0,
      skipped: 0,
      complete: false,
      fields: [],
      ...(restarts ? { state: 'indexing' } : { state: 'failed', problem }),
    });
    if (restarts) this.thread = this.start();
  }
}

function inOurVersions<Answer>({ firstVersion }: Thread, answer: Answer): Answer {
  const { version } = (answer ?? {}) as { version?: number };
  return version === undefined ? answer : { ...answer, version: version + firstVersion };
}
