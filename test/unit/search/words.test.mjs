import assert from 'node:assert/strict';
import { useCorpora } from '../../support/corpus.mjs';
import { CASES } from '../../support/word-cases.mjs';

describe('words', () => {
  const corpusOf = useCorpora();

  for (const [topic, cases] of Object.entries(CASES)) {
    it(topic, async () => {
      for (const [query, ...texts] of cases) {
        const { ids } = await corpusOf(Object.fromEntries(texts.map((text, index) => [`${index}.txt`, text.slice(1)]))).open();
        assert.deepEqual((await ids(query)).map((id) => texts[parseInt(id)]), texts.filter((text) => text[0] === '+'), query);
      }
    });
  }

  it('never cuts an expansion short', async () => {
    const records = Array.from({ length: 3000 }, (_, id) => ({ id, text: `zq${id.toString(36)}ation` }));
    const { page } = await corpusOf({ 'many.jsonl': records }).open();
    for (const query of ['zq!', '!ation', 'z*n']) assert.equal((await page(query)).total, 3000, query);
  });
});
