/** A cluster can hold more than one machine can list or read. Past these limits a question is refused, and never answered in part. */
import { PastLimit } from '../../search/in-parts';
import type { Reader } from '../reading/reader';

const LIMITS = {
  listed: { most: 5_000_000, what: 'documents or files to list' },
  read: { most: 1_000_000, what: 'documents to read' },
  values: { most: 200_000, what: 'different values to count' },
  held: { most: 1_000_000_000, what: 'characters to hold at once' },
};
/** Less work than this is over before anyone could read about it. */
const WORTH_REPORTING = 5000;

export type Limit = keyof typeof LIMITS;

export function checkLimit(limit: Limit, amount: number): void {
  const { most, what } = LIMITS[limit];
  if (amount <= most) return;
  throw new PastLimit(`There are more than ${most.toLocaleString('en')} ${what}, which is the limit on a cluster. Narrow the search.`);
}

export async function allWithin<Item>(limit: Limit, items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) checkLimit(limit, all.push(item));
  return all;
}

/** Passes on groups of documents, and reports how many of the total have been dealt with. */
export async function* withProgress<Group extends { length: number }>(
  reader: Reader,
  doing: string,
  total: number,
  groups: AsyncIterable<Group> | Group[],
): AsyncGenerator<Group> {
  if (total < WORTH_REPORTING) return yield* groups;
  let done = 0;
  try {
    reader.onProgress({ doing, done, total });
    for await (const group of groups) {
      yield group;
      reader.onProgress({ doing, done: (done += group.length), total });
    }
  } finally {
    reader.onProgress(undefined);
  }
}
