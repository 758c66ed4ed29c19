import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sortKeyOf } from '../../../server/src/opensearch/sort-key.ts';
import { seeded } from '../../support/seeded.mjs';

describe('the keys that a cluster sorts by', () => {
  it('put texts in the order of the embedded index', () => {
    const { compare } = new Intl.Collator('en', { numeric: true });
    const text = fc.string({ unit: fc.constantFrom(...'aAbBeEéÉzZ0129 _-./#!(&+~'), maxLength: 5 });
    fc.assert(fc.property(text, text, text, (start, ...ends) => {
      const [a, b] = ends.map((end) => start + end);
      assert.equal(Buffer.compare(Buffer.from(sortKeyOf(a)), Buffer.from(sortKeyOf(b))), compare(a, b));
    }), seeded(3000));
  });
});
