import assert from 'node:assert/strict';
import { HOST_DOCUMENTS } from '../support/cli.mjs';
import { rangeOf, uriOf } from '../support/lsp-client.mjs';
import { useQueryEditor } from '../support/query-editor.mjs';

describe('language server: results and the index', () => {
  let sandbox, client, uri;
  const results = (line, offset = 0, limit = 10) => client.request('bquery/results', { uri, line, offset, limit });
  const editor = useQueryEditor(
    { ...HOST_DOCUMENTS, 'binary.txt': Buffer.from([1, 0, 0, 2]) }, { text: '// Hosts\nhost\n  /s liab!\n\ncourt\n(guest' },
  );
  before(() => ({ sandbox, client, uri } = editor));

  it('reports the status of the index', async () => {
    const { root, documents, skipped } = await client.indexed();
    assert.deepEqual([root, documents, skipped], [uriOf(sandbox.root), 5, 1]);
  });

  it('pages through the results of the line at or above the cursor', async () => {
    const { hits, ranking, ...page } = await results(3, 1, 1);
    const statement = { number: 1, query: 'host /s liab!', lines: [1, 2] };
    const counts = { total: 2, hidden: 0, listed: 2, documents: 5, skipped: 1, marked: { relevant: 0, irrelevant: 0 } };
    assert.deepEqual(page, { kind: 'page', statement, ...counts, complete: true, caveats: [], concepts: ['host', 'liab!'], offset: 1 });
    assert.equal(ranking.text, 'bm25');
    assert.deepEqual(hits.map(({ id }) => id), ['sentence.txt']);
    assert.deepEqual((await results(0)).statement, statement);
  });

  it('has no results for a line with an error', async () => {
    const { kind, statement, message } = await results(5);
    assert.deepEqual([kind, statement.number, message], ['none', 3, 'This `(` is never closed.']);
  });

  it('quotes a piece of the query in a lens without backticks', async () => {
    assert.match((await client.titles(uri))[2], /^No count: [^`]*“\(”[^`]*$/);
  });

  it('locates a hit in its source', async () => {
    const [{ id, passages }] = (await results(4)).hits;
    assert.deepEqual(await client.request('bquery/locate', { uri, id, place: passages[0].place }), {
      uri: uriOf(sandbox.path('apart.txt')), range: rangeOf(2, 15, 2, 20),
    });
    await assert.rejects(client.request('bquery/locate', { uri, id: 'gone.txt' }), { code: -32803 });
  });

  it('says which files were left out, and beside each count how many', async () => {
    const reason = 'it holds binary data, not text';
    const { formats, reasons } = await client.request('bquery/corpusSummary', { root: uriOf(sandbox.root) });
    assert.deepEqual([formats, reasons], [[['Plain text', 5]], [{ reason, files: 1, entries: [{ path: 'binary.txt', reason }] }]]);
    assert.equal((await client.titles(uri))[0], '2 documents · 1 file left out');
  });

  it('rebuilds the index', async () => {
    const before = await client.indexed();
    assert.equal(await client.request('bquery/rebuildIndex', { uri }), null);
    await client.waitFor('bquery/indexStatus', ({ state, version }) => state === 'ready' && version !== before.version);
    assert.equal((await results(1)).total, 2);
  });
});
