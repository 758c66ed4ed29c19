import type { Provenance } from '../../corpus/backend';

const KEEP_ALIVE = '5m';

/** The cluster's index at one moment. Requests share it until the index changes, so what is learnt of it can be remembered by it. */
export class PointInTime {
  /** Each search names it, which also keeps it alive. */
  readonly pit: { id: string; keep_alive: string };

  constructor(
    id: string,
    readonly provenance: Provenance,
  ) {
    this.pit = { id, keep_alive: KEEP_ALIVE };
  }
}
