import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readQueryFile } from '../../server/src/syntax/query-file.ts';
import { translate } from '../../server/src/translation/translate.ts';
import { WRITERS } from '../../server/src/translation/writers.ts';
import { Corpus } from '../support/corpus.mjs';
import { documents } from '../support/naive/documents.mjs';
import { queries, textOf } from '../support/naive/queries.mjs';
import { seeded } from '../support/seeded.mjs';
import { RECORDS, SAMPLES } from '../support/translation/samples.mjs';

const DIALECTS = Object.keys(SAMPLES);
const sample = (arbitrary, count) => fc.sample(arbitrary, seeded(count));

/** Two lines, and two that use them with and without NOT. */
const strategies = fc.tuple(
  queries(2),
  queries(1),
  fc.constantFrom('#1 % #2', '#2 & (bee % #1)', '#1 OR #2'),
  fc.constantFrom('dog % #3', '#3 & #1', '#2 % #3'),
)
  .map(([first, second, ...uses]) => [textOf(first), textOf(second), ...uses].map((line, i) => `#${i + 1} ${line}`).join('\n'))
  .filter((text) => readQueryFile(text).statements.every(({ runnable }) => runnable));

describe('Translation between every pair of dialects', () => {
  let corpus, backend, fields;
  const seen = { same: 0, broader: 0, unpromised: 0 };

  before(async () => {
    const random = fc.sample(documents({ withLineBreaks: false }), { seed: 1, numRuns: 120 }).map(({ values, year }, id) =>
      ({ id, date: year, ...Object.fromEntries(values.map(({ field, text }) => [field, text])) }));
    corpus = new Corpus({ 'random.jsonl': random, ...RECORDS });
    ({ backend, status: { fields } } = await corpus.open());
  });
  after(() => corpus.remove());

  const idsOf = async (query) => (await backend.ask('ids', { query })).ids;

  function read(text, dialect, strict) {
    const { statements, problems } = readQueryFile(text, { dialect, strict });
    assert.deepEqual(
      problems.filter(({ severity }) => severity === 'error').map(({ message }) => message),
      [],
      `${dialect}: ${text.slice(0, 2000)}`,
    );
    return statements;
  }

  /** A line answers for its own changes and, if it refers to other lines, for theirs. */
  async function check(text, from, targets) {
    const statements = read(text, from, false);
    const expected = await Promise.all(statements.map(({ tree }) => idsOf(tree)));
    for (const to of targets) {
      const translation = translate(text, statements, { to, fields });
      const back = read(translation.text, to, true);
      assert.equal(back.length, translation.lines.length, translation.text);
      for (const [index, { source }] of translation.lines.entries()) {
        if (!source) continue;
        const changes = translation.changes.filter(({ line }) =>
          line === source.number || (line < source.number && /"reference"/.test(JSON.stringify(source.tree))));
        // Only these two fields that a target may lack hold any word of a query, so the lack of another excuses no loss.
        const isIdle = ({ message }) =>
          /cannot search the words of.*only there is lost/.test(message) && !(/trial/.test(text) ? /source|type/ : /source/).test(message);
        const effects = new Set(changes.map((change) => (isIdle(change) ? 'broader' : change.effect)));
        if (effects.has('narrower') || effects.has('different')) {
          seen.unpromised++;
          continue;
        }
        const [wanted, found] = [expected[statements.indexOf(source)], await idsOf(back[index].tree)];
        const story =
          `Line ${source.number} of\n${from}: ${text.slice(0, 900)}\n${to}: ${translation.text.slice(0, 900)}\n${changes.map(({ message }) => message).join('\n')}`;
        assert.deepEqual(wanted.filter((id) => !found.includes(id)), [], `Documents are lost. ${story}`);
        if (!effects.has('broader')) assert.equal(found.length, wanted.length, `Documents are gained unannounced. ${story}`);
        seen[effects.has('broader') ? 'broader' : 'same'] += Number(wanted.length > 0);
      }
    }
  }

  it('covers every dialect that can be written and read', () =>
    assert.deepEqual([...WRITERS.keys()].slice(0, -2).sort(), DIALECTS.toSorted()));

  for (const [index, from] of DIALECTS.entries()) {
    it(`from ${from} finds the same documents, or loses none where it says broader`, async () => {
      const before = { ...seen };
      for (const text of SAMPLES[from]) await check(text, from, DIALECTS);
      // A random strategy is first written in the source's dialect. What is long there is left to the terms syntax, for speed.
      const random = sample(strategies, 28).filter((_, i) => i % (from === 'terms' ? 4 : DIALECTS.length) === index);
      for (const text of random) {
        const own = from === 'terms' ? text : translate(text, read(text, 'terms'), { to: from }).text;
        if (own.length < 1000) await check(own, from, DIALECTS);
      }
      const [same, broader, unpromised] = Object.keys(seen).map((key) => seen[key] - before[key]);
      assert.ok(same > 0 && broader > 0 && same + broader > unpromised, `Too little was compared: ${[same, broader, unpromised]}.`);
    });
  }
});
