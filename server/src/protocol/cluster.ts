/** Request: `RootParams` to null. Sends the folder's changes to its cluster, or makes the index there. */
export const LOAD_CLUSTER = 'bquery/loadCluster';

/** The server's environment variable for the editor's stored credentials: JSON, by address. A message could be traced into a log. */
export const EDITOR_CREDENTIALS = 'BQUERY_EDITOR_CREDENTIALS';

export interface ClusterStatus {
  urls: string[];
  index: string;
  /** What the user must give before it can be used. */
  needs?: 'approval' | 'credentials';
}

export function basicAuthorization(user: string, password: string): string {
  return `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`${user}:${password}`)))}`;
}
