import assert from 'node:assert/strict';
import { parse, useCorpora } from '../../support/corpus.mjs';

const FILES = {
  'cat-1.txt': 'A jaguar hunts prey in the jungle.',
  'cat-2.txt': 'Deep in the jungle one jaguar was hunting its prey all through the night.',
  'car-1.txt': 'A jaguar engine.',
  'car-2.txt': 'This jaguar has an engine.',
  'tiger.txt': 'Tigers hunt prey in the jungle.',
  'other.jsonl': Array.from({ length: 12 }, (_, id) => ({ id, text: 'Contracts need offers.' })),
};
const CAT = { marked: { relevant: ['cat-1.txt', 'gone.txt'], irrelevant: [] } };
const idsOf = ({ hits }) => hits.map(({ id }) => id);

describe('relevance feedback', () => {
  const corpusOf = useCorpora();

  for (const model of ['bm25', 'cosine', 'pnorm', 'fuzzy', 'bim', 'lm', 'belief']) {
    it(`lifts the documents like a marked one with ${model}, and keeps the set`, async () => {
      const { page } = await corpusOf(FILES).open();
      const [before, after] = [await page(`@rank ${model}\njaguar`), await page(`@rank ${model} feedback=on\njaguar`, CAT)];
      assert.equal(idsOf(before)[0], 'car-1.txt');
      assert.deepEqual(idsOf(after).slice(0, 2).sort(), ['cat-1.txt', 'cat-2.txt']);
      assert.deepEqual([after.total, idsOf(after).sort()], [4, idsOf(before).sort()]);
    });
  }

  it('changes nothing without marks, or when it is off', async () => {
    const { page } = await corpusOf(FILES).open();
    const { hits } = await page('jaguar');
    assert.deepEqual((await page('@rank bm25 feedback=on\njaguar')).hits, hits);
    assert.deepEqual((await page('jaguar', CAT)).hits, hits);
  });

  it('lowers the documents like one that is marked as not relevant', async () => {
    const { page } = await corpusOf(FILES).open();
    const after = await page('@rank bm25 b=0 feedback=on\njaguar', { marked: { relevant: [], irrelevant: ['car-1.txt'] } });
    assert.deepEqual(idsOf(after).slice(0, 2), ['cat-1.txt', 'cat-2.txt']);
  });

  it('lists a document with only learned words as a near miss, and shows those words in its score', async () => {
    const { page } = await corpusOf(FILES).open();
    const { total, hits, feedback } = await page('@rank bm25 feedback=on partial=on\njaguar', { ...CAT, parts: true });
    const { partial, parts: { parts: [own, learned] }, score } = hits.find(({ id }) => id === 'tiger.txt');
    assert.deepEqual([total, feedback.source, feedback.relevant, partial, own.value, learned.value], [4, 'marks', 1, true, 0, score]);
    assert.deepEqual(learned.parts.filter(({ value }) => value > 0).map(({ label }) => label).sort(), ['hunts', 'jungle', 'prey']);
  });

  it('suggests words that the query neither has nor excludes', async () => {
    const { backend } = await corpusOf(FILES).open();
    const { tree, ranking } = parse('jaguar % (prey /s engine)');
    const marked = { relevant: ['cat-1.txt', 'cat-2.txt'], irrelevant: [] };
    const { terms } = await backend.ask('feedbackTerms', { query: tree, ranking, marked, limit: 3 });
    assert.deepEqual(terms.map(({ word, relevant, documents }) => [word, relevant, documents]).sort(), [
      ['cat', 2, 2], ['hunting', 2, 3], ['jungle', 2, 3],
    ]);
  });

  it('learns from the top results on request, but not by default where they are all that there is', async () => {
    const corpus = corpusOf(FILES);
    const { page, backend } = await corpus.open();
    const question = '@dialect natural\nWhere is the jaguar?';
    assert.equal((await page('@rank bm25 feedback=auto\njaguar')).feedback.source, 'top');
    assert.equal((await page(question)).feedback, undefined);
    corpus.write({ 'more.jsonl': Array.from({ length: 8 }, (_, id) => ({ id, text: 'Jaguars swim.' })) });
    await backend.update();
    const { total, feedback } = await page(question);
    assert.deepEqual([total, feedback.source, feedback.terms.some(({ word }) => word === 'swim')], [12, 'top', true]);
  });
});
