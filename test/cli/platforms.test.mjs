// What differs between Linux, Windows and macOS. Each test states the one outcome that all three must give.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { closeSync, existsSync, openSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { BQUERY, Sandbox } from '../support/cli.mjs';
import { eventually } from '../support/eventually.mjs';
import { LspClient, uriOf } from '../support/lsp-client.mjs';

describe('on any system', () => {
  let sandbox;
  let client;
  const counts = (...args) => sandbox.json(['count', ...args]).lines.map(({ count }) => count);
  const indexFiles = () => readdirSync(sandbox.cacheDir, { recursive: true }).filter((name) => name.endsWith('.bqindex'));
  const ignoresCase = () => existsSync(sandbox.path('HOST.TXT'));

  beforeEach(() => (sandbox = new Sandbox({ 'host.txt': 'The host was liable.', 'sub/guest.txt': 'A guest.', 'q.bq': 'host' })));
  afterEach(async () => {
    await client?.stop();
    client = undefined;
    sandbox.remove();
  });

  it('reads paths that were written with backslashes', () => {
    sandbox.write('sets/names.bq', '$who = host guest\r\n');
    sandbox.write('q.bq', '@import sets\\names.bq\r\n$who\r\n@corpus sub\\*.txt\r\nhost guest\r\n');
    assert.deepEqual(counts('q.bq'), [2, 1]);
    sandbox.write('bquery.json', JSON.stringify({ documents: '.\\sub' }));
    assert.deepEqual(counts('-e', 'host guest'), [1]);
  });

  it('passes over the files that Explorer and Finder leave', () => {
    sandbox.write('Thumbs.db', Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0]));
    sandbox.write('desktop.ini', '[.ShellClassInfo]\r\n');
    const { documents, skipped } = sandbox.json(['index']);
    assert.deepEqual({ documents, skipped }, { documents: 2, skipped: [] });
  });

  it("counts a load file's text once, whichever Unicode form its name has", () => {
    sandbox.write('TEXT/café.txt'.normalize('NFD'), 'A merger.');
    sandbox.write('load.dat', `þBegBatesþ\x14þTextPathþ\r\nþA1þ\x14þtext\\${'CAFÉ.txt'.normalize('NFC')}þ\r\n`);
    assert.deepEqual(sandbox.json(['search', '-e', 'merger']).hits.map(({ id }) => id), ['load.dat#A1']);
  });

  it('finds a document whose name is typed in the other Unicode form', () => {
    sandbox.write('café.txt'.normalize('NFD'), 'A merger.');
    const typed = 'café.txt'.normalize('NFC');
    assert.equal(sandbox.json(['explain', '-e', 'merger', '--doc', typed]).matched, true);
    assert.equal(sandbox.json(['test', '-e', `merger\n@expect ${typed}`]).expectations[0].found, true);
    assert.deepEqual(counts('-e', `@corpus ${typed}\nmerger`), [1]);
  });

  it('checks every file for *.bq, where the shell has not listed them', () => {
    sandbox.write('sub/a.bq', '(host');
    sandbox.write('sub/b.bq', 'host &');
    const { diagnostics } = sandbox.json(['check', join('sub', '*.bq')]);
    assert.deepEqual([...new Set(diagnostics.map(({ file }) => file))], [join('sub', 'a.bq'), join('sub', 'b.bq')]);
  });

  it('clears the index that was made under another spelling of the folder', () => {
    const other = ignoresCase() ? sandbox.root.toUpperCase() : join(sandbox.folder, 'link');
    if (!ignoresCase()) symlinkSync(sandbox.root, other, 'junction');
    sandbox.run(['index', other]);
    assert.equal(indexFiles().length, 1);
    sandbox.run(['clear', sandbox.root]);
    assert.deepEqual(indexFiles(), []);
  });

  it('saves marks while another program is reading them', async () => {
    sandbox.run(['mark', 'q.bq', '--relevant', 'host.txt']);
    const reading = openSync(sandbox.path('q.bq.marks.json'), 'r');
    const marking = promisify(execFile)(process.execPath, [BQUERY, 'mark', 'q.bq', '--irrelevant', 'sub/guest.txt'], {
      cwd: sandbox.root,
      env: sandbox.env,
    });
    // The finished copy lies there only while it waits to be renamed.
    const letGo = setInterval(() => existsSync(sandbox.path('q.bq.marks.tmp')) && setTimeout(close, 100), 20);
    let isOpen = true;
    function close() {
      if (isOpen) closeSync(reading);
      isOpen = false;
    }
    await marking.finally(() => (clearInterval(letGo), close()));
    assert.match(readFileSync(sandbox.path('q.bq.marks.json'), 'utf8'), /host\.txt[^]*sub\/guest\.txt/);
  });

  it('renames the marks with a query whose name changes only in letter case', async function () {
    sandbox.run(['mark', 'q.bq', '--relevant', 'host.txt']);
    client = await LspClient.start({ folders: [sandbox.root], cacheDir: sandbox.cacheDir });
    const [from, to] = [sandbox.path('q.bq'), sandbox.path('Q.bq')];
    renameSync(from, to);
    // Wine leaves such a name as it was.
    if (!readdirSync(sandbox.root).includes('Q.bq')) this.skip();
    await client.notify('workspace/didRenameFiles', { files: [{ oldUri: uriOf(from), newUri: uriOf(to) }] });
    await eventually(() => readdirSync(sandbox.root).filter((name) => name.endsWith('.json')), ['Q.bq.marks.json']);
  });

  it('counts a file once after its name changes only in letter case', async () => {
    const uri = uriOf(sandbox.path('q.bq'));
    client = await LspClient.start({ folders: [sandbox.root], cacheDir: sandbox.cacheDir });
    await client.open(uri, 'host\nmerger');
    await client.indexed();
    renameSync(sandbox.path('host.txt'), sandbox.path('Host.txt'));
    sandbox.write('new.txt', 'A merger.');
    const changes = ['host.txt', 'Host.txt', 'new.txt'].map((name) => ({ uri: uriOf(sandbox.path(name)), type: 2 }));
    await client.notify('workspace/didChangeWatchedFiles', { changes });
    const [host] = await client.titlesWhen(uri, ([, merger]) => merger.startsWith('1 '));
    assert.match(host, /^1 /);
  });
});
