import type { Cancellation } from '../../search/work';
import { ClusterError } from '../connection/cluster-error';
import { checkWhole, type ShardReport } from '../connection/replies';
import { retrying } from '../connection/retrying';
import type { ClusterUpkeep, IndexState } from '../loading/cluster-upkeep';
import { KEEP_ALIVE, PointInTime } from './point-in-time';
import { EVERYTHING } from './queries';
import { type OnProgress, Reader } from './reader';

const PATH = '_search/point_in_time';

/** A point in time, and how many are using it. Being the latest counts as one use. */
interface Shared {
  stamp: string;
  opened: Promise<PointInTime>;
  uses: number;
}

/** Gives each request the index as it is now. A cluster allows few points in time, so one is shared, and closed when it is replaced. */
export class PointsInTime {
  private latest: Shared | undefined;

  constructor(private readonly upkeep: ClusterUpkeep) {}

  /** A point in time lies on one copy of each shard. If that is lost, all the work is done again on a new one. */
  read<Result>(
    work: (reader: Reader, state: IndexState) => Promise<Result>,
    signal?: Cancellation,
    onProgress?: OnProgress,
  ): Promise<Result> {
    return retrying(async () => {
      const state = await this.upkeep.state(signal);
      const shared = this.at(state);
      shared.uses++;
      try {
        return await work(new Reader(this.upkeep.connection, await shared.opened, signal, onProgress), state);
      } catch (error) {
        if (!(error instanceof ClusterError)) throw error;
        if (error.isPassing && error.status !== 429) void this.retire(shared);
        // A rebuild deletes the index that it replaces.
        const isReplaced = !error.isPassing && error.status === 404 && (await this.upkeep.state(signal)).index !== state.index;
        throw isReplaced ? new ClusterError(error.message, { isPassing: true }) : error;
      } finally {
        void this.release(shared);
      }
    }, signal);
  }

  async close(): Promise<void> {
    if (this.latest) await this.retire(this.latest);
  }

  private at(state: IndexState): Shared {
    if (this.latest?.stamp === state.stamp) return this.latest;
    void this.close();
    const shared = (this.latest = { stamp: state.stamp, opened: this.open(state), uses: 1 });
    shared.opened.catch(() => this.retire(shared));
    return shared;
  }

  private async open({ index, stamp, provenance }: IndexState): Promise<PointInTime> {
    const { connection } = this.upkeep;
    const query = { keep_alive: KEEP_ALIVE, allow_partial_pit_creation: false };
    const reply = await connection.request<ShardReport & { pit_id: string }>({ method: 'POST', path: `/${index}/${PATH}`, query });
    try {
      const { pit_id: id } = checkWhole(reply);
      const documents = await new Reader(connection, new PointInTime(id, provenance)).count(EVERYTHING);
      // A load may have begun since the state was read.
      const complete = provenance.complete && (await this.upkeep.state()).stamp === stamp;
      if (complete && documents !== provenance.documents) {
        const message = `The cluster holds ${documents} documents where ${provenance.documents} were loaded, so there is no count.`;
        throw new ClusterError(
          `${message} Whoever has the documents can put that right with "bquery index --rebuild".`, { isPassing: true },
        );
      }
      return new PointInTime(id, { ...provenance, documents, complete });
    } catch (error) {
      await this.remove(reply.pit_id);
      throw error;
    }
  }

  private async retire(shared: Shared): Promise<void> {
    if (this.latest !== shared) return;
    this.latest = undefined;
    await this.release(shared);
  }

  private async release(shared: Shared): Promise<void> {
    if (--shared.uses === 0) await shared.opened.then(({ pit }) => this.remove(pit.id), () => undefined);
  }

  /** One that cannot be removed runs out by itself. */
  private async remove(id: string): Promise<void> {
    await this.upkeep.connection.request({ method: 'DELETE', path: `/${PATH}`, body: { pit_id: [id] } }).catch(() => undefined);
  }
}
