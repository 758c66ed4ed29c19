// Tests, their quick fixes, a comparison and an alert, on 100,000 records.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { rangeOf } from '../support/lsp-client.mjs';
import { writeRecords } from './support/corpora.mjs';
import { median, print, timed } from './support/figures.mjs';
import { allCounted, several } from './support/queries.mjs';

const [KNOWN, ROUNDS] = [200, 10];

export default async function (bench) {
  const root = bench.made('tested', (folder) => writeRecords(folder, bench.scaled(100_000)));
  const word = bench.words(root);
  const { client, uri } = await bench.editor(root, 'the');
  const some = () => several(8, () => `${word()}!`).join(' ');
  const typed = () => client.edit(uri, `${some()}\n${some()}\n#1 & #2\n@expect ../../known.txt`).then(() => allCounted(client, uri));
  await client.indexed();
  const { hits } = await client.request('bquery/results', { uri, line: 0, offset: 0, limit: KNOWN });
  bench.write('known.txt', hits.map(({ id }) => id).join('\n'));
  const times = { counts: [], misses: [], fixes: [], diff: [] };
  for (let round = 0; round < ROUNDS; round++) {
    await typed();
    // Long enough for the tests to have started.
    await setTimeout(620);
    times.counts.push(await timed(typed));
    times.misses.push(await timed(() => client.diagnostics(uri, (found) => found.some(({ code }) => code === 'expect-missed'))));
    const asked = { textDocument: { uri }, range: rangeOf(3, 10), context: { diagnostics: [], only: ['quickfix'] } };
    times.fixes.push(await timed(() => client.request('textDocument/codeAction', asked)));
    const filter = { compared: { baseline: { kind: 'line', number: 1 }, side: 'lost' } };
    times.diff.push(await timed(() => client.request('bquery/results', { uri, line: 2, offset: 0, limit: 20, filter })));
  }
  writeFileSync(new URL(uri), 'the');
  const starting = await timed(() => client.request('bquery/setAlert', { uri, isOn: true }));
  writeFileSync(join(root, 'arrival.txt'), 'the news');
  print({
    'keystroke to counts while tests run, median ms': median(times.counts),
    [`counts to the misses among ${KNOWN}, median ms`]: median(times.misses),
    'quick fixes for three misses, median ms': median(times.fixes),
    'first page of a comparison, median ms': median(times.diff),
    'starting an alert that nearly all match, ms': starting,
    'an arrival to its notification, ms': await timed(() => client.waitFor('window/showMessageRequest')),
  });
}
