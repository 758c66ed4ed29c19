import assert from 'node:assert/strict';
import { renameSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { Corpus, inlineBuilder } from '../support/corpus.mjs';
import { documents } from '../support/naive/documents.mjs';
import { queries, textOf } from '../support/naive/queries.mjs';
import { recordOf } from '../support/ranking/records.mjs';
import { rowsOf } from '../support/ranking/naive-scorer.mjs';
import { seeded } from '../support/seeded.mjs';

const path = fc.constantFrom('a.jsonl', 'b.jsonl', 'c.jsonl', 'd/e.jsonl', 'd/f.jsonl');
const change = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ write: path, records: fc.array(documents({ withLineBreaks: false }), { maxLength: 6, size: 'max' }) }),
  },
  { weight: 1, arbitrary: fc.record({ remove: fc.oneof(path, fc.constant('d')) }) },
  { weight: 1, arbitrary: fc.record({ from: path, to: path }) },
);
const step = fc.record({
  changes: fc.array(change, { maxLength: 3 }), upkeep: fc.constantFrom('update', 'update', 'reopen', 'tidy'), query: queries(2),
});

function apply({ write, records, remove, from, to }, corpus, files) {
  if (write) {
    corpus.write({ [write]: records.map(recordOf) });
    files.set(write, records);
  } else if (remove) {
    rmSync(corpus.at(remove), { recursive: true, force: true });
    for (const name of files.keys()) if (name === remove || name.startsWith(`${remove}/`)) files.delete(name);
  } else if (files.has(from) && from !== to) {
    corpus.write({ [to]: '' });
    renameSync(corpus.at(from), corpus.at(to));
    files.set(to, files.get(from)).delete(from);
  }
}

async function assertSameAsNaive(opened, files, query) {
  const all = [...files].flatMap(([name, records]) => records.map((record, index) => ({ ...record, id: `${name}#r${index}` })));
  const expected = rowsOf(query, all).map(({ document, score }) => [document.id, score.toFixed(8)]);
  const { total, hits } = await opened.page(textOf(query));
  assert.deepEqual(new Map(hits.map(({ id, score }) => [id, score.toFixed(8)])), new Map(expected), textOf(query));
  assert.equal(total, expected.length);
  assert.deepEqual((await opened.page(textOf(query), { offset: 1, limit: 2 })).hits, hits.slice(1, 3));
}

describe('a changing corpus against a naive evaluator', () => {
  it('has the same hits and scores after every update', async () => {
    const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 10 }), async (steps) => {
      const [corpus, files] = [new Corpus(), new Map()];
      const open = () => corpus.open({ builder: inlineBuilder({ mostSlots: 100 }) });
      try {
        let opened = await open();
        for (const { changes, upkeep, query } of steps) {
          for (const one of changes) apply(one, corpus, files);
          if (upkeep === 'reopen') opened = await open();
          else await opened.backend.update();
          if (upkeep === 'tidy') await opened.backend.tidy();
          // The first query comes back each time, so that what is remembered of it must stay true.
          for (const asked of [query, steps[0].query]) await assertSameAsNaive(opened, files, asked);
        }
      } finally {
        await corpus.remove();
      }
    });
    await fc.assert(property, seeded(30));
  });
});
