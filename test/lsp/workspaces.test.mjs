import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { HOST_DOCUMENTS, Sandbox } from '../support/cli.mjs';
import { LspClient, uriOf } from '../support/lsp-client.mjs';

describe('language server: where the documents are', () => {
  let searches, documents, client;
  const titleWhen = async (uri, pattern) => (await client.titlesWhen(uri, ([title]) => pattern.test(title)))[0];
  const pointAt = async (settings) => {
    searches.write('bquery.json', JSON.stringify(settings));
    await client?.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: uriOf(searches.path('bquery.json')), type: 2 }] });
  };
  async function openQuery(options, uri = uriOf(searches.path('q.bq'))) {
    client = await LspClient.start({ folders: [searches.root], cacheDir: searches.cacheDir, ...options });
    await client.open(uri, 'host');
    return uri;
  }
  beforeEach(() =>
    ([searches, documents, client] = [new Sandbox({ 'notes.txt': 'A host.', 'more/a.txt': 'A host.' }), new Sandbox(HOST_DOCUMENTS)]));
  afterEach(async () => {
    await client?.stop();
    searches.remove();
    documents.remove();
  });

  it('counts, follows and opens a folder outside the workspace', async () => {
    await pointAt({ documents: documents.root });
    const uri = await openQuery();
    assert.equal(await titleWhen(uri, /^\d+ documents$/), '4 documents');
    assert.equal((await client.indexed()).folder, uriOf(documents.root));
    assert.equal((await client.request('bquery/locate', { uri, id: 'near.txt' })).uri, uriOf(documents.path('near.txt')));
    documents.write('new.txt', 'Another host.');
    assert.equal(await titleWhen(uri, /^5/), '5 documents');
    await pointAt({ documents: documents.root, exclude: ['near.txt', 'new.txt'] });
    assert.equal(await titleWhen(uri, /^3/), '3 documents');
  });

  it('moves when bquery.json names another folder, and back', async () => {
    const uri = await openQuery();
    assert.equal(await titleWhen(uri, /^\d+ documents$/), '2 documents');
    await pointAt({ documents: 'more' });
    assert.equal(await titleWhen(uri, /^1/), '1 document');
    await pointAt({ documents: 'gone' });
    assert.match(await titleWhen(uri, /^No count/), /“gone” could not be indexed/);
    await pointAt({});
    assert.equal(await titleWhen(uri, /^2/), '2 documents');
  });

  it('stays inside a workspace that is not trusted', async () => {
    await pointAt({ documents: documents.root });
    const uri = await openQuery({ untrusted: true });
    assert.match(await titleWhen(uri, /^No count/), /outside this workspace, and is read only once you trust/);
    await pointAt({ documents: 'more' });
    assert.equal(await titleWhen(uri, /^1/), '1 document');
  });

  it('follows no link out of a workspace that is not trusted', async () => {
    symlinkSync(documents.root, searches.path('linked'), 'junction');
    const uri = await openQuery({ untrusted: true });
    assert.match(await titleWhen(uri, /^\d+ documents(?! so far)/), /^2 documents.*1 file/);
    await pointAt({ documents: 'linked' });
    assert.match(await titleWhen(uri, /^No count/), /outside this workspace/);
  });

  it('gives a new file the corpus of the folder that it will be saved in', async () => {
    const uri = await openQuery({ folders: [searches.root, documents.root] }, `untitled:${documents.path('search.bq')}`);
    assert.equal(await titleWhen(uri, /^\d+ documents$/), '4 documents');
    await client.open('untitled:Untitled-1', 'host');
    assert.equal(await titleWhen('untitled:Untitled-1', /^\d+ documents$/), '2 documents');
  });
});
