import assert from 'node:assert/strict';
import fc from 'fast-check';
import { databaseQueries, modelOf } from '../support/naive/database-queries.mjs';
import { documentOf, documents, records } from '../support/naive/documents.mjs';
import { reasonsFor } from '../support/naive/evaluator.mjs';
import { connector, node, positional, queries, seldom, some, term } from '../support/naive/queries.mjs';
import { seeded } from '../support/seeded.mjs';
import { BothMatchers } from './both-matchers.mjs';

const CORPORA = {
  'dense text': [records(), 80],
  'text without broken words': [records({ withLineBreaks: false, mostFiller: 2 }), 80],
  'rare words': [documents({ mostFiller: 6 }), 50],
};

const word = node(
  'term', { words: fc.tuple(fc.constantFrom('ant', 'cat', 'dog', 'antbee', 'catdog', 'wasp', 'cat!', '!dog', '?e?', 'act~')) },
);
const conditioned = (operand) =>
  fc.oneof(
    operand,
    node('fields', { fields: fc.constant(['title', 'source']), operand }),
    node('capitals', { name: fc.constantFrom('caps', 'allcaps'), operand }),
  );
const side = fc.oneof(conditioned(term), node('or', { operands: some(term, 2) }));
const pair = (operand, negated) => node('near', { connector, ordered: seldom, negated, left: operand, right: operand });

for (const [name, [document, size]] of Object.entries(CORPORA)) {
  describe(`random queries on both back ends, in ${name}`, () => {
    const sample = (arbitrary, count) => fc.sample(arbitrary, seeded(count));
    const corpus = fc.sample(document, { ...seeded(1), numRuns: size });
    let both;
    before(async () => (both = await BothMatchers.over(corpus.map(documentOf))));
    after(() => both.close());

    async function findWhatTheDefinitionDoes(batch) {
      for (const query of batch) {
        const defined = [...corpus.keys()].filter((number) => reasonsFor(query, corpus[number])).map(String);
        assert.deepEqual(await both.agreeOn(modelOf(query), JSON.stringify(query)), defined.sort(), JSON.stringify(query));
      }
    }

    it('fetches no document for a connector between words', async () => {
      await findWhatTheDefinitionDoes(sample(pair(fc.oneof(word, node('or', { operands: some(word, 3) })), fc.constant(false)), 30));
      assert.equal(both.fetched, 0);
    });

    it('finds the same for a connector between any terms', () => findWhatTheDefinitionDoes(sample(pair(side, seldom), 40)));
    it('finds the same for any query', () => findWhatTheDefinitionDoes(sample(queries(3), 30)));
    it('finds the same for deeply nested proximity', () => findWhatTheDefinitionDoes(sample(positional(4), 30)));
    it('finds the same for what only the databases can say', () => findWhatTheDefinitionDoes(sample(databaseQueries, 40)));
  });
}
