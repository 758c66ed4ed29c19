import assert from 'node:assert/strict';
import { Corpus } from '../../support/corpus.mjs';

/** Salton, Fox and Wu's p-norm AND of two weights, at p = 1, 2, 5 and ∞. */
const AND = {
  '1 1': [1, 1, 1, 1],
  '0.8 0.6': [0.7, 0.684, 0.65, 0.6],
  '1 0': [0.5, 0.293, 0.129, 0],
  '0.5 0.5': [0.5, 0.5, 0.5, 0.5],
  '0.3 0.2': [0.25, 0.248, 0.243, 0.2],
};

describe('published values of the extended Boolean model', () => {
  let corpus, page;
  const scores = async (rank, query) => {
    const { hits } = await page(`@rank ${rank} partial=on\n${query}`);
    return Object.fromEntries(hits.map(({ id, score }) => [id.split('#')[1], Number(score.toFixed(3))]));
  };
  before(async () => {
    // The two words are equally rare, so each occurrence adds a tenth to a weight.
    const records = [...Object.keys(AND), '0 1', '0 0'].map((id) => {
      const [first, second] = id.split(' ').map((weight) => weight * 10);
      return { id, text: `${'apple '.repeat(first)}${'pear '.repeat(second)}tree` };
    });
    corpus = new Corpus({ 'r.jsonl': records });
    ({ page } = await corpus.open());
  });
  after(() => corpus.remove());

  for (const [column, rank] of ['pnorm p=1', 'pnorm', 'pnorm p=5', 'pnorm p=inf'].entries()) {
    it(`gives the table of AND with ${rank}`, async () => {
      const found = await scores(rank, 'apple & pear');
      for (const [weights, row] of Object.entries(AND)) assert.equal(found[weights], row[column], weights);
    });
  }

  it('gives OR of 1 and 0, and AND at p=50', async () => {
    for (const [p, value] of [[1, 0.5], [2, 0.707], [5, 0.871], [50, 0.986]]) {
      assert.equal((await scores(`pnorm p=${p}`, 'apple pear'))['1 0'], value);
    }
    assert.equal((await scores('pnorm p=50', 'apple & pear'))['1 0'], 0.014);
  });

  it('nears the fuzzy model as p grows, without losing small weights', async () => {
    for (const query of ['apple & pear', 'apple pear']) {
      assert.deepEqual(await scores('pnorm p=1000000', query), await scores('fuzzy', query));
    }
  });

  it('reads a chain as one AND, and keeps written brackets', async () => {
    assert.equal((await scores('pnorm p=1', 'apple & pear & plum'))['1 1'], 0.667);
    assert.equal((await scores('pnorm p=1', '(apple & pear) & plum'))['1 1'], 0.5);
  });
});
