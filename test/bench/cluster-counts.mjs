// Counts on an OpenSearch cluster of three shards: a keystroke over LSP, and kinds of query. It starts a node, unless
// BQUERY_TEST_CLUSTER names one.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startCluster } from '../../scripts/cluster/local-cluster.mjs';
import { rangeOf } from '../support/lsp-client.mjs';
import { median, p95, print, rounds } from './support/figures.mjs';
import { allCounted, queryKinds, settled, several } from './support/queries.mjs';

const RECHECKED = ['groups under /p', 'nested'];

/** Types a line from its third letter, below some others. Each keystroke waits for every count. */
async function typing({ client, uri }, above, line) {
  const row = above.length;
  await client.edit(uri, [...above, line.slice(0, 2)].join('\n'));
  await settled(client, uri);
  const press = (at) => client.edit(uri, line[at + 2], rangeOf(row, at + 2)).then(() => settled(client, uri));
  return rounds(line.length - 2, press, (at) => setTimeout(20, at));
}

export default async function (bench) {
  const cluster = process.env.BQUERY_TEST_CLUSTER ? undefined : await startCluster({ heap: '2g' });
  process.env.BQUERY_TEST_CLUSTER ??= cluster.url;
  const { clusterSettings } = await import('../cluster/support.mjs');
  const root = bench.made('files-for-counts', (copy) => cpSync(bench.files(), copy, { recursive: true }));
  writeFileSync(join(root, 'bquery.json'), JSON.stringify({ backend: clusterSettings({ replicas: 0 }) }));
  bench.command(root, 'index');

  const word = bench.words(root);
  const kinds = Object.entries(queryKinds(word));
  const exact = kinds.filter(([name]) => !RECHECKED.includes(name)).map(([, make]) => make);
  const above = several(30, (line) => exact[line % exact.length]());
  const editor = await bench.editor(root, above.join('\n'));
  await allCounted(editor.client, editor.uri);
  const times = [];
  for (const connector of ['/s', '/10', '&', '/p', '+3', 'OR']) {
    times.push(...(await typing(editor, above, `${word()}! ${connector} "${word()} of" ${word()}!`)));
  }
  print({ 'keystroke to counts, 30 lines: median, p95 ms': [median(times), p95(times)] });

  for (const [name, make] of kinds) {
    const count = (line) => editor.client.edit(editor.uri, line).then(() => allCounted(editor.client, editor.uri));
    print({ [`a new line, ${name}, median ms`]: median(await rounds(9, count, make)) });
  }
  await bench.closeEditors();
  bench.command(root, 'clear');
  await cluster?.stop();
}
