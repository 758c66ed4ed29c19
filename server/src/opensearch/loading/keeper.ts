import { join } from 'node:path';
import type { BackendOptions, Demand } from '../../corpus/backend';
import { WorkerBuilder } from '../../corpus/build/worker-builder';
import { Watcher } from '../../corpus/files/watcher';
import { reasonFor } from '../../formats/read';
import { Connection } from '../connection/connection';
import { PATIENCE_MS } from '../connection/retrying';
import type { IndexState } from './index-state';
import { Indexes } from './indexes';
import { Ledger } from './ledger';
import { clear, load } from './load';
import { checkLosses } from './safeguards';
import { Differences, type Survey, survey } from './survey';
import type { Loader } from './transfer';

/** The side that has the files. It has a connection of its own that waits longer. */
export class Keeper {
  private readonly loader: Loader;
  private readonly watcher: Watcher | undefined;

  constructor(
    private readonly options: BackendOptions,
    onProgress: Loader['onProgress'],
    onChange: (path: string) => void,
  ) {
    const cluster = options.cluster!;
    const indexes = new Indexes(new Connection(cluster, PATIENCE_MS.loading), cluster);
    this.loader = { cluster, indexes, builder: new WorkerBuilder(join(import.meta.dirname, 'load-worker.js')), onProgress };
    this.watcher = options.watch ? new Watcher(options.root, onChange) : undefined;
  }

  load(demand: Demand): Promise<void> {
    return load(this.options, this.loader, () => this.look(), demand);
  }

  /** Sends what has changed. If nothing has, nothing is written. */
  async follow({ index, digest, provenance }: IndexState): Promise<void> {
    const folder = await this.look();
    if (provenance.complete) {
      if (digest === folder.digest) return;
      const entries = await new Ledger(this.loader.indexes, index).entries();
      if (new Differences(folder, entries, false).isEmpty) return;
      checkLosses(entries, folder, undefined);
    }
    await load(this.options, this.loader, () => this.look(), undefined);
  }

  clear(): Promise<void> {
    return clear(this.options, this.loader.indexes);
  }

  async close(): Promise<void> {
    this.watcher?.close();
    await Promise.all([this.loader.builder.close(), this.loader.indexes.connection.close()]);
  }

  private look(): Promise<Survey> {
    const scan = (watch: (folder: string) => void): Promise<Survey> => survey(this.options, this.loader.builder.version, watch);
    return (this.watcher?.renew(scan) ?? scan(() => undefined)).catch((error) => {
      throw new Error(`${this.options.root} could not be read, so the cluster's index was left as it is: ${reasonFor(error)}.`, {
        cause: error,
      });
    });
  }
}
