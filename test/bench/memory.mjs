// An hour of editing, and what each thread of the server holds as it goes on. Set BQUERY_PACE=1 to take the whole hour.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { rangeOf, uriOf } from '../support/lsp-client.mjs';
import { writeFiles } from './support/corpora.mjs';
import { percentile, print } from './support/figures.mjs';
import { queryKinds, settled, strategy } from './support/queries.mjs';

const [LINES, PARTS] = [30, 6];
/** A person who types a line, and then studies its results, three times a minute. */
const [ROUNDS, KEY_MS, STUDY_MS] = [180, 200, 8000];
const PACE = Number(process.env.BQUERY_PACE ?? 0);

async function round({ client, uri }, root, word, number) {
  const kinds = Object.values(queryKinds(word));
  const line = 5 * (number % 6) + (number % 4);
  const textDocument = { uri };
  const at = (character) => ({ uri, textDocument, position: { line, character }, range: rangeOf(line, character) });
  await client.edit(uri, '', rangeOf(line, 0, line, 1000));
  for (const [character, key] of [...`${kinds[number % kinds.length]()} /p ${word()}`].entries()) {
    await client.edit(uri, key, rangeOf(line, character));
    await Promise.all([
      settled(client, uri),
      client.hints(uri),
      client.request('textDocument/semanticTokens/full', { textDocument }),
      client.request('textDocument/completion', at(character + 1)),
    ]);
    if (PACE > 0) await setTimeout(KEY_MS * PACE);
  }
  await client.hover(uri, line, 2);
  await client.request('textDocument/codeAction', { ...at(2), context: { diagnostics: [] } });
  const { hits } = await client.request('bquery/results', { uri, line, offset: 0, limit: 20 });
  if (hits?.length > 0) {
    for (const method of ['why', 'read']) await client.request(`bquery/${method}`, { uri, line, id: hits[0].id, at: { hit: 0 } });
  }
  await client.request('bquery/facets', { uri, line });
  if (number % 3 === 0) writeFileSync(join(root, `saved-${number % 5}.txt`), strategy(LINES, word));
  const other = uriOf(join(root, `other-${number}.bq`));
  await client.open(other, strategy(LINES, word));
  await settled(client, other);
  // Even without a pace, the pause is long enough for lint to start.
  await setTimeout(Math.max(number % 6 === 0 ? 700 : 0, STUDY_MS * PACE));
  await client.close(other);
  client.received.length = 0;
}

export default async function (bench) {
  const root = bench.made('edited', (folder) => writeFiles(folder, 10));
  const [word, log] = [bench.words(root), bench.path('memory.jsonl')];
  const editor = await bench.editor(root, strategy(LINES, word), {
    NODE_OPTIONS: `--expose-gc --import ${import.meta.resolve('./support/memory-probe.mjs')}`,
    BQUERY_MEMORY_LOG: log,
    BQUERY_MEMORY_MS: String(1000 + 20_000 * PACE),
  });
  await editor.client.indexed();
  const rounds = bench.scaled(ROUNDS / PARTS);
  for (let part = 1; part <= PARTS; part++) {
    writeFileSync(log, '');
    for (let number = (part - 1) * rounds; number < part * rounds; number++) await round(editor, root, word, number);
    const samples = readFileSync(log, 'utf8').split('\n').filter(Boolean).map((line) => JSON.parse(line));
    const median = (thread, key) => percentile(samples.filter((sample) => sample.thread === thread).map((sample) => sample[key]), 50);
    print({
      [`after ${part * rounds} lines: main thread, MB`]: median('bquery', 'held'),
      '  search thread, MB': median('search-worker', 'held'),
      '  whole process, MB': median('bquery', 'rss'),
    });
  }
}
