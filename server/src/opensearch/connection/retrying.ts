import { setTimeout as delay } from 'node:timers/promises';
import type { Cancellation } from '../../search/work';
import { ClusterError } from './cluster-error';

/** How long to keep trying. Someone waits for a search, while a load should outlast the restart of a node. */
export const PATIENCE_MS = { searching: 1500, loading: 180_000 };
const WAIT_MS = { first: 50, longest: 5000 };

/** Runs `work` again, at growing intervals, while it fails in a way that may pass. */
export async function retrying<T>(
  work: () => Promise<T>,
  cancellation?: Cancellation,
  patienceMs = PATIENCE_MS.searching,
  mayHelp: (error: ClusterError) => boolean = () => true,
): Promise<T> {
  for (let [waited, wait] = [0, WAIT_MS.first]; ; waited += wait, wait = Math.min(2 * wait, WAIT_MS.longest)) {
    cancellation?.throwIfAborted();
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ClusterError && error.isPassing && mayHelp(error))) throw error;
      // It has not passed, so a caller that also retries need not.
      if (waited >= patienceMs) throw new ClusterError(error.message, { status: error.status, type: error.type });
    }
    // Uneven, so that clients that were turned away together do not return together.
    await delay(wait * (0.75 + Math.random() / 2));
  }
}
