import assert from 'node:assert/strict';
import { Tokenizer } from '../../../server/src/text/tokenizer.ts';

describe('the tokenizer', () => {
  it('tells apart words of any length that differ in one letter', () => {
    const words = [];
    for (let length = 1; length <= 20; length++) {
      for (let place = 0; place < length; place++) {
        for (const letter of 'abqz') words.push('a'.repeat(place) + letter + 'a'.repeat(length - place - 1));
      }
    }
    const tokenizer = new Tokenizer(() => true, 0);
    const { entries } = tokenizer.tokenize([{ field: 'text', text: `${words.join(' ')} ${words.join(' ').toUpperCase()}` }]);
    assert.deepEqual([...entries.subarray(0, words.length * 2)].map((entry) => tokenizer.vocabulary.wordOf(entry)), [...words, ...words]);
  });
});
