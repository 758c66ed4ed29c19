import assert from 'node:assert/strict';
import { HOST_DOCUMENTS } from '../../support/cli.mjs';
import { LspClient, uriOf } from '../../support/lsp-client.mjs';
import { clusterSettings } from '../support.mjs';
import { ClusterFolder } from './cluster-folder.mjs';
import { Relay } from './relay.mjs';

describe('an editor on a cluster', () => {
  let [relay, folder] = [];
  const clients = [];

  async function editorOn({ root, cacheDir }) {
    const client = clients[clients.push(await LspClient.start({ folders: [root], cacheDir })) - 1];
    const uri = uriOf(`${root}/a.bq`);
    await client.open(uri, 'host');
    return { client, uri, root: uriOf(root), shows: (title) => client.titlesWhen(uri, ([first]) => title.test(first)) };
  }

  beforeEach(async () => {
    relay = await Relay.start();
    folder = new ClusterFolder(clusterSettings({ url: relay.url }), HOST_DOCUMENTS);
  });
  afterEach(async () => {
    await Promise.all(clients.splice(0).map((client) => client.stop()));
    relay.stop();
    ClusterFolder.removeAll();
  });

  it('loads when asked, follows the files, and keeps a colleague up to date', async () => {
    const [owner, colleague] = await Promise.all([editorOn(folder), editorOn(new ClusterFolder(folder.backend))]);
    await owner.shows(/no index/);
    await owner.client.request('bquery/loadCluster', { root: owner.root });
    await Promise.all([owner.shows(/^4 documents$/), colleague.shows(/^4 documents$/)]);
    await assert.rejects(colleague.client.request('bquery/rebuildIndex', { root: colleague.root }), /left as it is/);
    assert.deepEqual(await colleague.client.titles(colleague.uri), ['4 documents']);
    folder.write('new.txt', 'Another host.');
    await Promise.all([owner.shows(/^5 documents$/), colleague.shows(/^5 documents$/)]);
  });

  it('says why counts are missing while it is down, still finds mistakes, and recovers', async () => {
    await folder.succeeds(['index']);
    const { client, uri, shows } = await editorOn(folder);
    await shows(/^4 documents$/);
    const { handle } = relay;
    relay.handle = () => undefined;
    await client.edit(uri, 'guest\n(host');
    await shows(/cannot be reached/);
    assert.equal((await client.diagnostics(uri))[0].range.start.line, 1);
    const { status, stdout, stderr } = await folder.bquery(['check', '-e', '(host']);
    assert.deepEqual([status, /error/.test(stdout), /cannot be reached/.test(stderr)], [1, true, true]);
    folder.write('new.txt', 'A guest who came meanwhile.');
    relay.handle = handle;
    await shows(/^3 documents$/);
  });

  it('changes back end when bquery.json does', async () => {
    await folder.succeeds(['index']);
    const local = new ClusterFolder({ type: 'embedded' }, { 'a.txt': 'One host.' });
    const { shows } = await editorOn(local);
    await shows(/^1 document$/);
    local.write('bquery.json', JSON.stringify({ backend: folder.backend }));
    await shows(/^4 documents$/);
    local.write('bquery.json', '{}');
    await shows(/^1 document$/);
  });
});
