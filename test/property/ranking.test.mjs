import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Corpus, inlineBuilder } from '../support/corpus.mjs';
import { documents } from '../support/naive/documents.mjs';
import { queries, textOf } from '../support/naive/queries.mjs';
import { recordOf } from '../support/ranking/records.mjs';
import { rowsOf } from '../support/ranking/naive-scorer.mjs';
import { seeded } from '../support/seeded.mjs';

const oneOf = fc.constantFrom;
const alpha = oneOf('auto', 'auto', 0.5, 4);
const PARAMETERS = {
  bm25: { k1: oneOf(1.2, 0, 3), b: oneOf(0.75, 0, 1) },
  cosine: { tf: oneOf('log', 'raw', 'binary'), idf: oneOf('smooth', 'plain', 'none') },
  pnorm: { p: oneOf(1, 2, 2.5, 9, Infinity), alpha },
  fuzzy: { alpha },
  bim: {},
  lm: { mu: oneOf(1000, 5, 0) },
  belief: {},
};
const unit = oneOf('document', 'document', 'paragraph');
const partial = oneOf('off', 'on');
const rankings = (model) => fc.record({ model: oneOf(model), partial, ...(PARAMETERS[model] && { ...PARAMETERS[model], unit }) });

const weighted = fc.record({ kind: oneOf('weight'), weight: oneOf(0.5, 3), operand: queries(1) });
const asked = fc.oneof(queries(3), fc.record({
  kind: oneOf('and', 'or', 'except'), operands: fc.array(fc.oneof(weighted, queries(2)), { minLength: 2, maxLength: 3 }),
}));
const written = (query) => {
  if (query.kind === 'weight') return `(${textOf(query.operand)})^${query.weight}`;
  return query.operands?.some(({ kind }) => kind === 'weight')
    ? query.operands.map((part) => `(${written(part)})`).join({ and: ' & ', or: ' OR ', except: ' % ' }[query.kind])
    : textOf(query);
};
const directive = ({ model, ...parameters }) => `@rank ${model} ${Object.entries(parameters).map((pair) => pair.join('=')).join(' ')}`;

/** One value, so that its paragraphs have the same numbers in the record. */
const simple = documents({ withLineBreaks: false }).map(({ values, year }) => ({ values: values.slice(0, 1), year }));
const corpora = (unitsAreParagraphs) =>
  fc.array(unitsAreParagraphs ? simple : documents({ withLineBreaks: false }), { minLength: 3, maxLength: 14, size: 'max' });

/** In several segments, with the first two documents deleted. */
async function withIndex(all, check) {
  const records = all.map(recordOf);
  const corpus = new Corpus({ 'gone.jsonl': records.slice(0, 2), 'kept.jsonl': records.slice(2) });
  try {
    const opened = await corpus.open({ builder: inlineBuilder({ mostSlots: 150 }) });
    corpus.write({ 'gone.jsonl': '' });
    await opened.backend.update();
    await check(opened, all.map((document, index) => ({ ...document, id: `kept.jsonl#r${index}` })).slice(2));
  } finally {
    await corpus.remove();
  }
}

function assertAddsUp({ kind, value, parts }) {
  if (kind === 'sum' || kind === 'feedback') assert.equal(parts.reduce((sum, part) => sum + part.value, 0), value);
  parts.forEach(assertAddsUp);
}

async function assertSameAsNaive({ page }, live, query, ranking) {
  const text = `${directive(ranking)}\n${written(query)}`;
  const relevant = live.filter((_, index) => index % 3 === 1);
  const expected = rowsOf(query, live, ranking, relevant);
  const { total, listed, hits } = await page(text, { parts: true, marked: { relevant: relevant.map(({ id }) => id), irrelevant: [] } });
  const scoresIn = (id) => hits.filter((hit) => hit.id === id).map(({ score }) => score);
  assert.equal(listed, expected.length, text);
  assert.equal(total, new Set(expected.filter((row) => !row.partial).map(({ document }) => document)).size, text);
  for (const { document: { id, values }, paragraph, score, partial: isPartial } of expected) {
    const isClose = (found) => Math.abs(found - score) <= 1e-9 * Math.max(1, Math.abs(score));
    const hit = hits.find((found) => found.id === id && (values.length > 1 ? isClose(found.score) : found.paragraph === paragraph));
    assert.ok(hit && isClose(hit.score), `${text}\n${id} should score ${score}, not ${scoresIn(id)}`);
    assert.deepEqual([hit.partial, hit.lacks?.length > 0], [isPartial, isPartial], text);
  }
  for (const { score, parts } of hits) {
    assert.equal(parts.value, score);
    assertAddsUp(parts);
  }
}

describe('ranking against a naive scorer', () => {
  for (const model of [...Object.keys(PARAMETERS), 'date', 'none']) {
    it(`gives the same rows and scores with ${model}`, async () => {
      const searches = fc.array(fc.tuple(asked, rankings(model)), { minLength: 8, maxLength: 8 });
      const property = fc.asyncProperty(fc.boolean().chain(corpora), searches, (all, batch) =>
        withIndex(all, async (opened, live) => {
          for (const [query, ranking] of batch) await assertSameAsNaive(opened, live, query, ranking);
        }),
      );
      await fc.assert(property, seeded(PARAMETERS[model] ? 8 : 2));
    });
  }

  it('gives the same page of the whole list, however little of it is asked for', async () => {
    const ranking = fc.record({
      model: oneOf(...Object.keys(PARAMETERS)), unit, partial: oneOf('off', 'on', 'fill'), feedback: oneOf('off', 'auto'),
    });
    const paging = fc.record({
      order: oneOf('score', 'score', 'newest', 'oldest', 'title', 'id'), offset: fc.nat(3), limit: fc.integer({ min: 1, max: 3 }),
    });
    const property = fc.asyncProperty(corpora(false), fc.array(
      fc.tuple(asked, ranking, paging), { minLength: 15, maxLength: 15 },
    ), (all, batch) =>
      withIndex(all, async ({ page }) => {
        for (const [query, chosen, { order, offset, limit }] of batch) {
          const text = `${directive(chosen)}\n${written(query)}`;
          const { hits } = await page(text, { order });
          assert.deepEqual((await page(text, { order, offset, limit })).hits, hits.slice(offset, offset + limit), text);
        }
      }),
    );
    await fc.assert(property, seeded(12));
  });

  it('gives the same start of a long list with many ties', async () => {
    const lengths = fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { minLength: 150, maxLength: 150 });
    const property = fc.asyncProperty(lengths, async (pairs) => {
      const all = pairs.map(
        ([apples, pears]) => ({ values: [{ field: 'text', text: `${'apple '.repeat(apples)}${'pear '.repeat(pears)}tree` }] }),
      );
      await withIndex(all, async ({ page }) => {
        const { hits } = await page('apple pear');
        for (const limit of [1, 10, 20, 21, 50]) assert.deepEqual((await page('apple pear', { limit })).hits, hits.slice(0, limit));
      });
    });
    await fc.assert(property, seeded(3));
  });
});
