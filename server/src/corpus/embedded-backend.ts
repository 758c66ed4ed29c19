import type { Place } from '../formats/read';
import type { Query, Term } from '../query/model';
import type { Cancellation } from '../search/work';
import { ANSWERS } from './answers/all';
import { Widening } from './answers/asking/widening';
import { expansionsOf } from './answers/expansions';
import { Inquiry } from './answers/inquiry';
import { inventoryOf } from './answers/inventory';
import { pageOf } from './answers/page';
import { BackgroundStatistics } from './answers/ranking/background';
import { Sources } from './answers/sources';
import type { Backend, BackendOptions, Count, Demand, Inventory, Page, Provenance, SearchRequest, Status } from './backend';
import type { Builder } from './build/batch';
import { WorkerBuilder } from './build/worker-builder';
import type { Answer, Question, Request } from './questions/questions';
import type { Snapshot } from './snapshot';
import { Upkeep } from './upkeep';

/** Our own index, searched on the calling thread. */
export class EmbeddedBackend implements Backend {
  private readonly upkeep: Upkeep;
  private readonly statistics = new BackgroundStatistics(() => this.snapshot);

  constructor(
    private readonly options: BackendOptions,
    builder: Builder = new WorkerBuilder(),
  ) {
    const onStatus = (status: Status): void => {
      this.statistics.schedule();
      options.onStatus?.(status);
    };
    this.upkeep = new Upkeep({ ...options, onStatus }, builder);
  }

  private get snapshot(): Snapshot {
    return this.upkeep.indexer.snapshot;
  }

  async update(demand?: Demand): Promise<Status> {
    if (demand?.rebuild) await this.upkeep.clear();
    await this.upkeep.update();
    return this.upkeep.indexer.status;
  }

  async hint(paths: string[]): Promise<void> {
    for (const path of paths) this.upkeep.hint(path);
  }

  async count(queries: Query[], signal?: Cancellation): ReturnType<Backend['count']> {
    const inquiry = new Inquiry(this.snapshot, signal);
    const counts: Count[] = [];
    const widening = new Widening(inquiry, queries);
    for (const query of queries) counts.push(await widening.answer({ query }, async (plan) => ({ count: await inquiry.count(plan) })));
    return { ...inquiry.snapshot.provenance, counts };
  }

  async search(requests: SearchRequest[], signal?: Cancellation): ReturnType<Backend['search']> {
    const inquiry = new Inquiry(this.snapshot, signal);
    const sources = new Sources(this.options.root, inquiry.snapshot);
    const pages: Page[] = [];
    const widening = new Widening(inquiry, requests);
    for (const request of requests) pages.push(await widening.answer(request, (plan, widened) => pageOf(inquiry, sources, plan, widened)));
    if (this.options.watch) for (const { ranking } of requests) this.statistics.noteUseOf(ranking);
    return { ...inquiry.snapshot.provenance, pages };
  }

  async expand(term: Term, query: Query, limit: number, signal?: Cancellation): ReturnType<Backend['expand']> {
    const inquiry = new Inquiry(this.snapshot, signal);
    return { ...inquiry.snapshot.provenance, expansions: await expansionsOf(inquiry, term, query, limit) };
  }

  async ask<Name extends Question>(name: Name, request: Request<Name>, signal?: Cancellation): Promise<Provenance & Answer<Name>> {
    const inquiry = new Inquiry(this.snapshot, signal);
    const widened = await new Widening(inquiry, request).of(request);
    return { ...inquiry.snapshot.provenance, ...(await ANSWERS[name](widened, inquiry, new Sources(this.options.root, inquiry.snapshot))) };
  }

  locate(id: string, place?: Place): ReturnType<Backend['locate']> {
    return new Sources(this.options.root, this.snapshot).locate(id, place);
  }

  async inventory(): Promise<Inventory> {
    return inventoryOf(this.snapshot);
  }

  tidy(): Promise<void> {
    return this.upkeep.tidy();
  }

  clear(): Promise<void> {
    return this.upkeep.clear();
  }

  close(): Promise<void> {
    this.statistics.close();
    return this.upkeep.close();
  }
}
