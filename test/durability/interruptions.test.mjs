import assert from 'node:assert/strict';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import fs from 'node:fs/promises';
import { join } from 'node:path';
import { mock } from 'node:test';
import { Sandbox } from '../support/cli.mjs';
import { useCorpora } from '../support/corpus.mjs';

const FILES = { 'a.txt': 'lease', 'b.txt': 'lease', 'c.txt': 'rent' };
const KILLER = new URL('../support/killer.mjs', import.meta.url);

describe('a process that is killed', () => {
  let sandbox;
  afterEach(() => sandbox.remove());

  /** Kills `bquery index` at each of its writes in turn, from the same state, and returns how many there were. */
  function killAtEachStep(indexDir, expected) {
    const before = join(sandbox.folder, 'before');
    cpSync(indexDir, before, { recursive: true });
    for (let step = 1; ; step++) {
      rmSync(indexDir, { recursive: true });
      cpSync(before, indexDir, { recursive: true });
      const { signal } = sandbox.run(
        ['index', '.', '--index-dir', indexDir], { env: { NODE_OPTIONS: `--import=${KILLER}`, KILL_AT: step } },
      );
      if (!signal) return step - 1;
      assert.equal(sandbox.json(['count', '-e', 'lease', '--index-dir', indexDir]).lines[0].count, expected, `killed at step ${step}`);
      assert.deepEqual(readdirSync(indexDir).filter((name) => !name.endsWith('.bqindex')), []);
    }
  }

  it('leaves right counts at every point of a build', () => {
    sandbox = new Sandbox({ ...FILES, '../index/.keep': '' });
    rmSync(sandbox.path('../index/.keep'));
    assert.ok(killAtEachStep(sandbox.path('../index'), 2) >= 4);
  });

  it('leaves right counts at every point of an update and a merge', () => {
    sandbox = new Sandbox(FILES);
    sandbox.run(['index', '.', '--index-dir', '../index']);
    sandbox.write('c.txt', 'lease');
    sandbox.write('d.txt', 'lease');
    rmSync(sandbox.path('a.txt'));
    assert.ok(killAtEachStep(sandbox.path('../index'), 3) >= 10);
  });
});

describe('a disk that fails', () => {
  const corpusOf = useCorpora();
  afterEach(() => mock.restoreAll());

  /** Returns a function that says whether any call has failed. */
  function failCalls(isFailing) {
    let [calls, hasFailed] = [0, false];
    for (const name of ['mkdir', 'chmod', 'writeFile', 'rename', 'rm', 'readdir', 'open', 'stat']) {
      const real = fs[name];
      mock.method(fs, name, async (...args) => {
        if (!isFailing(++calls, name)) return real(...args);
        hasFailed = true;
        if (name === 'writeFile') await real(args[0], args[1].slice(0, 1), args[2]);
        throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
      });
    }
    return () => hasFailed;
  }

  for (const [title, fails] of [
    ['one call', (call, step) => call === step], ['every call from some point', (call, step) => call >= step],
  ]) {
    it(`gives right counts, then and at the next start, when ${title} fails`, async () => {
      let step = 1;
      for (let isReached = true; isReached; step++) {
        const corpus = corpusOf(FILES);
        const hasFailed = failCalls((call) => fails(call, step));
        await corpus.open();
        const { backend, ids } = await corpus.open();
        corpus.write({ 'a.txt': 'other', 'c.txt': 'lease' });
        await backend.update();
        await backend.tidy();
        assert.deepEqual(await ids('lease'), ['b.txt', 'c.txt'], `step ${step}`);
        isReached = hasFailed();
        mock.restoreAll();
        assert.deepEqual(await (await corpus.open()).ids('lease'), ['b.txt', 'c.txt'], `step ${step}`);
      }
      assert.ok(step > 15);
    });
  }

  it('says that the index could not be saved, and leaves no part of it', async () => {
    failCalls((_, name) => name === 'writeFile');
    const corpus = corpusOf(FILES);
    const { status } = await corpus.open();
    assert.deepEqual([status.state, status.documents, readdirSync(corpus.indexDir)], ['ready', 3, []]);
    assert.match(status.problem, /could not be saved.*no space left/);
  });
});
