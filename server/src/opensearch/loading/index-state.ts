import type { Provenance } from '../../corpus/backend';
import type { Cancellation } from '../../search/work';
import { ClusterError } from '../connection/cluster-error';
import type { Indexes } from './indexes';
import { Ledger, type Summary } from './ledger';
import { wordRules } from './word-rules';

/** What a searcher needs to know of the index. */
export interface IndexState extends Pick<Summary, 'origin' | 'digest' | 'fields' | 'formats' | 'files'> {
  /** The index that the name stands for. */
  index: string;
  /** Changes whenever answers may have. */
  stamp: string;
  provenance: Provenance;
}

/** Throws unless there is an index that this release can search. `versionOf` numbers the stamps. */
export async function readState(indexes: Indexes, versionOf: (stamp: string) => number, cancellation?: Cancellation): Promise<IndexState> {
  const { name } = indexes;
  const index = await indexes.current(cancellation);
  if (index === undefined) {
    throw new ClusterError(
      `The cluster has no index "${name}" yet. Whoever has the documents loads them with "bquery index", or Load Documents into Cluster.`,
    );
  }
  const summary = await new Ledger(indexes, index).summary(cancellation);
  // A rebuild may just have taken its place.
  if (!summary) {
    throw new ClusterError(
      `The cluster has lost its list of the files in "${name}". Load them again with "bquery index --replace".`,
      { isPassing: true },
    );
  }
  if (summary.rules !== wordRules()) {
    throw new ClusterError(
      `The index "${name}" was loaded by a version of Boolean Query that reads words differently. Use that version, or load it again with "bquery index".`,
    );
  }
  const { revision, origin, digest, fields, formats, files, complete, skipped } = summary;
  const documents = complete ? summary.documents : await documentsIn(indexes, index, cancellation);
  const stamp = `${revision} ${documents}`;
  return { index, stamp, origin, digest, fields, formats, files, provenance: { version: versionOf(stamp), documents, complete, skipped } };
}

async function documentsIn(indexes: Indexes, index: string, cancellation?: Cancellation): Promise<number> {
  return (await indexes.search<{ hits: { total: { value: number } } }>(
    index, { size: 0, track_total_hits: true }, cancellation,
  )).hits.total.value;
}
