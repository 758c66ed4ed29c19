/** Reads the cluster's accounts of failure. It answers 200 to a search that only some shards finished. */
import { ClusterError } from './cluster-error';

export interface Cause {
  type?: string;
  reason?: string | null;
  caused_by?: Cause;
  root_cause?: Cause[];
}

export interface ShardReport {
  timed_out?: boolean;
  _shards?: { total: number; successful: number; failed: number; failures?: { reason?: Cause }[] };
}

const PASSING_STATUSES = [429, 502, 503, 504];
/** A node has gone, or a shard is on its way to another. These come with various statuses. */
const PASSING_TYPES =
  /node_(?:not_connected|disconnected|closed)|transport_exception|shard_(?:not_found|available)|unavailable_shards|illegal_index_shard_state|search_context_missing|rejected_execution|already_closed/;
const MOST_REASON_LENGTH = 300;

function chainOf(cause: Cause | undefined): Cause[] {
  return cause ? [cause, ...chainOf(cause.caused_by ?? cause.root_cause?.[0])] : [];
}

/** For the `error` of a reply, or of one item in it. */
export function errorOf(status: number, error: Cause | string | undefined): ClusterError {
  const chain = chainOf(typeof error === 'string' ? { reason: error } : error);
  const type = chain.findLast((cause) => cause.type)?.type;
  const reason = String(chain.findLast((cause) => cause.reason)?.reason ?? type ?? `HTTP status ${status}`).slice(0, MOST_REASON_LENGTH);
  const isPassing = PASSING_STATUSES.includes(status) || chain.some((cause) => PASSING_TYPES.test(cause.type ?? ''));
  return new ClusterError(`The cluster ${isPassing ? 'could not answer' : 'refused a request'}: ${reason}.`, { status, type, isPassing });
}

/** Throws unless every shard gave its whole answer. */
export function checkWhole<Reply extends ShardReport>(reply: Reply): Reply {
  const { _shards: shards } = reply;
  // `terminated_early` says nothing here: we never send `terminate_after`, and whole answers to aggregations have it too.
  if (reply.timed_out) throw new ClusterError("The search passed the cluster's time limit, so there is no count.");
  if (!shards) throw new ClusterError('The cluster did not say which of its shards answered, so there is no count.');
  if (shards.failed === 0 && shards.successful === shards.total) return reply;
  // A shard with no copy left is counted as neither.
  const { message, type, isPassing } = errorOf(
    shards.failures?.length ? 500 : 503, shards.failures?.[0]?.reason ?? 'no node holds the others',
  );
  throw new ClusterError(
    `Only ${shards.successful} of the index's ${shards.total} shards answered, so there is no count. ${message}`,
    { type, isPassing },
  );
}
