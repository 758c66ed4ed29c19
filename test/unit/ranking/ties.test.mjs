import assert from 'node:assert/strict';
import { useCorpora } from '../../support/corpus.mjs';

describe('equal scores', () => {
  const corpusOf = useCorpora();

  it('go by id on a short page too, in whatever order the documents were read', async () => {
    const records = Array.from({ length: 60 }, (_, place) => ({ id: 60 - place, title: 'A lease' }));
    const { page } = await corpusOf({ 'a.jsonl': records }).open();
    for (const limit of [1, 3, 25]) {
      const expected = Array.from({ length: limit }, (_, place) => `a.jsonl#${place + 1}`);
      assert.deepEqual((await page('lease', { limit })).hits.map(({ id }) => id), expected);
    }
  });
});
