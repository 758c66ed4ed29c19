import assert from 'node:assert/strict';
import fc from 'fast-check';
import { labelsOf } from '../../server/src/formats/labels/labels.ts';
import { bitsOf, membersOf } from '../../server/src/index/bits.ts';
import { Segment } from '../../server/src/index/segment.ts';
import { SegmentWriter } from '../../server/src/index/segment-writer.ts';
import { isSearchedByDefault } from '../../server/src/query/fields.ts';
import { highlightsOf } from '../../server/src/search/highlights.ts';
import { PastLimit } from '../../server/src/search/in-parts.ts';
import { Matcher } from '../../server/src/search/matcher.ts';
import { Planner } from '../../server/src/search/planner.ts';
import { SegmentView } from '../../server/src/search/segment-view.ts';
import { Work } from '../../server/src/search/work.ts';
import { databaseQueries, modelOf } from '../support/naive/database-queries.mjs';
import { documentOf, documents, records, WORDS } from '../support/naive/documents.mjs';
import { reasonsFor } from '../support/naive/evaluator.mjs';
import { node, positional, queries, seldom } from '../support/naive/queries.mjs';
import { seeded } from '../support/seeded.mjs';

const EMPTY_PAGES = { values: [{
  field: 'text',
  text: 'Filler?\n\n'.repeat(300),
  paragraphStarts: Array.from({ length: 300 }, (_, line) => line * 9),
  slots: [],
  readings: [],
}] };

function matcherOf(corpus, limits) {
  const writer = new SegmentWriter(isSearchedByDefault, 0);
  for (const document of corpus.map(documentOf)) writer.add(document, 0, false, labelsOf(document));
  return new Matcher(
    new SegmentView(new Segment(writer.finish()), ['file'], bitsOf(corpus.length, corpus.keys())), new Work(undefined, limits),
  );
}

const planOf = (query) => new Planner().plan(modelOf(query));
const matching = (query, corpus) => [...corpus.keys()].filter((number) => reasonsFor(query, corpus[number]));
const several = (item, count) => fc.array(item, { minLength: 1, maxLength: count, size: 'max' });

function findsWhatTheDefinitionDoes(corpus, batch, limits) {
  const matcher = matcherOf(corpus, limits);
  for (const query of batch) {
    try {
      assert.deepEqual([...membersOf(matcher.documents(planOf(query)))], matching(query, corpus), JSON.stringify(query));
    } catch (error) {
      if (!limits || !(error instanceof PastLimit)) throw error;
    }
  }
}

function highlightsWhatTheDefinitionDoes(corpus, batch) {
  const matcher = matcherOf(corpus);
  for (const query of batch) {
    const plan = planOf(query);
    for (const [number, highlights] of highlightsOf(matcher, plan, matcher.documents(plan))) {
      const firstSlots = corpus[number].values.reduce((firsts, { slots }) => [...firsts, firsts.at(-1) + slots.length + 1], [0]);
      const found = highlights.map(({ start, end }) => {
        const value = firstSlots.findLastIndex((first) => first <= start);
        return `${value}:${start - firstSlots[value]}-${end - firstSlots[value]}`;
      });
      assert.deepEqual(new Set(found), new Set(reasonsFor(query, corpus[number])), JSON.stringify(query));
    }
  }
}

const rareWords = fc.tuple(
  several(fc.oneof(documents({ mostFiller: 80 }), documents({ mostFiller: 3 })), 12), fc.array(fc.nat(12), { minLength: 4 }),
).map(([found, places]) => {
  for (const place of places) found.splice(place, 0, EMPTY_PAGES);
  return found;
});

const word = fc.constantFrom(...WORDS, '#cat');
const single = node('term', { words: fc.tuple(word) });
const wordsApart = fc.record({ unit: fc.constant('word'), distance: fc.integer({ min: 1, max: 9 }) });
const twoWords = fc.oneof(
  node('term', { words: fc.tuple(word, word) }),
  node('near', { connector: wordsApart, ordered: seldom, negated: fc.constant(false), left: single, right: single }),
);

describe('the index against a naive evaluator', () => {
  it('finds the same documents', () => {
    fc.assert(fc.property(several(documents(), 40), several(queries(3), 20), findsWhatTheDefinitionDoes), seeded(40));
  });

  it('finds the same documents for deeply nested proximity', () => {
    fc.assert(fc.property(several(documents(), 30), several(positional(5), 20), findsWhatTheDefinitionDoes), seeded(40));
  });

  it('finds the same documents where words are rare, and most of each list is skipped', () => {
    fc.assert(fc.property(rareWords, several(positional(3), 30), findsWhatTheDefinitionDoes), seeded(25));
  });

  it('finds the same documents for two common words', () => {
    const corpus = fc.boolean()
      .chain((withLineBreaks) => fc.array(documents({ withLineBreaks, mostFiller: 2 }), { minLength: 25, maxLength: 40 }));
    fc.assert(fc.property(corpus, several(twoWords, 40), findsWhatTheDefinitionDoes), seeded(12));
  });

  it('finds the same documents when the bound on work splits the search', () => {
    fc.assert(
      fc.property(several(documents(), 40), several(positional(3), 20), fc.constant({ pairs: 150, spans: 60 }), findsWhatTheDefinitionDoes),
      seeded(20),
    );
  });

  it('highlights the same occurrences', () => {
    fc.assert(fc.property(several(documents(), 15), several(queries(2), 20), highlightsWhatTheDefinitionDoes), seeded(40));
  });

  describe('for what only the databases can say', () => {
    it('finds the same documents', () => {
      fc.assert(fc.property(several(records(), 30), several(databaseQueries, 30), findsWhatTheDefinitionDoes), seeded(40));
    });

    it('finds the same documents where words are rare', () => {
      fc.assert(fc.property(rareWords, several(databaseQueries, 30), findsWhatTheDefinitionDoes), seeded(15));
    });

    it('highlights the same occurrences', () => {
      fc.assert(fc.property(several(records(), 15), several(databaseQueries, 20), highlightsWhatTheDefinitionDoes), seeded(30));
    });
  });
});
