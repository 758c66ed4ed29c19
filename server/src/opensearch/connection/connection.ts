import type { ClusterOptions } from '../../corpus/backend';
import { unapprovedOf } from '../../corpus/cluster-settings';
import type { Cancellation } from '../../search/work';
import { ClusterError } from './cluster-error';
import { ClusterNode, type ClusterRequest, Unreachable } from './node';
import { PATIENCE_MS, retrying } from './retrying';

export type { ClusterRequest };

/** The only way to a cluster. Nothing is sent until every one of its addresses is allowed. */
export class Connection {
  private nodes: ClusterNode[] | undefined;
  private isClosed = false;

  constructor(
    private readonly cluster: ClusterOptions,
    readonly patienceMs = PATIENCE_MS.searching,
  ) {}

  /** A request may be sent twice, so it must do no harm if it is. Throws a `ClusterError`. */
  request<Reply>(request: ClusterRequest, cancellation?: Cancellation): Promise<Reply> {
    // Only a new point in time helps a search on an old one, so that is left to the caller.
    const mayHelp = (error: ClusterError): boolean => error instanceof Unreachable || error.status === 429 || !(request.body && 'pit' in request.body);
    return retrying(() => this.sendToAny<Reply>(request, cancellation), cancellation, this.patienceMs, mayHelp);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.nodes?.map((node) => node.close()) ?? []);
  }

  private async sendToAny<Reply>(request: ClusterRequest, cancellation?: Cancellation): Promise<Reply> {
    let failure: unknown;
    for (const node of (this.nodes ??= this.allowedNodes())) {
      if (this.isClosed) throw new ClusterError('The index is closed.');
      try {
        return await node.send<Reply>(request, cancellation);
      } catch (error) {
        // It is tried last from now on.
        if (error instanceof Unreachable || (error instanceof ClusterError && error.isPassing)) this.nodes = [...this.nodes.filter((other) => other !== node), node];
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
    if (unapproved.length > 0) throw new ClusterError(`bquery.json names a cluster at ${unapproved.join(' and ')}, which you have not approved. Nothing was sent to it.`);
    return urls.map((url) => new ClusterNode(url, credentials[url]));
  }
}
