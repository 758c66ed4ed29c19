import assert from 'node:assert/strict';
import { chmodSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mock } from 'node:test';
import { Store } from '../../server/src/corpus/store.ts';
import { Segment } from '../../server/src/index/segment.ts';
import { useCorpora } from '../support/corpus.mjs';
import { eventually } from '../support/eventually.mjs';

/** Whether any stored file has the word, or a path with it. */
async function isStored(indexDir, word) {
  const store = new Store(indexDir, 'test');
  const batches = (await Promise.all((await store.list()).map((id) => store.load(id)))).filter(Boolean);
  const holds = ({ dictionary }) => dictionary.isWord(dictionary.seek(word), word);
  return batches.some(({ files, segments }) =>
    files.some(({ path }) => path.includes(word)) || segments.some((bytes) => holds(new Segment(bytes))));
}

const modeOf = (path) => statSync(path).mode & 0o777;

describe('the index folder', () => {
  const corpusOf = useCorpora();
  afterEach(() => mock.restoreAll());

  it('is readable by its owner only', async function () {
    if (process.platform === 'win32') this.skip();
    const corpus = corpusOf({ 'a.txt': 'lease' });
    mkdirSync(corpus.indexDir);
    chmodSync(corpus.indexDir, 0o755);
    await corpus.open();
    assert.deepEqual(
      [modeOf(corpus.indexDir), ...readdirSync(corpus.indexDir).map((name) => modeOf(join(corpus.indexDir, name)))],
      [0o700, 0o600],
    );
  });

  it("loses a deleted document's text within a minute of idleness", async () => {
    const corpus = corpusOf({ 'a.txt': 'lease', 'b.txt': 'secret' });
    // A minute passes in a tenth of a second, and nothing that would wait longer runs at all.
    const real = setTimeout;
    mock.method(globalThis, 'setTimeout', (task, ms) => real(task, ms > 60_000 ? ms : ms / 600));
    const { ids } = await corpus.open({ watch: true });
    assert.equal(await isStored(corpus.indexDir, 'secret'), true);
    rmSync(corpus.at('b.txt'));
    await eventually(async () => [await isStored(corpus.indexDir, 'secret'), await isStored(corpus.indexDir, 'lease')], [false, true]);
    assert.deepEqual(await ids('lease secret'), ['a.txt']);
  });

  it("is cleared of our files, and never of the user's", async () => {
    const corpus = corpusOf({ 'a.txt': 'lease' });
    const { backend } = await corpus.open();
    writeFileSync(join(corpus.indexDir, 'mine.txt'), 'Keep this.');
    await backend.clear();
    assert.deepEqual(readdirSync(corpus.indexDir), ['mine.txt']);
  });
});
