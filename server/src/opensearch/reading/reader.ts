import DataLoader from 'dataloader';
import type { Status } from '../../corpus/backend';
import { PastLimit } from '../../search/in-parts';
import type { Cancellation } from '../../search/work';
import { ClusterError, unless } from '../connection/cluster-error';
import type { Connection } from '../connection/connection';
import { MOST_REQUEST_BYTES } from '../connection/limits';
import { type Cause, checkWhole, errorOf, type ShardReport } from '../connection/replies';
import type { Columns, SOURCE_COLUMNS } from '../columns';
import { type ClusterQuery, inGroups } from './queries';
import type { PointInTime } from './point-in-time';

export type SourceColumn = (typeof SOURCE_COLUMNS)[number];
export type SortValue = string | number | null;

export interface Found {
  _score: number | null;
  _source: Pick<Columns, SourceColumn>;
  fields?: Record<string, (string | number)[]>;
  sort: SortValue[];
  matched_queries?: string[];
}

/** Every sort ends with the id. */
export const idOf = ({ sort }: Found): string => sort.at(-1) as string;

export interface Reply<Aggregations = unknown> extends ShardReport {
  hits: { total: { value: number }; hits: Found[] };
  aggregations: Aggregations;
}

/** Hears how far some long work has come, and undefined when it is over. */
export type OnProgress = (progress: Status['activity']) => void;

/** Below the cluster's default limits: 10,000 hits, and 65,535 buckets. */
export const PAGE = 10_000;
const SEARCHES_AT_ONCE = 100;
const FILTERS_AT_ONCE = 100;
const CHARACTERS_AT_ONCE = 1_000_000;
const TOO_LARGE = 'This search is larger than the cluster takes in one request. Use rarer words, or add a condition with &.';

/** One request's searches of one point in time. A reply that is not whole is an error. */
export class Reader {
  private readonly batches = new DataLoader(
    (bodies: readonly object[]) => this.inTurn(bodies), { cache: false, maxBatchSize: SEARCHES_AT_ONCE },
  );
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly connection: Connection,
    readonly snapshot: PointInTime,
    readonly signal?: Cancellation,
    readonly onProgress: OnProgress = () => undefined,
  ) {}

  /** Searches that are started together are sent together. */
  search<Aggregations = unknown>(body: object): Promise<Reply<Aggregations>> {
    return this.batches.load({ size: 0, track_total_hits: false, ...body, pit: this.snapshot.pit }) as Promise<Reply<Aggregations>>;
  }

  async count(query: ClusterQuery): Promise<number> {
    return (await this.search({ query, track_total_hits: true })).hits.total.value;
  }

  /** How many of a query's documents each of some others finds. The first is run once for many of them. */
  async countsWithin(query: ClusterQuery, others: ClusterQuery[]): Promise<number[]> {
    type Counted = { each: { buckets: { doc_count: number }[] } };
    const bodies = inGroups(others, FILTERS_AT_ONCE).map((filters) => ({ query, aggs: { each: { filters: { filters } } } }));
    const replies = await Promise.all(bodies.map((body) => this.search<Counted>(body)));
    return replies.flatMap(({ aggregations }) => aggregations.each.buckets.map(({ doc_count: documents }) => documents));
  }

  /**
   * Every hit of a search, or the `known` number that follow `after`, a page at a time. The sort must end with `id`, so that no two tie.
   * OpenSearch has had faults that drop hits between pages, so the hits are counted too.
   */
  async *pages(
    body: { query: ClusterQuery; sort: unknown[]; [option: string]: unknown },
    known?: number,
    after?: SortValue[],
  ): AsyncGenerator<Found[]> {
    for (let left = known; left !== 0; ) {
      const size = Math.min(left ?? PAGE, PAGE);
      const { hits, total } = (await this.search({
        _source: false, ...body, size, search_after: after, track_total_hits: left === undefined,
      })).hits;
      left = (left ?? total.value) - hits.length;
      if (hits.length > 0) yield hits;
      if (hits.length < size && left > 0) {
        throw new ClusterError('The cluster left documents out of a list, so there is no answer.', { isPassing: true });
      }
      after = hits.at(-1)?.sort;
    }
  }

  /** The values of a keyword column that start with `prefix`, in order, and how many of the query's documents have each. */
  async *buckets(query: ClusterQuery, field: string, prefix = ''): AsyncGenerator<[value: string, documents: number]> {
    type Buckets = { values: { buckets: { key: { value: string }; doc_count: number }[] } };
    // Paging starts after a value, so it starts just before the prefix.
    let after = prefix && prefix.replace(/[^]$/u, (last) => `${String.fromCodePoint(last.codePointAt(0)! - 1)}\u{10ffff}`);
    // Most prefixes have few values.
    for (let size = prefix ? PAGE / 20 : PAGE; ; size = PAGE) {
      const composite = { size, sources: [{ value: { terms: { field } } }], after: after ? { value: after } : undefined };
      const { buckets } = (await this.search<Buckets>({ query, aggs: { values: { composite } } })).aggregations.values;
      for (const { key, doc_count: documents } of buckets) {
        if (!key.value.startsWith(prefix)) return;
        yield [(after = key.value), documents];
      }
      if (buckets.length < size) return;
    }
  }

  /** One batch at a time, so that a thousand lines do not fill the cluster's queues. */
  private inTurn(bodies: readonly object[]): Promise<(Reply | Error)[]> {
    const sent = this.queue.then(() => this.send(bodies));
    this.queue = sent.catch(() => undefined);
    return sent;
  }

  /** Many searches may each hold a long list of ids, so a batch is sent in requests of a bounded size. */
  private async send(bodies: readonly object[]): Promise<(Reply | Error)[]> {
    const replies: (Reply | Error)[] = [];
    let [texts, length] = [[] as string[], 0];
    for (const body of bodies) {
      const text = JSON.stringify(body);
      if (length > 0 && length + text.length > CHARACTERS_AT_ONCE) {
        replies.push(...(await this.sendTogether(texts)));
        [texts, length] = [[], 0];
      }
      texts.push(text);
      length += text.length;
    }
    return [...replies, ...(await this.sendTogether(texts))];
  }

  private async sendTogether(searches: string[]): Promise<(Reply | Error)[]> {
    if (Buffer.byteLength(searches[0]) > MOST_REQUEST_BYTES) return [new PastLimit(TOO_LARGE)];
    const lines = searches.flatMap((search) => ['{}', search]);
    type Replies = { responses: (Reply & { status: number; error?: Cause })[] };
    const sent = await this.connection.request<Replies>({ method: 'POST', path: '/_msearch', lines }, this.signal).catch(unless(413));
    if (!sent) return searches.map(() => new PastLimit(TOO_LARGE));
    return sent.responses.map((reply) => {
      try {
        return reply.error ? errorOf(reply.status, reply.error) : checkWhole(reply);
      } catch (error) {
        return error as Error;
      }
    });
  }
}
