import { Widening } from '../corpus/answers/asking/widening';
import { expansionsOf } from '../corpus/answers/expansions';
import type { Backend, BackendOptions, Demand, Inventory, Page, Provenance, SearchRequest, Status } from '../corpus/backend';
import { WorkerBuilder } from '../corpus/build/worker-builder';
import { type MeshFile, meshFileOf } from '../corpus/mesh/mesh-file';
import type { Answer, Question, Request } from '../corpus/questions/questions';
import { readSettingsFor } from '../corpus/settings';
import type { Place } from '../formats/read';
import type { Query, Term } from '../query/model';
import type { Cancellation } from '../search/work';
import { CLUSTER_ANSWERS } from './answers/all';
import { ClusterInquiry } from './answers/cluster-inquiry';
import { documentsByField } from './answers/facets';
import { locate } from './answers/locate';
import { pageOf } from './answers/ranking/page';
import { ClusterError } from './connection/cluster-error';
import { ClusterUpkeep, type IndexState } from './loading/cluster-upkeep';
import { PointsInTime } from './reading/points-in-time';
import { EVERYTHING } from './reading/queries';

const LOAD_BEGUN = 'Documents are being loaded into the cluster, so the answer would be incomplete. Try again when that has ended.';

/** An OpenSearch cluster. The files need not be at hand. */
export class ClusterBackend implements Backend {
  private readonly upkeep: ClusterUpkeep;
  private readonly points: PointsInTime;
  private readonly mesh: MeshFile;
  /** A new MeSH file changes answers just as new documents do, so this is added to every version. */
  private meshChanges = 0;
  private activity: Status['activity'];

  constructor(
    private readonly options: BackendOptions,
    readersVersion = new WorkerBuilder().version,
  ) {
    this.upkeep = new ClusterUpkeep({ ...options, onStatus: () => this.publish() });
    this.points = new PointsInTime(this.upkeep);
    this.mesh = meshFileOf(options, readersVersion, () => this.onMeshChange());
  }

  private get status(): Status {
    const { status } = this.upkeep;
    return { ...this.versioned(status), problem: status.problem ?? this.mesh.problem, activity: this.activity };
  }

  async update(demand?: Demand): Promise<Status> {
    this.followMesh();
    await Promise.all([this.upkeep.update(demand), this.mesh.ready]);
    return this.status;
  }

  async hint(paths: string[]): Promise<void> {
    this.followMesh();
    this.upkeep.hint(paths);
  }

  count(queries: Query[], signal?: Cancellation): ReturnType<Backend['count']> {
    return this.inquire(signal, async (inquiry) => {
      const widening = new Widening(inquiry, queries);
      // First one by one, so that a line that others refer to is widened once.
      await widening.of(queries);
      const counts = queries.map((query) => widening.answer({ query }, async (plan) => ({ count: await inquiry.count(plan) })));
      return { counts: await Promise.all(counts) };
    });
  }

  search(requests: SearchRequest[], signal?: Cancellation): ReturnType<Backend['search']> {
    return this.inquire(signal, async (inquiry) => {
      const [widening, pages] = [new Widening(inquiry, requests), [] as Page[]];
      for (const request of requests) pages.push(await widening.answer(request, (_, widened) => pageOf(inquiry, widened)));
      return { pages };
    });
  }

  expand(term: Term, query: Query, limit: number, signal?: Cancellation): ReturnType<Backend['expand']> {
    return this.inquire(signal, async (inquiry) => ({ expansions: await expansionsOf(inquiry, term, query, limit) }));
  }

  ask<Name extends Question>(name: Name, request: Request<Name>, signal?: Cancellation): Promise<Provenance & Answer<Name>> {
    return this.inquire(signal, async (inquiry) => CLUSTER_ANSWERS[name](await new Widening(inquiry, request).of(request), inquiry));
  }

  async locate(id: string, place?: Place): ReturnType<Backend['locate']> {
    return (await this.inquire(undefined, async (inquiry) => ({ location: await locate(inquiry, this.options, id, place) }))).location;
  }

  inventory(): Promise<Inventory> {
    return this.inquire(undefined, async ({ reader }, { files, formats }) => {
      return { files, formats, fields: await documentsByField(reader, EVERYTHING), problems: await this.upkeep.problems() };
    });
  }

  /** The cluster drops deleted text when it merges its own segments. */
  async tidy(): Promise<void> {}

  async clear(): Promise<void> {
    await this.points.close();
    await this.upkeep.clear();
  }

  async close(): Promise<void> {
    await Promise.all([this.points.close(), this.mesh.close()]);
    await this.upkeep.close();
  }

  private async inquire<Found>(
    signal: Cancellation | undefined,
    work: (inquiry: ClusterInquiry, state: IndexState) => Promise<Found>,
  ): Promise<Provenance & Found> {
    return this.points.read(async (reader, state) => {
      const provenance = this.versioned(reader.snapshot.provenance);
      // A command has waited for a whole index, but someone else's load may have begun since.
      if (!provenance.complete && !this.options.watch) throw new ClusterError(LOAD_BEGUN, { isPassing: true });
      const files = { count: state.files, records: this.upkeep.records.bind(this.upkeep) };
      return { ...provenance, ...(await work(await ClusterInquiry.of(reader, this.mesh.current, files), state)) };
    }, signal, (activity) => {
      this.activity = activity;
      this.publish();
    });
  }

  private followMesh(): void {
    const before = this.mesh.current;
    try {
      this.mesh.follow(readSettingsFor(this.options).mesh);
    } catch {
      // A mistake in the settings is reported by the upkeep.
    }
    if (this.mesh.current !== before) this.onMeshChange();
  }

  private onMeshChange(): void {
    this.meshChanges++;
    this.publish();
  }

  private versioned<Figures extends Provenance>(figures: Figures): Figures {
    return { ...figures, version: figures.version + this.meshChanges };
  }

  private publish(): void {
    this.options.onStatus?.(this.status);
  }
}
