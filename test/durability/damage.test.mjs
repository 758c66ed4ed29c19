import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { inlineBuilder, useCorpora } from '../support/corpus.mjs';
import { seeded } from '../support/seeded.mjs';

/** Each block of a stored file, with the length and checksum before it. */
function blocksOf(bytes) {
  if (bytes.length === 0) return [];
  const end = 8 + bytes.readUInt32LE(0);
  return [bytes.subarray(0, end), ...blocksOf(bytes.subarray(end))];
}

describe('a damaged index', () => {
  const corpusOf = useCorpora();

  /** An index of two stored files; the second holds `b.jsonl` in two segments. */
  async function stored() {
    const corpus = corpusOf({ 'a.txt': 'The lease ended.' });
    const { backend } = await corpus.open({ builder: inlineBuilder({ mostSlots: 1 }) });
    corpus.write({ 'b.jsonl': [{ id: 1, title: 'A lease' }, { id: 2, title: 'Rent' }] });
    await backend.update();
    const file = join(corpus.indexDir, readdirSync(corpus.indexDir).sort()[1]);
    const bytes = readFileSync(file);
    const assertRebuilds = async (damaged) => {
      for (const name of readdirSync(corpus.indexDir).sort().slice(1)) rmSync(join(corpus.indexDir, name));
      if (damaged) writeFileSync(file, damaged);
      const { ids, builder } = await corpus.open();
      assert.deepEqual([await ids('lease'), builder.read, readdirSync(corpus.indexDir).length], [['a.txt', 'b.jsonl#1'], ['b.jsonl'], 2]);
    };
    return { corpus, bytes, assertRebuilds };
  }

  it('is not read again when it is whole', async () => {
    const { ids, builder } = await (await stored()).corpus.open();
    assert.deepEqual([await ids('lease'), builder.read], [['a.txt', 'b.jsonl#1'], []]);
  });

  it('has a flipped bit noticed anywhere, and only that part rebuilt', async () => {
    const { bytes, assertRebuilds } = await stored();
    for (let at = 0; at < bytes.length; at += at < 16 ? 1 : 13) {
      await assertRebuilds(bytes.map((byte, index) => (index === at ? byte ^ (1 << at % 8) : byte)));
    }
  });

  it('has a cut noticed at any length', async () => {
    const { bytes, assertRebuilds } = await stored();
    for (let length = bytes.length - 1; length >= 0; length -= length < 40 ? 1 : 37) await assertRebuilds(bytes.subarray(0, length));
  });

  it('has two sound blocks noticed in each other’s place', async () => {
    const { bytes, assertRebuilds } = await stored();
    const blocks = [];
    for (let at = 0; at < bytes.length; at += blocks.at(-1).length) blocks.push(bytes.subarray(at, at + 8 + bytes.readUInt32LE(at)));
    const [contents, first, second] = blocks;
    await assertRebuilds(Buffer.concat([contents, second, first]));
  });

  it('has a deleted or zeroed file rebuilt', async () => {
    const { bytes, assertRebuilds } = await stored();
    await assertRebuilds(undefined);
    await assertRebuilds(Buffer.alloc(bytes.length));
  });

  it('gives the right documents after its blocks and files, old and new, are swapped, repeated and lost', async () => {
    const corpus = corpusOf({
      'a.txt': 'An old lease.', 'gone.txt': 'A lease.', 'b.jsonl': [{ id: 1, title: 'Rent' }, { id: 2, title: 'Lease' }],
    });
    const { backend } = await corpus.open({ builder: inlineBuilder({ mostSlots: 1 }) });
    const batches = new Map();
    const keep = () =>
      readdirSync(corpus.indexDir).forEach((name) => batches.set(name, blocksOf(readFileSync(join(corpus.indexDir, name)))));
    keep();
    rmSync(corpus.at('gone.txt'));
    for (const change of [
      { 'b.jsonl': [{ id: 1, title: 'Lease' }, { id: 2, title: 'Rent' }] }, { 'a.txt': 'The rent.', 'c.txt': 'Lease and rent.' },
    ]) {
      corpus.write(change);
      await backend.update();
      keep();
    }
    const [whole, blocks] = [[...batches.values()], [...batches.values()].flat()];
    const splice = fc.tuple(fc.nat(4), fc.nat(2), fc.array(fc.constantFrom(...blocks), { maxLength: 2 }));
    const file = fc.tuple(fc.constantFrom(...whole), fc.array(splice, { maxLength: 2 })).map(([own, splices]) =>
      Buffer.concat(splices.reduce((so, [at, removed, added]) => so.toSpliced(at, removed, ...added), own)));
    await fc.assert(fc.asyncProperty(fc.array(file, { maxLength: 6 }), async (files) => {
      for (const name of readdirSync(corpus.indexDir)) rmSync(join(corpus.indexDir, name));
      files.forEach((bytes, at) => writeFileSync(join(corpus.indexDir, `00000000${at}-${'0'.repeat(12)}.bqindex`), bytes));
      const { ids } = await corpus.open();
      assert.deepEqual([await ids('lease'), await ids('rent')], [['b.jsonl#1', 'c.txt'], ['a.txt', 'b.jsonl#2', 'c.txt']]);
    }), seeded(80));
  });

  it('is rebuilt whole if another version made it', async () => {
    const { corpus } = await stored();
    const { builder } = await corpus.open({ builder: inlineBuilder({ version: 'other' }) });
    assert.deepEqual([builder.read.sort(), readdirSync(corpus.indexDir).length], [['a.txt', 'b.jsonl'], 1]);
  });

  it('is not trusted for another corpus with the same names', async () => {
    const { corpus } = await stored();
    assert.deepEqual(await (await corpusOf({ 'a.txt': 'The other ended.' }).open({ indexDir: corpus.indexDir })).ids('lease'), []);
  });
});
