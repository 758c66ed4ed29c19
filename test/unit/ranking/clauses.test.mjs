import assert from 'node:assert/strict';
import { Corpus, parse } from '../../support/corpus.mjs';

const MODELS = ['bm25', 'cosine', 'pnorm', 'fuzzy', 'bim', 'lm', 'belief'];
const record = (id, year, title, heading, language) => `PMID- ${id}\nDP  - ${year}\nTI  - ${title}\nLA  - ${language}\nMH  - ${heading}\n`;
const RECORDS = [
  record(1, 2001, 'Wheeze in young children', 'Asthma/therapy', 'eng'),
  record(2, 2010, 'Wheeze and cough after 12 days', 'Cough', 'ger'),
  record(3, 2020, 'Cough in children', 'Asthma', 'eng'),
  ...[4, 5, 6, 7].map((id) => record(id, 1990, 'Broken bones', 'Fractures, Bone', 'fre')),
].join('\n');

/** By kind of clause: the dialect, the search, and the records that match. */
const SEARCHES = {
  heading: ['ovid', 'asthma/ and wheeze.ti.', [1]],
  limit: ['ovid', '1 wheeze.ti.\n2 limit 1 to english language', [1]],
  'a date': ['terms', 'cough & date(aft 2015)', [3]],
  'one side but not both': ['uspto', 'wheeze XOR cough', [1, 3]],
  'a sloppy phrase': ['lucene', '"wheeze children"~2', [1]],
  'a range': ['lucene', '+wheeze +title:[aa TO az]', [2]],
  'an optional clause': ['lucene', '+wheeze cough', [1, 2]],
  'a least number': ['terms', 'min2(wheeze, cough, young)', [1, 2]],
  'only a negation': ['terms', 'NOT bones', [1, 2, 3]],
  'a word that no document holds': ['terms', 'wheeze kumquat', [1, 2]],
};

describe('ranking every kind of clause', () => {
  let corpus, page;
  const numberOf = ({ id }) => Number(id.split('#')[1]);
  before(async () => {
    corpus = new Corpus({ 'r.nbib': RECORDS });
    ({ page } = await corpus.open());
  });
  after(() => corpus.remove());

  for (const [kind, [dialect, text, matches]] of Object.entries(SEARCHES)) {
    it(`keeps the set, and explains each score, for ${kind}`, async () => {
      for (const rank of MODELS.flatMap((model) => [model, `${model} unit=paragraph feedback=auto`])) {
        const { ranking } = parse(`@rank ${rank} partial=on\nword`);
        const { total, hits } = await page(`@dialect ${dialect}\n${text}`, { ranking, parts: true, passages: true });
        assert.deepEqual(
          [total, [...new Set(hits.filter(({ partial }) => !partial).map(numberOf))].sort()], [matches.length, matches], rank,
        );
        for (const { score, parts, partial, lacks } of hits) {
          assert.ok(Number.isFinite(score) && parts.value === score && partial === lacks?.length > 0, rank);
        }
      }
    });
  }

  it('puts a document with an optional clause first', async () => {
    for (const model of ['bm25', 'cosine', 'pnorm', 'bim', 'lm', 'belief']) {
      assert.deepEqual((await page(`@rank ${model}\n@dialect lucene\n+wheeze cough`)).hits.map(numberOf), [2, 1], model);
    }
  });

  it('counts a subject heading as a term', async () => {
    const { parts } = (await page('@dialect ovid\nasthma/', { parts: true })).hits.find((hit) => numberOf(hit) === 3);
    assert.deepEqual(parts.parts.map(({ label, figures: { tf, df } }) => [label, tf, df]), [['asthma/', 1, 2]]);
  });

  it('ranks sixty lines that each refer twice to the one above', async () => {
    const lines = [
      'wheeze & children', ...Array.from({ length: 60 }, (_, line) => `(#${line + 1} cough) & (#${line + 1} young)`),
    ].join('\n');
    for (const rank of MODELS.flatMap((model) => [`${model} partial=on`, `${model} partial=fill unit=paragraph feedback=auto`])) {
      const { total, hits } = await page(`@rank ${rank}\n${lines}`, { parts: true, passages: true });
      assert.ok(total === 1 && hits.every(({ score }) => Number.isFinite(score)) && JSON.stringify(hits).length < 1e6, rank);
    }
  });
});
