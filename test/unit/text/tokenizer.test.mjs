import assert from 'node:assert/strict';
import { Tokenizer } from '../../../server/src/text/tokenizer.ts';
import { GLUED } from '../../../server/src/text/tokens.ts';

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

  it('joins a word that is broken at a line end, but not across the start of a paragraph', () => {
    const isJoined = (paragraphStarts) => {
      const value = { field: 'text', text: 'non-\nparty', layout: { paragraphStarts, asides: [] } };
      return Boolean(new Tokenizer(() => true, 0).tokenize([value]).flags[1] & GLUED);
    };
    assert.deepEqual([isJoined([0]), isJoined([0, 5])], [true, false]);
  });
});
