import assert from 'node:assert/strict';
import fs, { mkdirSync, readdirSync, renameSync, rmSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { mock } from 'node:test';
import { isSettled, stampOf } from '../../server/src/corpus/files/stamp.ts';
import { inlineBuilder, parse, useCorpora } from '../support/corpus.mjs';
import { eventually } from '../support/eventually.mjs';

const numbered = (count, textOf) =>
  Object.fromEntries(Array.from({ length: count }, (_, number) => [`${number % 20}/${number}.txt`, textOf(number)]));
const bytesIn = (folder) => readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);

describe('files that change', () => {
  const corpusOf = useCorpora();
  afterEach(() => {
    mock.restoreAll();
    syncBuiltinESMExports();
  });

  it('are noticed while closed, even with the same size and modification time', async () => {
    const corpus = corpusOf({ 'a.txt': 'lease', 'b.txt': 'lease', 'c.txt': 'lease' });
    utimesSync(corpus.at('a.txt'), 1000, 1000);
    // A file that was only just written is checked by its hash, which would hide a fault in the stamp.
    await eventually(() => isSettled(stampOf(statSync(corpus.at('a.txt')))), true);
    await corpus.open();
    corpus.write({ 'a.txt': 'other', 'd.txt': 'lease' });
    utimesSync(corpus.at('a.txt'), 1000, 1000);
    rmSync(corpus.at('b.txt'));
    const { ids, builder } = await corpus.open({ watch: true });
    assert.deepEqual([await ids('lease'), builder.read], [['c.txt', 'd.txt'], ['a.txt', 'd.txt']]);
  });

  it('bring an export into the corpus, and take it out, as its original goes and comes back', async () => {
    const [original, exported] = [{ 'a.txt': 'lease' }, 'TY  - GEN\nID  - a\nTI  - lease\nU5  - bquery:a.txt\nER  - \n'];
    const receipt = JSON.stringify({ version: 1, bytes: exported.length, originals: { 'a.txt': 5 } });
    const corpus = corpusOf({ ...original, 'hits.ris': exported, 'hits.ris.bq.export': receipt });
    const { ids } = await corpus.open({ watch: true });
    assert.deepEqual(await ids('lease'), ['a.txt']);
    rmSync(corpus.at('a.txt'));
    await eventually(() => ids('lease'), ['hits.ris#a']);
    corpus.write(original);
    await eventually(() => ids('lease'), ['a.txt']);
  });

  it('are noticed when written again within one tick of a coarse file clock', async () => {
    const tick = Math.ceil(Date.now() / 1000) * 1000;
    for (const [name, real] of Object.entries({ statSync: fs.statSync, fstatSync: fs.fstatSync })) {
      mock.method(fs, name, (...args) => Object.assign(real(...args), { mtimeMs: tick, ctimeMs: tick }));
    }
    syncBuiltinESMExports();
    const corpus = corpusOf({ 'a.txt': 'lease' });
    await corpus.open();
    corpus.write({ 'a.txt': 'other' });
    assert.deepEqual(await (await corpus.open()).ids('other'), ['a.txt']);
  });

  it('are noticed when they change or vanish during indexing', async () => {
    const corpus = corpusOf({ 'a.txt': 'lease', 'gone/b.txt': 'lease', 'c.txt': 'rent' });
    const inline = inlineBuilder();
    const build = async (job) => {
      const isFirst = inline.read.length === 0;
      if (isFirst) rmSync(corpus.at('gone'), { recursive: true });
      const batch = await inline.build(job);
      if (isFirst) corpus.write({ 'a.txt': 'other', 'c.txt': 'lease' });
      return batch;
    };
    const { ids, backend } = await corpus.open({ builder: { ...inline, build }, watch: true });
    await eventually(async () => [await ids('lease'), (await backend.inventory()).problems], [['c.txt'], []]);
  });

  it('are read again if others stood in their place, or none, while they were read', async () => {
    const corpus = corpusOf({ 'sub/a.txt': 'lease', 'sub/b.txt': 'lease', '../other/a.txt': 'other' });
    const inline = inlineBuilder();
    const swap = () => [['sub', '../aside'], ['../other', 'sub'], ['../aside', '../other']].forEach(([from, to]) =>
      renameSync(corpus.at(from), corpus.at(to)));
    const build = async (job) => {
      if (inline.read.length > 0) return inline.build(job);
      swap();
      return inline.build(job).finally(swap);
    };
    const { ids, backend } = await corpus.open({ builder: { ...inline, build } });
    assert.deepEqual(await (await corpus.open({ indexDir: corpus.indexDir })).ids('lease'), ['sub/a.txt', 'sub/b.txt']);
    await backend.update();
    assert.deepEqual(await ids('lease'), ['sub/a.txt', 'sub/b.txt']);
  });

  it('leave the count of a common word as soon as they are deleted', async () => {
    const corpus = corpusOf(numbered(100, () => 'lease'));
    const { backend } = await corpus.open({ builder: { ...inlineBuilder(), capacity: 1 } });
    rmSync(corpus.at('0/0.txt'));
    await backend.update();
    // Without its plural, a word's count could come straight from its list of documents.
    assert.equal((await backend.count([parse('#lease').tree])).counts[0].count, 99);
  });

  it('are followed through a link to a file elsewhere', async () => {
    const corpus = corpusOf({ '../outside.txt': 'other' });
    symlinkSync(corpus.at('../outside.txt'), corpus.at('a.txt'));
    const { ids } = await corpus.open({ watch: true });
    corpus.write({ '../outside.txt': 'lease' });
    await eventually(() => ids('lease'), ['a.txt']);
  });

  it('are followed as folders come, move, are replaced and go', async () => {
    const corpus = corpusOf({ 'old/a.txt': 'lease' });
    const { ids } = await corpus.open({ watch: true });
    const finds = (...expected) => eventually(() => ids('lease'), expected);
    corpus.write({ 'new/deep/b.txt': 'lease' });
    await finds('new/deep/b.txt', 'old/a.txt');
    renameSync(corpus.at('new'), corpus.at('moved'));
    await finds('moved/deep/b.txt', 'old/a.txt');
    rmSync(corpus.at('old'), { recursive: true });
    mkdirSync(corpus.at('old'));
    await finds('moved/deep/b.txt');
    corpus.write({ 'old/c.txt': 'lease', 'moved/deep/b.txt': 'other' });
    await finds('old/c.txt');
    renameSync(corpus.at('old'), join(corpus.folder, 'outside'));
    await finds();
  });

  it('give no count once the whole corpus has gone, and a right one when it is back', async () => {
    const corpus = corpusOf({ 'a.txt': 'lease' });
    const { ids, backend } = await corpus.open({ watch: true });
    renameSync(corpus.root, `${corpus.root}-away`);
    await eventually(async () => (await backend.inventory()).complete, false);
    await assert.rejects(backend.update(), /could not be indexed: it does not exist/);
    renameSync(`${corpus.root}-away`, corpus.root);
    await backend.update();
    assert.deepEqual(await ids('lease'), ['a.txt']);
  });

  it('are followed when thousands change at once', async () => {
    const corpus = corpusOf(numbered(3000, () => 'lease'));
    const { page } = await corpus.open({ watch: true });
    corpus.write(numbered(3500, (number) => (number % 2 ? 'lease' : 'other')));
    rmSync(corpus.at('1'), { recursive: true });
    await eventually(async () => [(await page('lease')).total, (await page('other')).total], [1575, 1750]);
  });

  it('leave the counts, scores and about the size of a fresh build after a thousand updates', async () => {
    const textOf = (number) =>
      `Lease ${'rent '.repeat(number % 7)}term${number} ${Array.from({ length: 100 }, (_, word) => `w${(word * number) % 997}`).join(' ')}`;
    const corpus = corpusOf(numbered(40, textOf));
    const { backend, page } = await corpus.open();
    for (let update = 0; update < 1000; update++) {
      const number = (update * 7) % 45;
      if (update % 9 === 0) rmSync(corpus.at(`${number % 20}/${number}.txt`), { force: true });
      else corpus.write({ [`${number % 20}/${number}.txt`]: textOf(update) });
      await backend.update();
    }
    const freshDir = join(corpus.folder, 'fresh');
    const fresh = await corpus.open({ indexDir: freshDir });
    for (const query of ['lease rent', 'term9! /20 w1!', 'NOT rent']) {
      assert.deepEqual((await page(query)).hits, (await fresh.page(query)).hits);
    }
    assert.ok(bytesIn(corpus.indexDir) < bytesIn(freshDir) * 3);
    await backend.tidy();
    assert.ok(bytesIn(corpus.indexDir) < bytesIn(freshDir) * 1.05);
  });
});
