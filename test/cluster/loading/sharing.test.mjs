import assert from 'node:assert/strict';
import { renameSync, rmSync } from 'node:fs';
import { HOST_DOCUMENTS } from '../../support/cli.mjs';
import { admin, clusterSettings } from '../support.mjs';
import { ClusterFolder, recordsOf } from './cluster-folder.mjs';
import { isDocumentBulk, isWrite, Relay } from './relay.mjs';

describe('a cluster that others share', () => {
  let relay;
  const folderOf = (files) => new ClusterFolder(clusterSettings({ url: relay.url }), files);
  beforeEach(async () => (relay = await Relay.start()));
  afterEach(() => (relay.stop(), ClusterFolder.removeAll()));

  it('is not loaded by a search, or from an empty folder', async () => {
    const folder = folderOf(HOST_DOCUMENTS);
    await folder.fails(['count', '-e', 'host'], /has no index .* yet.*bquery index/);
    await new ClusterFolder(folder.backend).fails(['index'], /has no documents to load/);
    assert.deepEqual(await folder.indexes(), {});
  });

  it('is searched, and never changed, by colleagues with none or some of the files', async () => {
    const folder = folderOf(HOST_DOCUMENTS);
    await folder.succeeds(['index']);
    relay.requests = [];
    const [without, partial] = [new ClusterFolder(folder.backend), new ClusterFolder(folder.backend, { 'near.txt': 'Another text.' })];
    assert.equal(await without.count('host'), 4);
    await without.fails(['index', '--replace'], /is loaded from .* left as it is/);
    await without.fails(['clear'], /can be deleted only from there/);
    const { lines, stderr } = await partial.succeeds(['count', '-e', 'host']);
    assert.equal(lines[0].count, 4);
    assert.match(stderr, /changes to the files here do not reach it/);
    assert.doesNotMatch(await partial.fails(['index', '--rebuild', '--replace'], /lacks 4 of the 5 files/), /--replace/);
    const most = Object.entries(HOST_DOCUMENTS).slice(1);
    const successor = new ClusterFolder(folder.backend, Object.fromEntries(most));
    await successor.fails(['index'], /bquery index --replace.*lacks 1 of the 5 files/);
    assert.deepEqual(relay.requests.filter(isWrite), []);

    await successor.succeeds(['index', '--replace']);
    assert.deepEqual(await folder.ids(), most.map(([path]) => path).sort());
    await folder.fails(['index'], /is loaded from/);
  });

  it('is not replaced unasked once its ledger is lost', async () => {
    const folder = folderOf(HOST_DOCUMENTS);
    await folder.succeeds(['index']);
    await admin('DELETE', `/${folder.backend.index}-bquery-ledger`);
    await new ClusterFolder(folder.backend, { 'near.txt': 'Another text.' }).fails(['index'], /no longer knows/);
    assert.equal((await folder.succeeds(['index', '--replace'])).documents, 5);
  });

  it('keeps its documents when most of the files are suddenly missing', async () => {
    const folder = folderOf(Object.fromEntries(Object.entries(HOST_DOCUMENTS).map(([path, text]) => [`drive/${path}`, text])));
    await folder.succeeds(['index']);
    renameSync(folder.path('drive'), folder.path('.unmounted'));
    const { lines, stderr } = await folder.succeeds(['count', '-e', 'host']);
    assert.equal(lines[0].count, 4);
    assert.match(stderr, /lacks 5 of the 5 files/);
    await folder.fails(['index', '--rebuild'], /lacks 5 of the 5 files/);
    assert.equal((await folder.succeeds(['index', '--replace'])).documents, 0);
  });

  it("leaves alone an index or alias that is someone else's, and clears only its own", async () => {
    const [byName, byAlias, ours] = [folderOf(HOST_DOCUMENTS), folderOf(HOST_DOCUMENTS), folderOf(HOST_DOCUMENTS)];
    const neighbour = `${ours.backend.index}-bquery-theirs`;
    await admin('PUT', `/${byName.backend.index}`, { aliases: { [byAlias.backend.index]: {} } });
    await admin('PUT', `/${neighbour}`);
    for (const [folder, args] of [
      [byName, ['index', '--rebuild', '--replace']], [byName, ['clear']], [byAlias, ['index']],
      [byAlias, ['count', '-e', 'host']],
    ]) {
      await folder.fails(args, /did not create/);
    }
    assert.deepEqual(relay.requests.filter(isWrite), []);

    await ours.succeeds(['index']);
    await ours.succeeds(['clear']);
    assert.deepEqual(await ours.indexes(), { [neighbour]: [] });
  });

  it('lets two loaders take turns, and sends each document once', async () => {
    const folder = folderOf({ 'r.jsonl': recordsOf(500) });
    const both = await Promise.all([folder.succeeds(['index']), folder.succeeds(['index'])]);
    assert.deepEqual([...both.map(({ documents }) => documents), relay.sent.length], [500, 500, 500]);
  });

  it('takes nothing from a loader that wakes after it was given up', async () => {
    const folder = folderOf(HOST_DOCUMENTS);
    let wake;
    const isAsleep = new Promise((asleep) => {
      relay.handle = (request, forward) => {
        // Its renewals are lost too.
        if (wake && request.path.includes(wake.alias)) return undefined;
        if (wake || !isDocumentBulk(request)) return forward(request);
        return new Promise((reply) =>
          asleep((wake = Object.assign(() => reply(forward(request)), { alias: `${/writer-\w+/.exec(request.path)}/` }))));
      };
    });
    const sleeper = folder.fails(['index'], /another load took over/);
    await isAsleep;
    // In place of waiting for its silence to be noticed.
    await admin('DELETE', `/${folder.backend.index}-bquery-ledger/_doc/lease`);
    rmSync(folder.path('near.txt'));
    await folder.succeeds(['index']);
    relay.handle = (request, forward) => forward(request);
    wake();
    await sleeper;
    assert.deepEqual(await folder.ids(), ['apart.txt', 'other.txt', 'paragraph.txt', 'sentence.txt']);
    assert.equal(Object.keys(await folder.indexes()).length, 2);
  });
});
