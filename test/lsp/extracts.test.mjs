import assert from 'node:assert/strict';
import { Sandbox } from '../support/cli.mjs';
import { LspClient, rangeOf, uriOf } from '../support/lsp-client.mjs';
import { zipOf } from '../unit/formats/containers/samples.mjs';
import { makePdf, text } from '../unit/formats/pdf/make-pdf.mjs';

const PDF = makePdf([text(72, 300, 'The roof leaked.'), text(72, 300, 'So the tenant left.')]);

describe('language server: extracted text', () => {
  let sandbox, client, root;
  async function locateFirstHit(query) {
    const uri = uriOf(sandbox.path('q.bq'));
    await client.open(uri, query);
    await client.indexed();
    const { hits: [{ id, passages: [{ place, where }] }] } = await client.request('bquery/results', { uri, line: 0, offset: 0, limit: 1 });
    return { where, ...(await client.request('bquery/locate', { uri, id, place })) };
  }
  beforeEach(async () => {
    sandbox = new Sandbox({ 'lease.pdf': PDF, 'box.zip': zipOf({ 'notes/call.txt': 'The landlord rang.' }) });
    root = uriOf(sandbox.root);
    client = await LspClient.start({ folders: [sandbox.root], cacheDir: sandbox.cacheDir });
  });
  afterEach(async () => {
    await client.stop();
    sandbox.remove();
  });

  it('locates a hit in the text of a PDF, under its page', async () => {
    const { uri, where, range, extract } = await locateFirstHit('tenant');
    const { line } = extract.sections[0].landmarks[1];
    assert.deepEqual([uri, where, extract.format], [uriOf(sandbox.path('lease.pdf')), 'page 2', 'PDF']);
    assert.deepEqual(extract.text.split('\n').slice(line, line + 2), ['── page 2 ──', 'So the tenant left.']);
    assert.deepEqual(range, rangeOf(line + 1, 7, line + 1, 13));
  });

  it("gives a member's archive as its original", async () => {
    const { extract } = await locateFirstHit('landlord');
    assert.deepEqual([extract.id, extract.original.uri], ['box.zip!notes/call.txt', uriOf(sandbox.path('box.zip'))]);
  });

  it('gives a text before any query is open or any file is indexed, as after a restart', async () => {
    assert.match((await client.request('bquery/extract', { root, id: 'lease.pdf' })).text, /── page 1 ──\nThe roof leaked\./);
    await assert.rejects(client.request('bquery/extract', { root, id: 'gone.pdf' }), /gone\.pdf has changed or gone/);
  });

  it('indexes no folder that is not a corpus', async () => {
    await assert.rejects(
      client.request('bquery/extract', { root: uriOf(sandbox.folder), id: 'corpus/lease.pdf' }),
      /no longer a folder of documents/,
    );
  });
});
