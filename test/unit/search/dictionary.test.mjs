import assert from 'node:assert/strict';
import { useCorpora } from '../../support/corpus.mjs';

describe('the dictionary', () => {
  const corpusOf = useCorpora();

  it('finds each of many words that mix two alphabets', async () => {
    const words = [...'бгджлпф'].flatMap((first) => [...'bdfhkmrtwz'].map((second) => first + second));
    const { ids } = await corpusOf({ 'a.jsonl': words.map((text) => ({ id: text, text })) }).open();
    for (const word of words) assert.deepEqual(await ids(word), [`a.jsonl#${word}`]);
  });
});
