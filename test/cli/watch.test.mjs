import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { BQUERY, Sandbox } from '../support/cli.mjs';
import { eventually } from '../support/eventually.mjs';
import { ris } from '../support/known-records.mjs';

const STATE = 'q.bq.alert.json';

describe('bquery watch', () => {
  let sandbox;
  beforeEach(() => (sandbox = new Sandbox({ 'q.bq': 'host', 'old.txt': 'A host.', 'other.txt': 'A guest.' })));
  afterEach(() => sandbox.remove());

  const idsIn = (output) => output.split('\n').filter(Boolean).map((line) => JSON.parse(line).id);
  function news(...query) {
    const { status, stdout, stderr } = sandbox.run(['watch', ...(query.length > 0 ? query : ['q.bq']), '--once', '--json']);
    assert.equal(status, 0, stderr);
    return idsIn(stdout);
  }

  it('prints what arrived while it was closed, and then what arrives, each once', async () => {
    assert.deepEqual(news(), []);
    sandbox.write('closed.txt', 'The host again.');
    const watcher = spawn(process.execPath, [BQUERY, 'watch', 'q.bq', '--json'], { cwd: sandbox.root, env: sandbox.env });
    let output = '';
    watcher.stdout.on('data', (piece) => (output += piece));
    try {
      await eventually(() => idsIn(output), ['closed.txt']);
      sandbox.write('no.txt', 'Nothing.');
      sandbox.write('new/open.txt', 'Another host.');
      await eventually(() => idsIn(output), ['closed.txt', 'new/open.txt']);
    } finally {
      watcher.kill('SIGINT');
      await once(watcher, 'exit');
    }
    // Windows has no signals, so there it was killed, perhaps before it could note what it had printed.
    if (process.platform !== 'win32') assert.deepEqual(news(), []);
  });

  it('counts a copy or an edit that now matches as news, but not a move, a return or an edit to a hit', () => {
    news();
    renameSync(sandbox.path('old.txt'), sandbox.path('moved.txt'));
    assert.deepEqual(news(), []);
    sandbox.write('copy.txt', 'A host.');
    sandbox.write('other.txt', 'A guest and a host.');
    assert.deepEqual(news(), ['copy.txt', 'other.txt']);
    rmSync(sandbox.path('copy.txt'));
    sandbox.write('moved.txt', 'A better host.');
    assert.deepEqual(news(), []);
    sandbox.write('copy.txt', 'A host.');
    assert.deepEqual(news(), []);
  });

  it('tells the new records of a later export from those that it repeats, even under a reused key', () => {
    sandbox.write('may.ris', ris([{ ID: 1, TI: 'Host one' }, { ID: 2, TI: 'Host two' }]));
    news();
    sandbox.write('june.ris', ris([{ ID: 1, TI: 'Host one' }, { ID: 2, TI: 'Host three' }]));
    assert.deepEqual(news(), ['june.ris#2']);
    sandbox.write('may.ris', ris([{ ID: 1, TI: 'Host four' }]));
    assert.deepEqual(news(), ['may.ris#1']);
  });

  it('after a change to the search, prints what arrived meanwhile and not what was there', () => {
    news();
    sandbox.write('q.bq', 'host & (');
    sandbox.write('late.txt', 'A late guest.');
    assert.equal(sandbox.run(['watch', 'q.bq', '--once']).status, 1);
    sandbox.write('q.bq', 'host guest');
    assert.deepEqual(news(), ['late.txt']);
  });

  it('remembers a query that has no file, and forgets an alert that is stopped', () => {
    news('-e', 'guest');
    news();
    sandbox.write('both.txt', 'A host and guest.');
    assert.deepEqual(news('-e', 'guest'), ['both.txt']);
    sandbox.run(['watch', 'q.bq', '--stop']);
    assert.equal(existsSync(sandbox.path(STATE)), false);
  });

  it('reads the first version of its file, which is no document, and leaves alone one that it cannot read', () => {
    sandbox.write(STATE, readFileSync(new URL('fixtures/alert-1.json', import.meta.url)));
    sandbox.write('since.txt', 'One more host.');
    assert.deepEqual(news(), ['unread.txt', 'since.txt']);
    assert.equal(sandbox.json(['count', '-e', 'unread']).lines[0].count, 0);
    sandbox.write(STATE, '{"format": ');
    const { status, stderr } = sandbox.run(['watch', 'q.bq', '--once']);
    assert.deepEqual([status, readFileSync(sandbox.path(STATE), 'utf8')], [2, '{"format": ']);
    assert.match(stderr, /cannot be read/);
  });
});
