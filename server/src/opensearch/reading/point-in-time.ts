import { LRUCache } from 'lru-cache';
import type { Provenance } from '../../corpus/backend';

export const KEEP_ALIVE = '5m';
const MOST_FACTS = 100_000;

/** The cluster's index at one moment. Requests share it until the index changes, so what is learnt of it can be remembered by it. */
export class PointInTime {
  /** Each search names it, which also keeps it alive. */
  readonly pit: { id: string; keep_alive: string };
  /** Small answers, such as how many documents have a word. */
  readonly facts = new LRUCache<string, NonNullable<unknown>>({ max: MOST_FACTS });

  constructor(
    id: string,
    readonly provenance: Provenance,
  ) {
    this.pit = { id, keep_alive: KEEP_ALIVE };
  }
}
