import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WorkerBuilder } from '../../server/src/corpus/build/worker-builder.ts';
import { WorkerBackend } from '../../server/src/corpus/worker-backend.ts';
import { parse, useCorpora } from '../support/corpus.mjs';
import { eventually } from '../support/eventually.mjs';

const DIST = join(import.meta.dirname, '../../dist');

/** A worker's script that runs `fault` first. `once()` is true only the first time that any thread asks. */
function faulty(corpus, script, fault) {
  const path = join(corpus.folder, 'faulty.cjs');
  const once = `() => { try { return !fs.writeFileSync(__filename + '.done', '', { flag: 'wx' }); } catch { return false; } }`;
  writeFileSync(
    path,
    `const fs = require('node:fs'); const once = ${once}; ${fault}; require('node:module').syncBuiltinESMExports(); require(${JSON.stringify(join(DIST, script))});`,
  );
  return path;
}

const onOpening = (condition) =>
  `const open = fs.openSync; fs.openSync = (path, ...rest) => (${condition} ? process.exit(1) : open(path, ...rest))`;

describe('a worker that crashes', () => {
  const corpusOf = useCorpora();
  const FILES = { 'a.txt': 'lease', 'bad.txt': 'lease', 'c.txt': 'lease' };
  const open = (corpus, fault, mostSilentMs) =>
    corpus.open({ builder: new WorkerBuilder(faulty(corpus, 'build-worker.js', fault), mostSilentMs) });

  it('is started again, and nothing is lost', async () => {
    const { ids } = await open(corpusOf(FILES), onOpening("path.endsWith('bad.txt') && once()"));
    assert.deepEqual(await ids('lease'), ['a.txt', 'bad.txt', 'c.txt']);
  });

  it('costs only the file that crashes it each time, and that file is listed', async () => {
    const { ids, backend } = await open(corpusOf(FILES), onOpening("path.endsWith('bad.txt')"));
    assert.deepEqual(await ids('lease'), ['a.txt', 'c.txt']);
    assert.deepEqual((await backend.inventory()).problems, [{ path: 'bad.txt', reason: 'reading it failed: its thread stopped' }]);
  });

  it('is stopped if a file hangs it, and that file is listed', async () => {
    const hang =
      "const open = fs.openSync; fs.openSync = (path, ...rest) => { while (path.endsWith('bad.txt')); return open(path, ...rest); }";
    const { ids, backend } = await open(corpusOf(FILES), hang, 3000);
    assert.deepEqual(await ids('lease'), ['a.txt', 'c.txt']);
    assert.deepEqual((await backend.inventory()).problems, [
      { path: 'bad.txt', reason: 'reading it failed: it made no progress for 3 seconds, and was stopped' },
    ]);
  });

  it('gives an error and no count if it can never start', async () => {
    await assert.rejects(open(corpusOf(FILES), "throw new Error('broken')"), /could not be indexed: broken/);
  });

  it('is started again in the middle of a search, and counts as before', async () => {
    const corpus = corpusOf(FILES);
    const fault = "require('node:worker_threads').parentPort.on('message', ({ a }) => a?.[0] === 'count' && once() && process.exit(1))";
    const backend = new WorkerBackend(
      { root: corpus.root, indexDir: corpus.indexDir, watch: true }, faulty(corpus, 'search-worker.js', fault),
    );
    try {
      const before = await backend.update();
      const count = async () => {
        const { complete, counts, version } = await backend.count([parse('lease').tree]);
        assert.ok(version > before.version && (!complete || counts[0].count === 3));
        return complete;
      };
      await eventually(count, true);
    } finally {
      await backend.close();
    }
  });
});
