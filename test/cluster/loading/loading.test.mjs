import assert from 'node:assert/strict';
import { rmSync, symlinkSync, utimesSync } from 'node:fs';
import { HOST_DOCUMENTS, Sandbox } from '../../support/cli.mjs';
import { datOf } from '../../unit/formats/containers/samples.mjs';
import { admin, clusterSettings } from '../support.mjs';
import { ClusterFolder, recordsOf } from './cluster-folder.mjs';
import { isDocumentBulk, isWrite, linesOf, Relay } from './relay.mjs';

describe('loading a cluster', () => {
  let relay;
  const folderOf = (files) => new ClusterFolder(clusterSettings({ url: relay.url }), files);
  beforeEach(async () => (relay = await Relay.start()));
  afterEach(() => (relay.stop(), ClusterFolder.removeAll()));

  it('reports what the embedded index does, with load files and what cannot be read', async () => {
    const files = {
      ...HOST_DOCUMENTS,
      'bad.pdf': '%PDF-1.4 cut short',
      'text/A1.txt': 'A rebate.',
      'load.dat': datOf(['BegBates', 'TextPath'], ['A1', 'text\\A1.txt']),
    };
    const [folder, embedded] = [folderOf(files), new Sandbox(files)];
    for (const each of [folder, embedded]) symlinkSync('nowhere', each.path('link.txt'));
    const [ours, theirs] = [await folder.succeeds(['index']), embedded.json(['index'])];
    embedded.remove();
    for (const key of ['documents', 'files', 'formats', 'fields', 'skipped']) assert.deepEqual(ours[key], theirs[key], key);
    assert.deepEqual([ours.documents, ours.skipped.length], [6, 2]);

    rmSync(folder.path('load.dat'));
    rmSync(folder.path('link.txt'));
    assert.equal((await folder.succeeds(['index'])).skipped.length, 1);
    assert.deepEqual(await folder.ids(), [...Object.keys(HOST_DOCUMENTS), 'text/A1.txt'].sort());
  });

  it('sends only the files and records that changed, and writes nothing for a search', async () => {
    const folder = folderOf({ ...HOST_DOCUMENTS, 'r.jsonl': recordsOf(50) });
    await folder.succeeds(['index']);
    relay.requests = [];
    assert.equal(await folder.count('host /5 liab!'), 51);
    assert.deepEqual(relay.requests.filter(isWrite), []);

    folder.write('r.jsonl', recordsOf(49, (id) => (id === 7 ? 'Changed.' : 'The host was liable.')));
    folder.write('new.txt', 'A liable host.');
    rmSync(folder.path('near.txt'));
    utimesSync(folder.path('other.txt'), 1, 1);
    assert.equal(await folder.count('host /5 liab!'), 49);
    assert.deepEqual(relay.sent.sort(), ['new.txt', 'r.jsonl#r7']);
    assert.equal((await folder.ids()).length, 54);
  });

  it('gives no count after an interruption, and resumes inside a file', async () => {
    const folder = folderOf({ 'r.jsonl': recordsOf(2500), 'z.txt': 'Deleted before the load ends.' });
    const loading = folder.bquery(['index']);
    relay.handle = (request, forward) =>
      relay.requests.filter(isDocumentBulk).length > 1 ? void loading.child.kill('SIGKILL') : forward(request);
    await loading;
    relay.handle = (request, forward) => forward(request);
    await new ClusterFolder(folder.backend).fails(['count', '-e', 'host'], /loading was interrupted/);

    relay.requests = [];
    rmSync(folder.path('z.txt'));
    assert.equal((await folder.succeeds(['index'])).documents, 2500);
    assert.equal(relay.sent.length, 500);
  });

  it('outlasts a busy cluster, lost replies, rejected items and a limit on size', async () => {
    const folder = folderOf({ 'r.jsonl': recordsOf(300) });
    const busy = { status: 429, error: { type: 'rejected_execution_exception', reason: 'queue is full' } };
    const faults = [
      () => ({ status: 429, body: busy }),
      async (request, forward) => void (await forward(request)),
      () => ({ status: 413, body: '' }),
      async (request, forward) => {
        const lines = linesOf(request.body);
        const { body } = await forward({ ...request, body: lines.slice(2).map((line) => `${JSON.stringify(line)}\n`).join('') });
        return { status: 200, body: { items: [{ index: busy }, ...body.items] } };
      },
      () => ({ status: 200, body: { items: [] } }),
    ];
    relay.handle = (request, forward) =>
      isDocumentBulk(request) && faults.length > 0 ? faults.shift()(request, forward) : forward(request);
    await folder.succeeds(['index']);
    assert.deepEqual([faults.length, new Set(await folder.ids()).size, await folder.count('host')], [0, 300, 300]);
  });

  it('lists a document that the cluster will not take, and tries it again at the next load', async () => {
    const folder = folderOf(HOST_DOCUMENTS);
    relay.handle = (request, forward) =>
      forward({ ...request, body: request.body.replace('{"id":"near.txt"', '{"stray":1,"id":"near.txt"') });
    const { documents, skipped } = await folder.succeeds(['index']);
    assert.deepEqual([documents, skipped.map(({ path }) => path)], [4, ['near.txt']]);
    assert.match(skipped[0].reason, /^the cluster rejected it: .*stray/);
    relay.handle = (request, forward) => forward(request);
    assert.equal((await folder.succeeds(['index'])).documents, 5);
  });

  it('counts from the old index until a rebuild is whole, and resumes the rebuild', async () => {
    const folder = folderOf({ 'r.jsonl': recordsOf(2100) });
    await folder.succeeds(['index']);
    const before = await folder.indexes();
    relay.requests = [];
    const rebuilding = folder.bquery(['index', '--rebuild']);
    relay.handle = (request, forward) =>
      relay.requests.filter(isDocumentBulk).length > 1 ? void rebuilding.child.kill('SIGKILL') : forward(request);
    await rebuilding;
    [relay.handle, relay.requests] = [(request, forward) => forward(request), []];
    assert.equal(await folder.count('host'), 2100);

    assert.equal((await folder.succeeds(['index'])).documents, 2100);
    assert.equal(relay.sent.length, 100);
    const after = await folder.indexes();
    assert.deepEqual(Object.values(after).sort(), [[], [folder.backend.index]]);
    assert.notDeepEqual(Object.keys(after).sort(), Object.keys(before).sort());
  });

  it('gives no count from an index that has lost a document, and mends it', async () => {
    const folder = folderOf(HOST_DOCUMENTS);
    await folder.succeeds(['index']);
    await admin('POST', `/${folder.backend.index}/_delete_by_query?refresh`, { query: { term: { path: 'near.txt' } } });
    assert.notEqual((await folder.bquery(['count', '-e', 'host'])).status, 0);
    await folder.succeeds(['index']);
    assert.equal(await folder.count('host'), 4);
  });

  it('gives no count from an index of other word rules, and replaces it', async () => {
    const folder = folderOf(HOST_DOCUMENTS);
    await folder.succeeds(['index']);
    const [ledger, index] = Object.keys(await folder.indexes()).sort((a) => (a.endsWith('ledger') ? -1 : 1));
    await admin('POST', `/${ledger}/_update/${index}`, { doc: { rules: 'older' } });
    await folder.fails(['count', '-e', 'host'], /reads words differently/);
    await folder.succeeds(['index']);
    assert.equal(await folder.count('host'), 4);
  });
});
