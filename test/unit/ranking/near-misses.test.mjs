import assert from 'node:assert/strict';
import { parse, useCorpora } from '../../support/corpus.mjs';

const FILES = {
  'all.txt': 'The host served wine and was liable.',
  'far.txt': 'The host went home.\n\nWine was bought, and nobody was liable.',
  'two.txt': 'The host was liable.',
  'one.txt': 'The wine was sour.',
  'none.txt': 'The contract needs an offer.',
};

describe('near misses', () => {
  const corpusOf = useCorpora();
  const lacking = ({ hits }) => Object.fromEntries(hits.map(({ id, lacks }) => [id, lacks?.map(({ label }) => label)]));

  it('names the clauses that each lacks, and counts none of them', async () => {
    const { page, backend } = await corpusOf(FILES).open();
    const text = '@rank bm25 partial=on\nhost & (wine beer) & liab!';
    const found = await page(text);
    assert.deepEqual(
      lacking(found), { 'all.txt': undefined, 'far.txt': undefined, 'two.txt': ['wine OR beer'], 'one.txt': ['host', 'liab!'] },
    );
    assert.deepEqual([found.total, found.listed, (await backend.count([parse(text).tree])).counts[0].count], [2, 4, 2]);
    const [{ range }] = found.hits.find(({ id }) => id === 'two.txt').lacks;
    assert.equal(text.slice(range.start, range.end), 'wine beer');
  });

  it('names a distance, an exclusion or a line where that is what fails', async () => {
    const { page } = await corpusOf(FILES).open();
    const of = async (id, query) => lacking(await page(`@rank pnorm partial=on\n${query}`))[id];
    assert.deepEqual(await of('far.txt', 'host /s wine'), ['host /s wine']);
    assert.deepEqual(await of('all.txt', 'host % wine'), ['NOT wine']);
    assert.deepEqual(await of('two.txt', 'wine beer\nhost & #1'), ['#1']);
  });

  it('sorts them among the hits by score', async () => {
    const { page } = await corpusOf({
      ...FILES, 'many.txt': 'Host, host, host.', 'long.txt': `A host had wine. ${'Nothing more. '.repeat(50)}`,
    }).open();
    const ids = (await page('@rank bm25 partial=on\nhost & wine')).hits.map(({ id }) => id);
    assert.ok(ids.indexOf('many.txt') < ids.indexOf('long.txt') && ids.includes('many.txt'), String(ids));
  });

  it('fills a short list with those that hold most words, but never with what is excluded', async () => {
    const { page } = await corpusOf({ ...FILES, 'kept-out.txt': 'The host was liable in tort.' }).open();
    const { total, hits, caveats } = await page('@rank bm25 partial=fill\nhost & served & liable % tort');
    assert.deepEqual([total, hits.map(({ id }) => id)], [1, ['all.txt', 'two.txt', 'far.txt']]);
    assert.deepEqual(caveats, ['Fewer than ten documents hold all the words, so 2 that hold most of them follow. They are not counted.']);
  });

  it('does not fill for a stop word, or after ten hits', async () => {
    const corpus = corpusOf(FILES);
    const { page, backend } = await corpus.open();
    assert.deepEqual(Object.keys(lacking(await page('@rank bm25 partial=fill\nthe & was & contract'))), ['none.txt']);
    corpus.write({ 'more.jsonl': Array.from({ length: 8 }, (_, id) => ({ id, text: 'host wine' })) });
    await backend.update();
    assert.equal((await page('@rank bm25 partial=fill\nhost & wine')).listed, 10);
  });
});
