/** The back ends are loaded on demand, so that checking a file loads no index code. */
import type { Backend, BackendOptions } from '../../corpus/backend';

export type OpenBackend = (options: BackendOptions) => Promise<Backend>;

/** Searches in the caller's thread: the fastest choice when nothing else is waiting. */
export const openBackendHere: OpenBackend = async (options) => {
  if (options.cluster) return new (await import('../../opensearch/cluster-backend')).ClusterBackend(options);
  return new (await import('../../corpus/embedded-backend')).EmbeddedBackend(options);
};

/** Searches in another thread, so that an editor is answered meanwhile. */
export const openWorkerBackend: OpenBackend = async (options) => new (await import('../../corpus/worker-backend')).WorkerBackend(options);

/** Lets the first worker back end load on another core while the caller does. */
export async function prepareWorkerBackend(): Promise<void> {
  (await import('../../corpus/worker-backend')).startSpareThread();
}
