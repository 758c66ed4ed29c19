// The cluster that `npm run test:cluster` has started, and index names that are deleted after the run.
import { randomBytes } from 'node:crypto';

export const clusterUrl = process.env.BQUERY_TEST_CLUSTER;
if (!clusterUrl) {
  throw new Error('Run these tests with "npm run test:cluster", or give the address of a local cluster in BQUERY_TEST_CLUSTER.');
}

const prefix = `test-${randomBytes(4).toString('hex')}`;
let made = 0;

/** A value for `backend` in bquery.json, with an index name of its own. */
export function clusterSettings(more = {}) {
  return { type: 'opensearch', url: clusterUrl, index: `${prefix}-${++made}x`, shards: 3, ...more };
}

/** The `cluster` option of a back end, for such a value. */
export function clusterAt({ url, index, shards, replicas }) {
  return { urls: [url].flat(), index, shards, replicas, approved: [], credentials: {} };
}

/** Asks the cluster directly, as its administrator would. */
export async function admin(method, path, body, url = clusterUrl) {
  const reply = await fetch(url + path, { method, headers: { 'content-type': 'application/json' }, body: body && JSON.stringify(body) });
  const answer = await reply.json();
  if (!reply.ok) throw new Error(`${method} ${path}: ${JSON.stringify(answer)}`);
  return answer;
}

// A benchmark has no hooks.
globalThis.after?.(() => admin('DELETE', `/${prefix}-*`));
