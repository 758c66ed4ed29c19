import assert from 'node:assert/strict';
import { uriOf } from '../support/lsp-client.mjs';
import { useServer } from '../support/results.mjs';

describe('language server: recall', () => {
  const server = useServer({ 'a.txt': 'apple pie', 'b.txt': 'pear tart', 'q.bq': 'apple' });

  it('draws and marks a sample that the command reads too', async () => {
    const { sandbox, client } = server;
    const uri = uriOf(sandbox.path('q.bq'));
    await client.open(uri, 'apple');
    const ask = (method, params) => client.request(`bquery/${method}`, { uri, ...params });
    assert.equal(await ask('recall'), null);
    await ask('drawSample');
    assert.ok((await ask('sampleDocument', { id: 'b.txt' })).blocks.some(({ text }) => text === 'pear tart'));
    await Promise.all(['a.txt', 'b.txt'].map((id) => ask('markSample', { id, relevant: true })));
    assert.equal((await ask('recall')).estimate.recall.value, 0.5);
    assert.equal(sandbox.json(['recall', 'q.bq']).recall.value, 0.5);
  });
});
