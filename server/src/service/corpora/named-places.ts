import type { ClusterSettings } from '../../corpus/cluster-settings';
import { folderNamedBy, readSettings } from '../../corpus/settings';

/**
 * Where a corpus's documents are, and its cluster if it has one. Undefined while its `bquery.json` has a mistake, which the
 * back end reports.
 */
export function namedPlaces(root: string): { folder: string; cluster: ClusterSettings | undefined } | undefined {
  try {
    const settings = readSettings(root);
    return { folder: folderNamedBy(settings, root), cluster: settings.cluster };
  } catch {
    return undefined;
  }
}
