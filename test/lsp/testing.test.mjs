import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Sandbox } from '../support/cli.mjs';
import { KNOWN_RECORDS } from '../support/known-records.mjs';
import { LspClient, uriOf } from '../support/lsp-client.mjs';
import { useQueryEditor } from '../support/query-editor.mjs';
import { titlesOf, useServer } from '../support/results.mjs';

describe('Tests while typing', () => {
  const editor = useQueryEditor(KNOWN_RECORDS);
  const failures = (diagnostics) => diagnostics.filter(({ code }) => code.startsWith('expect-'));

  it('marks a miss, names its clause, and has quick fixes that say their cost', async () => {
    await editor.write('host /5 liab!\n@expect cases/near.txt cases/far.txt 999');
    const miss = await editor.diagnostic('expect-missed');
    assert.equal(editor.textOf(miss.range), 'cases/far.txt');
    assert.match(miss.message, /does not match “host \/5 liab!”/);
    assert.deepEqual([miss.severity, (await editor.diagnostic('expect-absent')).severity], [2, 3]);
    const [fixed] = await editor.fixes(miss);
    assert.match(fixed, /^host \/10 liab!\n/);
    await editor.write(fixed);
    await editor.diagnostic('expect-absent');
    assert.equal(failures(await editor.client.diagnostics(editor.uri, (all) => failures(all).length > 0)).length, 1);
  });

  it('follows the documents, and a list that is outside the corpus', async () => {
    const { client, sandbox, uri } = editor;
    const list = join(sandbox.folder, 'list.txt');
    const shows = (code) =>
      client.diagnostics(
        uri,
        (all) =>
          failures(all)
            .map((found) => found.code)
            .join() === code,
        client.received.length,
      );
    writeFileSync(list, '444');
    await Promise.all([shows('expect-absent'), editor.write('asthma\n@expect ../list.txt')]);
    await Promise.all([shows('expect-missed'), sandbox.write('later.nbib', 'PMID- 444\nTI  - Gout.\n')]);
    await Promise.all([shows('expect-absent'), writeFileSync(list, '111\n555')]);
  });

  it('lists and runs the tests of a file that is not open', async () => {
    editor.sandbox.write('closed.bq', 'asthma\n@expect PMID: 111\neczema');
    const params = { uri: uriOf(editor.sandbox.path('closed.bq')) };
    const lines = await editor.client.request('bquery/listLines', params);
    assert.deepEqual(
      lines.map(({ isResult, tests }) => [isResult, tests.map(({ written }) => written)]),
      [
        [false, ['PMID 111']],
        [true, []],
      ],
    );
    assert.deepEqual(
      (await editor.client.request('bquery/runTests', params)).map(({ state }) => state),
      ['found'],
    );
  });
});

describe('Comparing in the results', () => {
  const server = useServer();
  const QUERY = 'wine offer\nhost & liable % guest';
  const against = (baseline, side, more) => ({ filter: { compared: { baseline, side }, ...more }, order: 'title' });
  const FIRST = { kind: 'line', number: 1 };

  it("lists each side, with the words that found it, and leaves the line's count alone", async () => {
    const gained = await server.list(QUERY, against(FIRST));
    assert.deepEqual([titlesOf(gained), gained.total], [['Birch', 'Cedar'], 2]);
    assert.deepEqual(gained.comparison, { caption: 'Against #1', side: 'gained', gained: 2, lost: 3, kept: 0, notes: [] });
    const lost = await server.list(QUERY, against(FIRST, 'lost'));
    assert.deepEqual([titlesOf(lost), lost.total, lost.hidden], [['Alder', 'Damson', 'Fir'], 2, 0]);
    const [{ text, marks }] = lost.hits[2].passages;
    assert.equal(text.slice(...marks[0]), 'offer');
  });

  it('filters, counts and exports within a side', async () => {
    const options = against(FIRST, 'lost', { years: [1990, 2000] });
    const page = await server.list(QUERY, options);
    assert.deepEqual([titlesOf(page), page.hidden], [['Alder'], 2]);
    assert.deepEqual((await server.ask('facets', QUERY, options)).years, [
      [1998, 1],
      [2010, 1],
    ]);
    const path = join(server.sandbox.folder, 'lost.ris');
    await server.ask('exportResults', QUERY, { ...against(FIRST, 'lost'), format: 'ris', path });
    assert.deepEqual(readFileSync(path, 'utf8').match(/(?<=^TI {2}- )\w+/gm), ['Alder', 'Damson', 'Fir']);
  });

  it('lists given documents whether or not the line finds them, and says how many have gone', async () => {
    const page = await server.list(
      QUERY,
      against({ kind: 'ids', caption: 'Since May', gained: [], lost: ['cases.jsonl#f', 'gone.txt'] }),
    );
    assert.deepEqual([titlesOf(page), page.comparison.side], [['Fir'], 'lost']);
    assert.match(page.comparison.notes[0], /^1 document cannot be listed/);
  });

  it('says why there is no comparison with a line that has an error', async () => {
    assert.match((await server.list('wine & (\nhost', against(FIRST))).message, /^Line #1 has an error/);
  });
});

describe('A workspace that is not trusted', () => {
  it('runs no git, and reads no list outside it', async () => {
    const sandbox = new Sandbox(KNOWN_RECORDS);
    writeFileSync(join(sandbox.folder, 'list.txt'), '111');
    const client = await LspClient.start({ folders: [sandbox.root], cacheDir: sandbox.cacheDir, untrusted: true });
    try {
      const uri = uriOf(sandbox.path('q.bq'));
      await client.open(uri, 'asthma\n@expect ../list.txt');
      const [{ state, message }] = await client.request('bquery/runTests', { uri });
      assert.equal(state, 'untested');
      assert.match(message, /once you trust the workspace/);
      const filter = { compared: { baseline: { kind: 'commit', revision: 'HEAD' } } };
      assert.match((await client.request('bquery/results', { uri, line: 0, offset: 0, limit: 5, filter })).message, /once you trust/);
    } finally {
      await client.stop();
      sandbox.remove();
    }
  });
});
