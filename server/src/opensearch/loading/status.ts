import type { ClusterOptions, Status } from '../../corpus/backend';
import { unapprovedOf } from '../../corpus/cluster-settings';
import { ClusterError } from '../connection/cluster-error';
import type { IndexState } from './index-state';

/** `known` is the last that was heard of the index, and `progress` is that of our own load. */
export function statusOf(
  options: ClusterOptions,
  known: IndexState | Error | undefined,
  progress: Status['progress'],
  notice: string | undefined,
): Status {
  const cluster = { urls: options.urls, index: options.index };
  const nothing = { version: 0, documents: 0, complete: false, skipped: 0, fields: [] };
  const figures = known && !(known instanceof Error) ? { ...known.provenance, fields: known.fields } : nothing;
  if (progress) return { ...figures, cluster, state: 'indexing', progress };
  if (!(known instanceof Error)) return { ...figures, cluster, state: figures.complete ? 'ready' : 'indexing', problem: notice };
  const isUnapproved = !options.isUntrusted && unapprovedOf(options).length > 0;
  const needs = isUnapproved ? 'approval' : known instanceof ClusterError && known.status === 401 ? 'credentials' : undefined;
  return { ...figures, cluster: { ...cluster, needs }, state: 'failed', problem: known.message };
}
