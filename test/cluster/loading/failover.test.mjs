import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { startCluster } from '../../../scripts/cluster/local-cluster.mjs';
import { LspClient, uriOf } from '../../support/lsp-client.mjs';
import { admin } from '../support.mjs';
import { ClusterFolder, recordsOf } from './cluster-folder.mjs';

const RECORDS = 12_000;
/** Record `id` has `m7` if 7 divides it, and so on, so that every count is known. */
const DIVISORS = Array.from({ length: 60 }, (_, index) => index + 2);
const textOf = (id) => `The host ${DIVISORS.filter((divisor) => id % divisor === 0).map((divisor) => `m${divisor}`).join(' ')} was liable.`;

describe('two nodes with replicas', function () {
  this.timeout(600_000);
  let [cluster, folder] = [];

  before(async () => {
    cluster = await startCluster({ size: 2, heap: '512m' });
    // The node that is asked first is the one that is killed.
    const url = cluster.nodes.map((node) => node.url).reverse();
    folder = new ClusterFolder(
      { type: 'opensearch', url, index: 'failover', shards: 3, replicas: 1 }, { 'r.jsonl': recordsOf(RECORDS, textOf) },
    );
  });
  after(async () => (await cluster?.stop(), ClusterFolder.removeAll()));

  it('loses no document when one is killed during loading', async () => {
    const loading = folder.succeeds(['index']);
    let written = 0;
    for (; written === 0; await delay(20)) {
      const stats = await admin('GET', '/failover/_stats/indexing', undefined, cluster.url).catch(() => undefined);
      written = stats?._all.primaries.indexing?.index_total ?? 0;
    }
    await cluster.nodes[1].kill();
    assert.ok(written < RECORDS);
    assert.equal((await loading).documents, RECORDS);
    assert.deepEqual([await folder.count('host'), await folder.count('m7')], [RECORDS, Math.ceil(RECORDS / 7)]);
  });

  it('gives no wrong count when the other, which manages the cluster, is killed during searching', async () => {
    cluster.nodes[1].start();
    await cluster.whole();
    const client = await LspClient.start({ folders: [folder.root], cacheDir: folder.cacheDir });
    const uri = uriOf(folder.path('a.bq'));
    await client.open(uri, 'host');
    const figures = new Map();
    try {
      for (const divisor of DIVISORS) {
        await client.edit(uri, `m${divisor} /s liable`);
        if (divisor === 20) void cluster.nodes[0].kill();
        const [title] = await client.titlesWhen(uri, ([first]) => /^\d/.test(first));
        figures.set(divisor, title);
      }
    } finally {
      await client.stop();
    }
    assert.deepEqual(figures, new Map(DIVISORS.map((divisor) => [divisor, `${Math.ceil(RECORDS / divisor)} documents`])));
    assert.equal(cluster.nodes[0].isRunning, false);
  });
});
