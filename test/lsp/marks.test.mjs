import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, renameSync, utimesSync } from 'node:fs';
import { HOST_DOCUMENTS, Sandbox } from '../support/cli.mjs';
import { eventually } from '../support/eventually.mjs';
import { LspClient, uriOf } from '../support/lsp-client.mjs';

describe('language server: marks', () => {
  let sandbox, client, uri;
  const marks = (at = uri, line = 0) => client.request('bquery/marks', { uri: at, line });
  const markRelevant = (id, at = uri) => client.request('bquery/setMark', { uri: at, line: 0, ids: [id], mark: 'relevant' });
  const stored = (query = 'q.bq') =>
    existsSync(sandbox.path(`${query}.marks.json`)) && JSON.parse(readFileSync(sandbox.path(`${query}.marks.json`), 'utf8')).lines[0];
  beforeEach(async () => {
    sandbox = new Sandbox({ ...HOST_DOCUMENTS, 'q.bq': 'host & liab!' });
    client = await LspClient.start({ folders: [sandbox.root], cacheDir: sandbox.cacheDir });
    uri = uriOf(sandbox.path('q.bq'));
    await client.open(uri, 'host & liab!');
    await client.indexed();
  });
  afterEach(async () => {
    await client.stop();
    sandbox.remove();
  });

  it('shares marks with the command, and says when that changes them', async () => {
    sandbox.run(['mark', 'q.bq', '--irrelevant', 'apart.txt']);
    await client.waitFor('bquery/marksChanged');
    await Promise.all(['near.txt', 'sentence.txt'].map((id) => markRelevant(id)));
    assert.deepEqual(await marks(), { relevant: ['near.txt', 'sentence.txt'], irrelevant: ['apart.txt'], caveats: [] });
  });

  it('follows a line and a document through changes that add up to new ones', async () => {
    await markRelevant('near.txt');
    for (const text of ['host & guest', 'innkeeper & guest']) {
      await client.edit(uri, text);
      sandbox.write('q.bq', text);
      await eventually(() => stored().query, text);
    }
    renameSync(sandbox.path('near.txt'), sandbox.path('far.txt'));
    await eventually(() => stored().marks[0].id, 'far.txt');
    sandbox.write('far.txt', 'The innkeeper was liable to the guest.');
    await client.edit(uri, 'offer\ninnkeeper & guest');
    assert.deepEqual([(await marks(uri, 0)).relevant, (await marks(uri, 1)).relevant], [[], ['far.txt']]);
  });

  it('moves the marks with a query', async () => {
    await markRelevant('near.txt');
    mkdirSync(sandbox.path('old'));
    renameSync(sandbox.path('q.bq'), sandbox.path('old/r.bq'));
    assert.ok(client.serverCapabilities.workspace.fileOperations.didRename && client.serverCapabilities.workspace.workspaceFolders);
    await client.notify('workspace/didRenameFiles', { files: [{ oldUri: uri, newUri: uriOf(sandbox.path('old/r.bq')) }] });
    await eventually(() => [stored('old/r.bq').marks?.length, stored()], [1, false]);
  });

  it('holds the marks of an unsaved query until it is saved', async () => {
    await client.open('untitled:1', 'wine');
    await client.open('untitled:2', 'wine guest');
    assert.deepEqual((await markRelevant('paragraph.txt', 'untitled:1')).caveats, ['Save this query to keep its marks.']);
    assert.deepEqual((await marks('untitled:2')).relevant, []);
    await client.edit('untitled:1', 'wine beer');
    await client.edit('untitled:1', '');
    await client.close('untitled:1');
    sandbox.write('saved.bq', 'wine beer\n');
    await client.open(uriOf(sandbox.path('saved.bq')), 'wine beer\n');
    await eventually(() => stored('saved.bq').marks?.[0].id, 'paragraph.txt');
  });

  it('still has the marks of an unsaved query when the editor starts again, and through a save that rewords it', async () => {
    await client.open('untitled:1', 'wine and beer');
    await markRelevant('paragraph.txt', 'untitled:1');
    await client.stop();
    client = await LspClient.start({ folders: [sandbox.root], cacheDir: sandbox.cacheDir });
    await client.open('untitled:1', 'wine and beer');
    await client.indexed();
    assert.deepEqual((await marks('untitled:1')).relevant, ['paragraph.txt']);
    sandbox.write('saved.bq', '#1 wine & beer\n');
    await client.open(uriOf(sandbox.path('saved.bq')), '#1 wine & beer\n');
    await client.close('untitled:1');
    await eventually(() => stored('saved.bq').marks?.[0].id, 'paragraph.txt');
  });

  it('gives the marks of a discarded query to no other', async () => {
    await client.open('untitled:1', 'host & liab!');
    await markRelevant('near.txt', 'untitled:1');
    utimesSync(sandbox.path('q.bq'), new Date(2020, 0), new Date(2020, 0));
    await client.close('untitled:1');
    await client.open('untitled:1', 'host & liab!');
    assert.deepEqual([(await marks()).relevant, (await marks('untitled:1')).relevant], [[], []]);
  });

  it('keeps the marks of an unsaved query that is formatted, and saved over another with marks', async () => {
    await markRelevant('near.txt');
    await client.open('untitled:1', 'wine   or beer');
    await markRelevant('paragraph.txt', 'untitled:1');
    await client.close('untitled:1');
    sandbox.write('q.bq', 'wine OR beer\n');
    await client.edit(uri, 'wine OR beer\n');
    const ids = () => JSON.parse(readFileSync(sandbox.path('q.bq.marks.json'), 'utf8')).lines.map((line) => line.marks[0].id).sort();
    await eventually(ids, ['near.txt', 'paragraph.txt']);
    assert.deepEqual((await marks()).relevant, ['paragraph.txt']);
  });

  for (const [before, after] of [
    ['wine\nbeer\nhost /5 guest\nhost /10 guest', 'offer\nwine\nbeer\nhost /5 guest\nhost /10 guest'],
    ['host\nguest\n#1 % #2\n#2 % #1', 'offer\nhost\nguest\n#2 % #3\n#3 % #2'],
  ]) {
    it(`tells ${before.split('\n').slice(2).join(' from ')} when a line is added above`, async () => {
      await client.edit(uri, before);
      await client.request('bquery/setMark', { uri, line: 3, ids: ['near.txt'], mark: 'relevant' });
      await client.edit(uri, after);
      assert.deepEqual([(await marks(uri, 3)).relevant, (await marks(uri, 4)).relevant], [[], ['near.txt']]);
    });
  }

  it('marks the line that was asked for, though a later one only repeats it', async () => {
    await client.edit(uri, 'host\n#1');
    await markRelevant('near.txt');
    assert.equal(stored().number, 1);
  });

  it('says why damaged marks are not in use, and refuses to write over them', async () => {
    sandbox.write('q.bq.marks.json', '{');
    assert.match((await marks()).caveats[0], /^Your marks are not in use\. q\.bq\.marks\.json cannot be read: it is not valid JSON/);
    await assert.rejects(markRelevant('near.txt'), /It is left as it is/);
  });
});
