import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOST_DOCUMENTS } from '../../support/cli.mjs';
import { LspClient, uriOf } from '../../support/lsp-client.mjs';
import { clusterSettings } from '../support.mjs';
import { ClusterFolder } from './cluster-folder.mjs';
import { Relay } from './relay.mjs';

const PASSWORD = 'sésame-4711';
const TOKEN = Buffer.from(`ada:${PASSWORD}`).toString('base64');
const signedInAt = (url) => ({ BQUERY_OPENSEARCH_URL: url, BQUERY_OPENSEARCH_USERNAME: 'ada', BQUERY_OPENSEARCH_PASSWORD: PASSWORD });
const COUNT = ['count', '-e', 'host'];

describe("a cluster's address and credentials", () => {
  let [relay, remote] = [];
  const others = [];
  const another = async (tls) => others[others.push(await Relay.start(tls)) - 1];
  const folderAt = (url) => new ClusterFolder(clusterSettings({ url }), HOST_DOCUMENTS);

  beforeEach(async () => {
    relay = await another();
    // It needs approval like any other host, but leads to our own relay.
    remote = relay.url.replace('127.0.0.1', '0.0.0.0');
  });
  afterEach(() => (others.splice(0).forEach((each) => each.stop()), ClusterFolder.removeAll()));

  it('sends nothing until every address is approved', async () => {
    const folder = folderAt([relay.url, remote]);
    for (const args of [['index'], COUNT, ['clear'], [...COUNT, '--allow-remote', `${remote}/other`]]) {
      assert.ok((await folder.fails(args, /have not approved/)).includes(`--allow-remote ${remote}`));
    }
    assert.deepEqual(relay.requests, []);
    assert.equal((await folderAt(remote).succeeds(['index', '--allow-remote', `${remote.toUpperCase()}/`])).documents, 5);
  });

  it('tells the editor what must be approved, and uses no cluster in a workspace that is not trusted', async () => {
    for (const [url, untrusted, needs, reason] of [
      [remote, false, 'approval', /not approved/], [relay.url, true, undefined, /trust this workspace/],
    ]) {
      const folder = folderAt(url);
      const client = await LspClient.start({ folders: [folder.root], cacheDir: folder.cacheDir, untrusted });
      try {
        await client.open(uriOf(folder.path('a.bq')), 'host');
        assert.equal((await client.waitFor('bquery/indexStatus', ({ state }) => state === 'failed')).cluster.needs, needs);
        assert.match((await client.titles(uriOf(folder.path('a.bq'))))[0], reason);
        await assert.rejects(client.request('bquery/loadCluster', { root: uriOf(folder.root) }), reason);
      } finally {
        await client.stop();
      }
    }
    assert.deepEqual(relay.requests, []);
  });

  it('gives credentials only to their own address, and never in the clear to another machine', async () => {
    const second = await another();
    relay.handle = () => undefined;
    await folderAt([relay.url, second.url]).succeeds(['index'], signedInAt(relay.url));
    const given = ({ requests }) => [...new Set(requests.splice(0).map(({ headers }) => headers.authorization))];
    assert.deepEqual([given(relay), given(second)], [[`Basic ${TOKEN}`], [undefined]]);
    await folderAt(remote).fails([...COUNT, '--allow-remote', remote], /not encrypted/, signedInAt(remote));
    assert.deepEqual(given(relay), []);
  });

  it('follows no redirect', async () => {
    const elsewhere = await another();
    relay.handle = ({ path }) => ({ status: 307, headers: { location: elsewhere.url + path }, body: {} });
    await folderAt(relay.url).fails(['index'], /points to another address/, signedInAt(relay.url));
    assert.deepEqual(elsewhere.requests, []);
  });

  it('says how to sign in, tries a wrong password once, and never shows one', async () => {
    const folder = folderAt(relay.url);
    relay.handle = () => ({ status: 401, body: {} });
    await folder.fails(COUNT, /asks for credentials.*BQUERY_OPENSEARCH_URL=/);
    relay.requests = [];
    await folder.fails(['index'], /did not accept/, signedInAt(relay.url));
    assert.equal(relay.requests.length, 1);

    relay.handle = ({ headers }) => ({ status: 403, body: { error: { reason: `${headers.authorization} with ${PASSWORD} may not` } } });
    const shown = [
      await folder.fails(COUNT, /may not/, signedInAt(relay.url)),
      await folderAt(relay.url.replace('//', `//ada:${PASSWORD}@`)).fails(COUNT, /must not hold a user name or password/),
      await folder.fails([...COUNT, '--allow-remote', relay.url.replace('//', `//ada:${PASSWORD}@`)], /must not hold/),
    ];
    relay.handle = (request, forward) => forward(request);
    shown.push((await folder.succeeds(['index'], { ...signedInAt(relay.url), DEBUG: '*' })).stderr);
    folder.write('a.bq', 'host');
    await folder.bquery(['report', 'a.bq', '--format', 'json', '-o', 'record.json'], signedInAt(relay.url));
    const files = readdirSync(folder.folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    assert.ok(files.some(({ name }) => name === 'record.json'));
    shown.push(...files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')));
    assert.deepEqual(shown.filter((text) => text.includes(PASSWORD) || text.includes(TOKEN)), []);
  });

  it('verifies the certificate and its name, whatever the environment says', async () => {
    const keys = folderAt(relay.url);
    const [key, cert] = [keys.path('key.pem'), keys.path('cert.pem')];
    const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1'];
    execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });
    const secure = await another({ key: readFileSync(key), cert: readFileSync(cert) });
    const misnamed = secure.url.replace('127.0.0.1', '0.0.0.0');
    await folderAt(secure.url).fails(['index'], /could not be verified/, { NODE_TLS_REJECT_UNAUTHORIZED: '0' });
    await folderAt(misnamed).fails(['index', '--allow-remote', misnamed], /could not be verified/, { NODE_EXTRA_CA_CERTS: cert });
    assert.deepEqual(secure.requests, []);
    const env = { NODE_EXTRA_CA_CERTS: cert, BQUERY_OPENSEARCH_URL: secure.url, BQUERY_OPENSEARCH_TOKEN: 'abc' };
    assert.equal((await folderAt(secure.url).succeeds(['index'], env)).documents, 5);
    assert.ok(secure.requests.every(({ headers }) => headers.authorization === 'Bearer abc'));
  });
});
