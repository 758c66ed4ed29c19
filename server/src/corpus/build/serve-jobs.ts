import { parentPort } from 'node:worker_threads';
import type { Batch, Job } from './batch';
import type { Observer } from './read-files';
import type { BuildRequest } from './worker-builder';

/** The thread's side of a `WorkerBuilder`. A failure ends the thread, which is how its owner hears of it. */
export function serveJobs(build: (job: Job, observer: Observer) => Promise<Batch>): void {
  parentPort!.on('message', ({ job, current }: BuildRequest) => {
    const observer = {
      onFile: (index: number) => Atomics.store(current, 0, index),
      keepAlive: () => Atomics.add(current, 1, 1),
      onDocument: () => Atomics.add(current, 2, 1),
    };
    void build(job, observer).then((batch) => {
      parentPort!.postMessage(batch, batch.segments.map((segment) => segment.buffer as ArrayBuffer));
    });
  });
}
