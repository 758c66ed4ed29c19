import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { BQUERY, HOST_DOCUMENTS, Sandbox } from '../support/cli.mjs';
import { LspClient, uriOf } from '../support/lsp-client.mjs';

describe('language server: starting and stopping', () => {
  let sandbox, client, uri;
  const start = async (options) => (client = await LspClient.start({ folders: [sandbox.root], cacheDir: sandbox.cacheDir, ...options }));
  beforeEach(() => {
    sandbox = new Sandbox(HOST_DOCUMENTS);
    uri = uriOf(sandbox.path('q.bq'));
  });
  afterEach(async () => {
    await client?.stop();
    sandbox.remove();
  });

  it('shows progress while indexing, and exits cleanly', async () => {
    await start();
    await client.open(uri, 'host');
    const { token, value } = await client.waitFor('$/progress');
    assert.deepEqual([value.kind, value.title], ['begin', 'Indexing corpus']);
    await client.waitFor('$/progress', (params) => params.token === token && params.value.kind === 'end');
    assert.equal(await client.stop(), 0);
  });

  it('checks queries without a folder, and counts once one is added', async () => {
    await start({ folders: [] });
    await client.open(uri, 'host\n(guest');
    assert.equal((await client.diagnostics(uri)).length, 1);
    assert.match((await client.titles(uri))[0], /^No count: Open a folder/);
    await client.notify(
      'workspace/didChangeWorkspaceFolders', { event: { added: [{ uri: uriOf(sandbox.root), name: 'corpus' }], removed: [] } },
    );
    await client.titlesWhen(uri, ([title]) => title === '4 documents');
  });

  it('says so when the corpus cannot be read, and gives no count', async () => {
    await start({ folders: [sandbox.path('gone')] });
    await client.open('untitled:1', 'host');
    assert.equal((await client.waitFor('window/showMessage')).type, 1);
    assert.match((await client.titles('untitled:1'))[0], /^No count: /);
  });

  it('asks nothing of an editor that declares no capabilities', async () => {
    await start({ capabilities: {} });
    await client.open(uri, 'host & guest');
    await client.indexed();
    assert.deepEqual(await client.titles(uri), ['2 documents']);
    assert.equal((await client.hover(uri, 0, 5)).contents.kind, 'plaintext');
    assert.deepEqual(
      new Set(client.received.map(({ method }) => method)), new Set(['textDocument/publishDiagnostics', 'bquery/indexStatus']),
    );
  });

  it('exits when the editor goes', async () => {
    await start();
    await client.open(uri, 'host');
    await client.indexed();
    client.process.stdin.end();
    assert.equal(await client.exited, 1);
  });

  it("talks over Node's channel, as VS Code starts it", async () => {
    const server = fork(BQUERY, ['lsp', '--node-ipc', `--clientProcessId=${process.pid}`], { execArgv: [] });
    server.send({ jsonrpc: '2.0', id: 1, method: 'initialize', params: { processId: null, rootUri: null, capabilities: {} } });
    const [{ result }] = await once(server, 'message');
    server.disconnect();
    assert.equal(result.capabilities.textDocumentSync.change, 2);
    assert.deepEqual(await once(server, 'exit'), [1, null]);
  });
});
