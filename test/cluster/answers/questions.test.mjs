import assert from 'node:assert/strict';
import { renameSync } from 'node:fs';
import { ANSWERS } from '../../../server/src/corpus/answers/all.ts';
import { descriptorXml } from '../../support/mesh.mjs';
import { queryOf as q, requestOf, useBoth } from './both.mjs';
import { FILES } from './documents.mjs';

const [TEAGUE, BROKEN] = ['opinions/marlow-v-teague.txt', 'notes/broken.txt'];
const SOME = [TEAGUE, 'studies/studies.jsonl#S02', 'exports/fevers.nbib#1', BROKEN];
const ALL = { kind: 'everything', range: { start: 0, end: 0 }, files: undefined };
const TERMS = ['"price list"', 'rebate*', 'host /s liab!', 'ferryman', 'zzz'].map(q);
const MARKED = { relevant: [TEAGUE, 'gone.txt'], irrelevant: ['patents/xx1003105-beehive-scale.md'] };
const FILTERS = [
  { years: [1990, 2019] },
  { years: 'undated' },
  { ids: SOME },
  { query: q('guest % insurance') },
  { values: [{ field: 'language', anyOf: ['English'] }, { field: 'heading', anyOf: ['Adult', 'Child'] }] },
];

/** By question. Each request must have an answer with something in it. */
const REQUESTS = {
  ids: [{ query: q('(host /9 guest) /9 liab!') }, ...FILTERS.map((filter) => ({ query: ALL, filter }))],
  years: [{ query: q('host migraine') }, { query: ALL, filter: FILTERS[0] }],
  fieldsHeld: [{ query: q('coolant') }, { ids: SOME }],
  values: ['court', 'author', 'custodian', 'heading'].flatMap((field) =>
    ['', 'R'].map((containing) => ({ query: ALL, field, containing, limit: 5 }))),
  termCounts: [{ query: q('host'), filter: FILTERS[1], terms: ['guest', '"social host"', 'liab!', 'da(aft 1990)'].map(q), ids: SOME }],
  reading: [
    { id: TEAGUE, query: q('host /s liab!'), concepts: [q('host'), q('liab!')] },
    { id: BROKEN, query: q('x'), concepts: [q('ferryman')] },
  ],
  evidence: [{ id: TEAGUE, clauses: ['host /1 wine', 'host /s liab!', 'zzz'].map(q), concepts: [q('host')] }],
  records: [{ ids: SOME, fields: [['title', 40], ['heading', 100], ['date', 20], ['text', 200]] }],
  named: [
    ...[TEAGUE, 'S02', 'rates.html', 'Rates', 'teague', 'CAFE'].map((name) => ({ name, query: q('host'), limit: 20 })),
    { name: '10.5555/sample.2019.001', identifiers: q('doi("10.5555/sample.2019.001")'), query: q('migraine'), limit: 20 },
  ],
  wordsStarting: [{ prefix: 'intox', inAnyField: false, limit: 20 }, { prefix: 'alderm', inAnyField: true, limit: 20 }],
  valuesStarting: [
    { query: undefined, fields: ['source'], prefixes: ['jour'], limit: 9 },
    { query: q('co(sup*)'), fields: ['court'], prefixes: ['sup'], limit: 9 },
  ],
  unwrittenWords: [{ words: ['intoxicated', 'wellmeaning', 'zzz'] }],
  typicalTerms: [{ query: q('"dram shop"'), limit: 15 }],
  scores: ['host guest', '@rank pnorm\nhost & guest', '@rank bm25 feedback=on\nhost'].map(
    (text) => ({ ...requestOf(text), marked: MARKED, ids: SOME }),
  ),
  feedbackTerms: [{ ...requestOf('host'), limit: 10 }, { ...requestOf('host'), marked: MARKED, limit: 10 }],
  whereabouts: [
    { known: [...SOME, 'gone.txt'].map((id) => ({ id })) },
    { known: [{ id: 'old.nbib#3', title: 'Study', fingerprint: 'other' }] },
  ],
  suggestHeadings: [
    { start: 'mig', withMesh: false, limit: 10 }, { start: 'wick', withMesh: true, limit: 10 },
    { start: '', withMesh: true, limit: 10 },
  ],
  describeHeading: [{ name: 'Fevers' }],
  checkHeadings: [{ names: ['Humans', 'Wick Sickness', 'Lantern Fevr', 'Adult'] }],
  matching: [{ queries: TERMS, ids: [...SOME, 'gone.txt'] }],
  idsLike: [{ names: ['BROKEN.pdf', 's02', '010'] }],
  matches: [{ query: q('ferryman migraine') }],
  tally: [
    ...[undefined, 'custodian', 'folder'].map((by) => ({ terms: TERMS, scope: ALL, by, without: 'notes/cafe 9.txt' })),
    {
      terms: TERMS,
      scope: ALL,
      by: 'custodian',
      copies: [[BROKEN, 'notes/copy of broken.txt'], ['production/load.dat#A3', 'production/load.dat#D1']],
    },
    { terms: 'the ferryman was intoxicated and quite well meaning ferry! qui!'.split(' ').map((word) => q(`"${word}"`)), scope: ALL },
  ],
  fingerprint: [{ query: ALL }, { query: q('migraine') }],
  particulars: [{}],
};

/** These lists come in no order. */
const UNORDERED = {
  ids: ['ids'], idsLike: ['ids'], matches: ['matches', 'fingerprints'], particulars: ['documents'], named: ['named'],
  wordsStarting: ['words'],
};
const sorted = (items) => items.toSorted((a, b) => ((a.id ?? a) < (b.id ?? b) ? -1 : 1));
const isFilled = (value) => (typeof value === 'object' && value !== null ? Object.values(value).some(isFilled) : Boolean(value));

describe('a cluster answers as the embedded index does', function () {
  this.timeout(60_000);
  const both = useBoth(FILES, { mesh: 'desc.xml' }, { 'desc.xml': descriptorXml() });

  for (const name of Object.keys(ANSWERS)) {
    it(name, async () => {
      for (const [index, request] of REQUESTS[name].entries()) {
        const answer = await both.agree(async (backend) => {
          const { documents, ...answer } = await backend.ask(name, request);
          if (Array.isArray(documents)) answer.documents = documents;
          for (const key of UNORDERED[name] ?? []) answer[key] = sorted(answer[key]);
          return name === 'matching' ? { found: answer.found.map(sorted) } : answer;
        });
        assert.ok(isFilled({ ...answer, complete: 0, skipped: 0 }), `request ${index} finds nothing`);
      }
    });
  }

  it('with the same caveats, former headings and web-style widening', async () => {
    const { counts } = await both.agree((backend) => backend.count([
      'co(supreme) & da(aft 1990)',
      '@corpus nowhere/**\nhost',
      '@dialect ovid\nexp Fevers/',
      '@dialect ovid\n*Lantern Fever/th',
      '@dialect pubmed\nmigraine[tw] AND "randomized controlled trial"[pt]',
      '@dialect web\nzeppelin',
      '@dialect web\nferrymen intoxicatd',
    ].map(q)));
    assert.deepEqual([2, 3, 5, 6].map((line) => counts[line].count), [4, 1, 2, 2]);
    assert.ok(counts.every(({ caveats }) => caveats.length > 0));
  });

  it('in its inventory', async () => {
    const { problems } = await both.agree((backend) => backend.inventory());
    assert.deepEqual(problems.map(({ path }) => path), ['notes/unreadable.json']);
  });

  it('for a document that has gone', async () => {
    await assert.rejects(both.cluster.ask('reading', { id: 'gone.txt', query: ALL, concepts: [] }), /gone.txt has changed or gone/);
    await assert.rejects(both.cluster.locate('gone.txt'), /gone.txt has changed or gone/);
  });

  it('opens the file where it is at hand and unchanged, and otherwise its own copy', async () => {
    const place = {
      value: (await both.cluster.locate(BROKEN)).document.values.findIndex(({ field }) => field === 'text'), start: 4, end: 12,
    };
    both.colleague.write(BROKEN, FILES[BROKEN]);
    assert.deepEqual(await both.cluster.locate(BROKEN, place), {
      ...(await both.embedded.locate(BROKEN, place)), file: both.colleague.path(BROKEN),
    });
    both.colleague.write(BROKEN, FILES[BROKEN].toUpperCase());
    assert.equal((await both.cluster.locate(BROKEN, place)).document.values[place.value].text, FILES[BROKEN]);
  });

  it('after a file has moved', async () => {
    const { found: known } = await both.ask('whereabouts', { known: [{ id: TEAGUE }] });
    await both.change((corpus) => renameSync(corpus.at(TEAGUE), corpus.at('notes/moved.txt')));
    assert.equal((await both.ask('whereabouts', { known })).found[0].id, 'notes/moved.txt');
  });
});
