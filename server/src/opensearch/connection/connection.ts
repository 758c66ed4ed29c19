import type { ClusterOptions } from '../../corpus/backend';
import { unapprovedOf } from '../../corpus/cluster-settings';
import type { Cancellation } from '../../search/work';
import { ClusterError } from './cluster-error';
import { ClusterNode, type ClusterRequest, Unreachable } from './node';
import { PATIENCE_MS, retrying } from './retrying';

export type { ClusterRequest };

/** A wrong password that was sent with every keystroke would lock its account. */
const AFTER_REFUSAL_MS = 600_000;

/** The only way to a cluster. Nothing is sent until every one of its addresses is allowed. */
export class Connection {
  private nodes: ClusterNode[] | undefined;
  private isClosed = false;
  private refused: { error: ClusterError; until: number } | undefined;

  constructor(
    private readonly cluster: ClusterOptions,
    readonly patienceMs = PATIENCE_MS.searching,
  ) {}

  /** A request may be sent twice, so it must do no harm if it is. Throws a `ClusterError`. */
  request<Reply>(request: ClusterRequest, cancellation?: Cancellation): Promise<Reply> {
    // A snapshot is tied to its nodes, so only a new one can help, which is for the caller to make.
    const mayHelp = (error: ClusterError): boolean => error instanceof Unreachable || error.status === 429 || !isOnSnapshot(request);
    return retrying(() => this.sendToAny<Reply>(request, cancellation), cancellation, this.patienceMs, mayHelp);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.nodes?.map((node) => node.close()) ?? []);
  }

  private async sendToAny<Reply>(request: ClusterRequest, cancellation?: Cancellation): Promise<Reply> {
    if (this.refused && Date.now() < this.refused.until) throw this.refused.error;
    let failure: unknown;
    for (const node of (this.nodes ??= this.allowedNodes())) {
      if (this.isClosed) throw new ClusterError('The index is closed.');
      try {
        return await node.send<Reply>(request, cancellation);
      } catch (error) {
        if (error instanceof ClusterError && error.status === 401) this.refused = { error, until: Date.now() + AFTER_REFUSAL_MS };
        // It is tried last from now on.
        if (error instanceof Unreachable || (error instanceof ClusterError && error.isPassing)) {
          this.nodes = [...this.nodes.filter((other) => other !== node), node];
        }
        if (!(error instanceof Unreachable)) throw error;
        failure ??= error;
      }
    }
    throw failure;
  }

  private allowedNodes(): ClusterNode[] {
    const { urls, credentials, isUntrusted } = this.cluster;
    if (isUntrusted) throw new ClusterError('bquery.json names a cluster, which is used only once you trust this workspace.');
    const unapproved = unapprovedOf(this.cluster);
    if (unapproved.length > 0) {
      throw new ClusterError(`You have not approved the cluster at ${unapproved.join(' and ')}, so nothing was sent to it.`);
    }
    return urls.map((url) => new ClusterNode(url, credentials[url]));
  }
}

function isOnSnapshot({ body = {} }: ClusterRequest): boolean {
  return 'pit' in body || 'scroll_id' in body;
}
