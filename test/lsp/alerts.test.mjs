import assert from 'node:assert/strict';
import { renameSync } from 'node:fs';
import { Sandbox } from '../support/cli.mjs';
import { eventually } from '../support/eventually.mjs';
import { LspClient, uriOf } from '../support/lsp-client.mjs';

describe('Alerts in the editor', () => {
  let sandbox, uri, windows;
  beforeEach(() => {
    sandbox = new Sandbox({ 'searches/q.bq': 'host', 'old.txt': 'A host.' });
    [uri, windows] = [uriOf(sandbox.path('searches/q.bq')), []];
  });
  afterEach(async () => {
    await Promise.all(windows.map((window) => window.stop()));
    sandbox.remove();
  });

  async function openWindow() {
    windows.push(await LspClient.start({ folders: [sandbox.root], cacheDir: sandbox.cacheDir }));
    return windows.at(-1);
  }
  const sent = (window, name) => window.received.filter(({ method }) => method === name).map(({ params }) => params);
  const messages = () => windows.flatMap((window) => sent(window, 'window/showMessageRequest')).map(({ message }) => message);
  const alertIn = (window) => sent(window, 'bquery/alerts').at(-1)?.alerts[0];
  const unreadIn = (all, ids) => eventually(() => all.map((window) => alertIn(window)?.unread), all.map(() => ids));

  it('raises one notification between two windows, with the query closed, and keeps the news until it is read', async () => {
    const first = await openWindow();
    await first.request('bquery/setAlert', { uri, isOn: true });
    await openWindow();
    await unreadIn(windows, []);
    for (const name of ['a', 'b']) sandbox.write(`${name}.txt`, `Host ${name}.`);
    await unreadIn(windows, ['a.txt', 'b.txt']);
    assert.deepEqual(messages(), ['q.bq finds 2 new documents.']);
    await first.request('bquery/readAlert', { uri, ids: ['a.txt'] });
    await unreadIn(windows, ['b.txt']);
    await first.request('bquery/setAlert', { uri, isOn: false });
    await unreadIn(windows, undefined);
  });

  it("makes no link of a search's name", async () => {
    sandbox.write('[Open](x).bq', 'host');
    await (await openWindow()).request('bquery/setAlert', { uri: uriOf(sandbox.path('[Open](x).bq')), isOn: true });
    sandbox.write('a.txt', 'A new host.');
    await eventually(messages, ['[Open] (x).bq finds 1 new document.']);
  });

  it('says that an alert is paused if its search was renamed without it', async () => {
    sandbox.run(['watch', 'searches/q.bq', '--once']);
    renameSync(sandbox.path('searches/q.bq'), sandbox.path('searches/renamed.bq'));
    const window = await openWindow();
    await eventually(() => alertIn(window)?.problem, 'q.bq has gone. If it was renamed, rename q.bq.alert.json to match.');
  });

  it('tells of what arrived while it was closed, or while the search had an error', async () => {
    sandbox.run(['watch', 'searches/q.bq', '--once']);
    sandbox.write('closed.txt', 'A later host.');
    const window = await openWindow();
    await unreadIn(windows, ['closed.txt']);
    sandbox.write('searches/q.bq', 'host & (');
    await eventually(() => /has an error/.test(alertIn(window).problem), true);
    sandbox.write('paused.txt', 'A host in the pause.');
    sandbox.write('searches/q.bq', 'host');
    await unreadIn(windows, ['closed.txt', 'paused.txt']);
    assert.deepEqual([messages(), alertIn(window).problem], [Array(2).fill('q.bq finds 1 new document.'), undefined]);
  });
});
