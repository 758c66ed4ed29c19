import assert from 'node:assert/strict';
import { LspClient, uriOf } from '../support/lsp-client.mjs';
import { ClusterFolder, recordsOf } from './loading/cluster-folder.mjs';
import { clusterSettings } from './support.mjs';

describe('a line that must be checked again', () => {
  const LINE = '(duty /5 breach) /5 court';
  // The cluster cannot tell the two apart, since it sees only the second duty.
  const textOf = (id) => `Court x x x ${id % 3 ? 'duty' : 'x'} x x x duty breach.`;
  let folder;
  before(async () => {
    folder = new ClusterFolder(clusterSettings(), { 'cases.jsonl': recordsOf(300, textOf) });
    await folder.succeeds(['index']);
  });
  after(() => ClusterFolder.removeAll());

  it('has its exact count on the command line', async () => assert.equal(await folder.count(LINE), 200));

  it('shows its progress in the editor, and then its count', async () => {
    const client = await LspClient.start({ folders: [folder.root], env: folder.env });
    try {
      const uri = uriOf(folder.path('search.bq'));
      await client.open(uri, LINE);
      await client.titlesWhen(uri, ([title]) => title.startsWith('200 '));
      const { token } = await client.waitFor('$/progress', ({ value }) => value.title === 'Checking documents');
      await client.waitFor('$/progress', (params) => params.token === token && params.value.message === '300 of 300');
      await client.waitFor('$/progress', (params) => params.token === token && params.value.kind === 'end');
    } finally {
      await client.stop();
    }
  });
});
