import type { Connection } from '../connection/connection';
import { inGroups, scrollAll } from '../connection/scroll';

/** The cluster's own ids for the documents of these files, as of the index's last refresh. */
export function idsOfFiles(connection: Connection, index: string, paths: string[]): Promise<string[]> {
  return inGroups(paths, async (path) =>
    (await scrollAll(connection, index, { query: { terms: { path } }, _source: false })).map(({ _id }) => _id));
}
