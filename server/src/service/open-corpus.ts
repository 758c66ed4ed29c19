import type { Backend, BackendOptions, Demand, Status } from '../corpus/backend';
import type { ClusterSettings } from '../corpus/cluster-settings';
import type { OpenBackend } from './corpora/backends';
import { CountQueue } from './counting/count-queue';
import { within } from './waiting';
import { reasonFor, withFolderName } from './wording';

export type { Demand, Status };

/** Long enough to reopen an index, so that the first counts shown are complete ones. */
const REOPENING_MS = 2000;

/** A corpus in use: its back end, and the last that was heard from it. */
export class OpenCorpus {
  /** Where its `bquery.json` is, or would be. */
  readonly root: string;
  /** Where its documents are. */
  readonly folder: string;
  /** The folders of a workspace that is not trusted. */
  readonly confinedTo?: readonly string[];
  readonly cluster: ClusterSettings | undefined;
  readonly backend: Promise<Backend>;
  /** Shared by the corpus's files, so that a slow line in one does not hold back another. */
  readonly countQueue = new CountQueue(this);
  status: Status = { state: 'indexing', version: -1, documents: 0, complete: false, skipped: 0, fields: [] };
  /** Resolves when counts are worth showing. */
  reopened: Promise<unknown> = Promise.resolve();

  constructor(
    openBackend: OpenBackend,
    options: Omit<BackendOptions, 'onStatus'>,
    private readonly onStatus: (previous: Status) => void,
  ) {
    this.root = options.settingsDir ?? options.root;
    this.folder = options.root;
    this.confinedTo = options.confinedTo;
    this.cluster = options.cluster;
    this.backend = openBackend({ ...options, onStatus: (status) => this.record(status) });
  }

  /** An unfinished index cannot say that a field does not exist. */
  get fields(): readonly string[] | undefined {
    return this.status.complete ? this.status.fields : undefined;
  }

  /** Why there can be no counts, if that is so. */
  get failure(): string | undefined {
    const { state, problem = 'The documents could not be indexed.' } = this.status;
    return state === 'failed' ? withFolderName(problem, this.folder) : undefined;
  }

  /** Brings the index up to date. Never rejects: see `failure`. */
  async update(): Promise<void> {
    try {
      this.record(await (await this.backend).update());
    } catch (error) {
      this.record({ ...this.status, state: 'failed', complete: false, progress: undefined, problem: reasonFor(error) });
    }
  }

  /** Rejects if it cannot be done. Counts go on all the same, unless the status says otherwise. */
  async index(demand: Demand): Promise<void> {
    this.record(await (await this.backend).update(demand));
  }

  updateInBackground(): void {
    this.reopened = within(REOPENING_MS, this.update());
  }

  async hint(paths: string[]): Promise<void> {
    // After a failure any change may be the cure, such as the folder coming back.
    await (this.failure ? this.update() : (await this.backend).hint(paths));
  }

  async close(): Promise<void> {
    await this.backend.then((backend) => backend.close(), () => undefined);
  }

  private record(status: Status): void {
    const previous = this.status;
    this.status = status;
    this.onStatus(previous);
  }
}
