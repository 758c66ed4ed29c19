import assert from 'node:assert/strict';
import { MODELS } from '../../../server/src/query/ranking.ts';
import { queryOf as q, useBoth } from './both.mjs';
import { FILES } from './documents.mjs';

const SHOWN = { passages: true, parts: true, limit: 8 };
const [RELEVANT, IRRELEVANT] = [['opinions/marlow-v-teague.txt', 'opinions/wexley-v-corvane.md'], ['patents/xx1003105-beehive-scale.md']];

describe('a cluster lists results as the embedded index does', function () {
  this.timeout(60_000);
  const both = useBoth(FILES);
  /** The cluster's own scores, and then a later page with all that is shown of it. */
  const agree = async (text, more) => {
    const page = await both.page(text, more);
    assert.ok(page.hits.length > 1, `${text} lists too little`);
    await both.page(text, { ...SHOWN, offset: 1, ...more });
    return page;
  };

  for (const model of Object.keys(MODELS)) it(`by ${model}`, () => agree(`@rank ${model}\n(host guest^2 "dram shop") & liab! % beehive`));

  it('with other parameters, fields, capitals and a re-check', async () => {
    for (const text of [
      '@rank bm25 k1=0\nhost guest', '@rank bm25 k1=3 b=0.2\nhost guest', 'ti(cool!) clm(valve)', 'caps(court) intoxicated',
      '(host /20 guest) /20 liab!',
    ]) {
      await agree(text);
    }
  });

  it('for subject headings', () => agree('@dialect ovid\nLantern Fever/ or Humans/ or Adult/'));

  it('for more terms than the cluster can score at once', async () => {
    const words = FILES['opinions/marlow-v-teague.txt'].toString().toLowerCase().match(/[a-z]{3,} [a-z]{3,}/g).slice(0, 150);
    await agree(words.map((pair) => `"${pair}"`).join(' '));
  });

  it('with important terms', async () => {
    const { hits: [plain] } = await agree('host guest "dram shop"');
    const { hits: [boosted] } = await agree('@important guest, dram shop\n@rank bm25 factor=3\nhost guest "dram shop"');
    assert.ok(boosted.score >= plain.score + 3);
  });

  it('in each order, with equal scores by their ids', async () => {
    for (const order of ['score', 'newest', 'oldest', 'title', 'id']) {
      for (const model of ['bm25', 'pnorm']) await agree(`@rank ${model}\nferryman study host`, { order });
    }
  });

  it('narrowed by a filter, with coloured concepts', async () => {
    await agree('host guest', { filter: { query: q('wine beer'), years: [1980, 2030] }, concepts: [q('host'), q('guest')] });
  });

  it('with near misses', async () => {
    for (const rank of ['bm25 partial=on', 'pnorm partial=on', 'bm25 partial=fill', 'lm partial=fill', 'date partial=fill']) {
      const { total, listed } = await agree(`@rank ${rank}\nhost & wine & insurance & guest % beehive`);
      assert.ok(listed > total);
    }
  });

  it('with feedback', async () => {
    for (const [rank, relevant] of [
      ['bm25 feedback=on', RELEVANT], ['bm25 feedback=on', []], ['bm25 feedback=auto partial=on', []],
      ['bim feedback=on', RELEVANT], ['lm feedback=cautious', []],
    ]) {
      assert.ok((await agree(`@rank ${rank}\nhost`, { marked: { relevant, irrelevant: IRRELEVANT } })).feedback.terms.length > 0);
    }
  });

  it('by paragraphs', () => agree('@rank bm25 unit=paragraph\nhost /s liab!'));

  it('for a question and a web-style search', async () => {
    await agree('@dialect natural\nDoes exercise prevent migraine?');
    await agree('@dialect web\nzeppelin');
  });
});
