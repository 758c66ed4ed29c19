import { posix } from 'node:path';
import { formatWithExtension } from '../../formats/registry';
import { bytesOf, type Job } from './batch';

/** About one segment of text. Dropping a deleted document's text means reading its whole batch again. */
export const BATCH_BYTES = 40_000_000;
/** Opening a file costs about as much as this much text. */
const FILE_COST = 500;
const LEAST_WORTH_SHARING = 4_000_000;

/** Load files go first, so that the files that they claim are not also read by themselves. */
export function claimsFiles({ path }: Job['files'][number]): boolean {
  return Boolean(formatWithExtension(posix.extname(path).toLowerCase())?.claimsFiles);
}

/** Shares files out into equal jobs, enough to keep every builder busy to the end. */
export function divide(files: Job['files'], builders: number): Job['files'][] {
  const total = bytesOf(files) + files.length * FILE_COST;
  const count = total < LEAST_WORTH_SHARING ? 1 : Math.ceil(total / BATCH_BYTES / builders) * builders;
  const jobs: Job['files'][] = Array.from({ length: count }, () => []);
  let passed = 0;
  for (const file of files) {
    const cost = file.stamp[0] + FILE_COST;
    jobs[Math.floor(((passed + cost / 2) / total) * count)].push(file);
    passed += cost;
  }
  return jobs.filter((job) => job.length > 0);
}

/** Runs the tasks, `width` at a time. After a failure it starts no more, and rejects when all have ended. */
export async function inParallel<T>(items: T[], width: number, run: (item: T) => Promise<void>): Promise<void> {
  const waiting = [...items];
  const lanes = Array.from({ length: width }, async () => {
    try {
      while (waiting.length > 0) await run(waiting.shift()!);
    } finally {
      waiting.length = 0;
    }
  });
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}
