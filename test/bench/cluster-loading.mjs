// Loading an OpenSearch cluster: time, memory and size. It starts a node, unless BQUERY_TEST_CLUSTER names one.
import { appendFileSync, cpSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startCluster } from '../../scripts/cluster/local-cluster.mjs';
import { bytesIn } from './support/corpora.mjs';
import { print } from './support/figures.mjs';

export default async function (bench) {
  const cluster = process.env.BQUERY_TEST_CLUSTER ? undefined : await startCluster({ heap: '2g' });
  process.env.BQUERY_TEST_CLUSTER ??= cluster.url;
  const { admin, clusterSettings } = await import('../cluster/support.mjs');
  const nodeSeconds = async () => Object.values((await admin('GET', '/_nodes/stats/process')).nodes)[0].process.cpu.total_in_millis / 1000;

  for (const kind of ['files', 'records']) {
    const root = bench.made(`${kind}-for-cluster`, (copy) => cpSync(bench[kind](), copy, { recursive: true }));
    const backend = clusterSettings({ replicas: 0 });
    writeFileSync(join(root, 'bquery.json'), JSON.stringify({ backend }));
    const before = await nodeSeconds();
    const load = bench.command(root, 'index', '--json');
    const cpu = [load.cpuSeconds, (await nodeSeconds()) - before];
    await admin('POST', `/${backend.index}/_flush`);
    const { store } = (await admin('GET', `/${backend.index}/_stats/store`))._all.primaries;
    const unchanged = bench.command(root, 'index');
    const file = readdirSync(root, { recursive: true })
      .map((path) => join(root, path))
      .find((path) => /\.(txt|jsonl)$/.test(path) && statSync(path).isFile());
    appendFileSync(file, '{"id": "new", "title": "One more"}\n');
    print({
      [`${kind}: documents, MB`]: [load.documents, bytesIn(root) / 1e6],
      'first load, s': load.seconds,
      'CPU time of the command and of the node, s': cpu,
      "the command's peak memory, MB": load.megabytes,
      'index without replicas, MB': store.size_in_bytes / 1e6,
      'load with no change, and with one, s': [unchanged.seconds, bench.command(root, 'index').seconds],
    });
    bench.command(root, 'clear');
  }
  await cluster?.stop();
}
