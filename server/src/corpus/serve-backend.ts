import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Backend, BackendOptions } from './backend';
import type { OwnerFunctions, WorkerFunctions } from './worker-backend';

/** The thread's side of a `WorkerBackend`. */
export function serveBackend(Kind: new (options: BackendOptions) => Backend): void {
  // The options come by message, so that the thread can load its code before its corpus is known.
  parentPort!.once('message', (options: BackendOptions) => {
    const backend = new Kind({ ...options, onStatus: (status) => void owner.onStatus(status) });

    const call: WorkerFunctions['call'] = (method, parameters, aborted) => {
      // Shared memory reaches a search that is too busy to read messages.
      const cancellation = aborted && {
        throwIfAborted(): void {
          if (Atomics.load(aborted, 0)) throw new Error('The search was cancelled.');
        },
      };
      return Reflect.apply(backend[method], backend, [...parameters, cancellation]) as Promise<unknown>;
    };

    const owner = createBirpc<OwnerFunctions, WorkerFunctions>(
      { call },
      {
        post: (message) => parentPort!.postMessage(message),
        on: (listener) => void parentPort!.on('message', listener),
        eventNames: ['onStatus'],
      },
    );
  });
}
