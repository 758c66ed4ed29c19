/** The indexes that we keep under one name. Each carries a mark, and nothing without that mark is searched or altered. */
import { randomBytes } from 'node:crypto';
import type { ClusterSettings } from '../../corpus/cluster-settings';
import type { Cancellation } from '../../search/work';
import { ClusterError, unless } from '../connection/cluster-error';
import type { Connection } from '../connection/connection';
import { checkWhole, errorOf, type ShardReport } from '../connection/replies';
import { retrying } from '../connection/retrying';

/** Of the marks, the ledger and the lease. */
const FORMAT = 1;

/** For what any working node answers at once. */
export const LOOKUP_MS = 15_000;

export interface Definition {
  settings: object;
  mappings: object;
}

type Mappings = Record<string, { mappings?: { _meta?: { bquery?: { format: number; index: string } } } }>;

export class Indexes {
  readonly name: string;
  /** Starts the names of all our indexes and other aliases. */
  readonly prefix: string;
  readonly ledger: string;

  constructor(
    readonly connection: Connection,
    private readonly settings: ClusterSettings,
  ) {
    this.name = settings.index;
    this.prefix = `${this.name}-bquery-`;
    this.ledger = `${this.prefix}ledger`;
  }

  /** The index that the name stands for. */
  current(cancellation?: Cancellation): Promise<string | undefined> {
    return this.resolve(this.name, cancellation);
  }

  async hasLedger(): Promise<boolean> {
    return (await this.resolve(this.ledger)) !== undefined;
  }

  /** Every index of documents: the current one, and any that a rebuild has begun. */
  async generations(): Promise<string[]> {
    const found = await this.connection.request<Mappings>({ method: 'GET', path: `/${this.prefix}*/_mapping` });
    return Object.keys(found).filter((index) => index !== this.ledger && this.isOurs(index, found));
  }

  async createGeneration(definition: Definition): Promise<string> {
    const index = this.prefix + randomBytes(5).toString('hex');
    await this.create(index, definition, this.settings.shards);
    return index;
  }

  async create(index: string, { settings, mappings }: Definition, shards: number | undefined): Promise<void> {
    // Whatever a cluster's defaults are, a confirmed document is on disk, and a refreshed replica is as new as its primary.
    const ours = { ...this.copies, number_of_shards: shards, 'translog.durability': 'request', 'replication.type': 'DOCUMENT' };
    const body = {
      settings: { refresh_interval: '30s', ...settings, ...ours },
      mappings: { ...mappings, _meta: { bquery: { format: FORMAT, index } } },
    };
    await this.connection.request({ method: 'PUT', path: `/${index}`, body }).catch(async (error: ClusterError) => {
      if (error.type !== 'resource_already_exists_exception' || !(await this.resolve(index))) throw error;
    });
  }

  /** Copies can be added to an index that exists, unlike shards. */
  async applyReplicas(index: string): Promise<void> {
    if (this.settings.replicas !== undefined) {
      await this.connection.request({ method: 'PUT', path: `/${index},${this.ledger}/_settings`, body: this.copies });
    }
  }

  /** Makes all that has been confirmed searchable, on every copy. */
  refresh(index: string): Promise<void> {
    return retrying(async () => {
      const { _shards: shards } = await this.connection.request<Required<ShardReport>>({ method: 'POST', path: `/${index}/_refresh` });
      if (shards.failed > 0 || shards.successful === 0) throw errorOf(503, shards.failures?.[0]?.reason);
    }, undefined, this.connection.patienceMs);
  }

  /** A search that every shard must answer in full. */
  search<Reply>(index: string, body: object, cancellation?: Cancellation): Promise<Reply> {
    const request = { method: 'POST', path: `/${index}/_search`, body } as const;
    return retrying(
      async () => checkWhole(await this.connection.request<Reply & ShardReport>(request, cancellation)),
      cancellation,
      this.connection.patienceMs,
    );
  }

  private get copies(): object {
    const { replicas } = this.settings;
    return replicas === undefined ? { auto_expand_replicas: '0-1' } : { auto_expand_replicas: false, number_of_replicas: replicas };
  }

  private async resolve(name: string, cancellation?: Cancellation): Promise<string | undefined> {
    // From the node's own copy, so that searches go on while the cluster has no manager.
    const request = { method: 'GET', path: `/${name}/_mapping`, query: { local: true }, timeoutMs: LOOKUP_MS } as const;
    const found = await this.connection.request<Mappings>(request, cancellation).catch(unless(404));
    if (!found) return undefined;
    const [index, ...others] = Object.keys(found);
    if (index !== undefined && others.length === 0 && this.isOurs(index, found)) return index;
    throw new ClusterError(
      `The cluster has an index "${name}" that Boolean Query did not create. It was left as it is; choose another "index" in bquery.json.`,
    );
  }

  /** The mark names its own index, so that a copy made by someone else does not carry it. */
  private isOurs(index: string, found: Mappings): boolean {
    const mark = found[index].mappings?._meta?.bquery;
    if (mark?.index !== index || !index.startsWith(this.prefix) || index.slice(this.prefix.length).includes('-')) return false;
    if (mark.format !== FORMAT) {
      throw new ClusterError(`The index "${this.name}" was made by another version of Boolean Query, and was left as it is.`);
    }
    return true;
  }
}
