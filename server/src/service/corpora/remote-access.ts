/** What the user has allowed, on the command line and in the environment. No workspace can write to either. */
import { addressOf, type RemoteAccess } from '../../corpus/cluster-settings';
import { basicAuthorization, EDITOR_CREDENTIALS } from '../../protocol/cluster';
import type { Status } from '../open-corpus';

export function remoteAccess(allowed: string[] = [], env = process.env): RemoteAccess {
  const { BQUERY_OPENSEARCH_URL: urls = '', BQUERY_OPENSEARCH_USERNAME: user, BQUERY_OPENSEARCH_PASSWORD: password = '' } = env;
  const token = env.BQUERY_OPENSEARCH_TOKEN?.trim();
  const authorization = token ? `Bearer ${token}` : user && basicAuthorization(user, password);
  const bound = authorization ? urls.split(/[\s,]+/).flatMap((url) => addressOrNone(url).map((address) => [address, authorization])) : [];
  return {
    approved: allowed.map((url) => addressOf(url, '--allow-remote')),
    credentials: { ...Object.fromEntries(bound), ...JSON.parse(env[EDITOR_CREDENTIALS] ?? '{}') },
  };
}

/** A mistake here must not stop searches that use no cluster. One that does is told that it has no credentials. */
function addressOrNone(url: string): string[] {
  try {
    return [addressOf(url, 'The address')];
  } catch {
    return [];
  }
}

/** How to give what a cluster needs, outside VS Code. */
export function adviceFor({ cluster }: Status): string | undefined {
  if (cluster?.needs === 'approval') return `To approve it, add ${cluster.urls.map((url) => `--allow-remote ${url}`).join(' ')}`;
  if (cluster?.needs !== 'credentials') return undefined;
  return `Set BQUERY_OPENSEARCH_URL=${cluster.urls.join()} with BQUERY_OPENSEARCH_USERNAME and BQUERY_OPENSEARCH_PASSWORD, or with BQUERY_OPENSEARCH_TOKEN.`;
}
