import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { applied } from '../support/query-editor.mjs';
import { CASE_FILES, titlesOf, useServer } from '../support/results.mjs';

const BOTH = 'host & liab!';
const coloured = ({ text, marks, concepts }) => marks.map((mark, index) => `${text.slice(...mark)} ${concepts[index]}`);

describe('language server: the list of results', () => {
  const server = useServer({
    ...CASE_FILES,
    'gorse.jsonl': JSON.stringify({ title: 'Gorse', text: `Gorse on a heath. ${'And so on. '.repeat(30)}`.repeat(3) }),
    'wrapped.txt': 'The stan-\ndard of a well-\nknown baker is a high standard.',
  });
  const { ask, list } = server;

  it('sorts by date with the undated last, by title and by id', async () => {
    const inOrder = async (order) => titlesOf(await list(BOTH, { order })).join(' ');
    assert.equal(await inOrder('newest'), 'Cedar Birch Alder Damson');
    assert.equal(await inOrder('oldest'), 'Alder Birch Cedar Damson');
    assert.equal(await inOrder('title'), 'Alder Birch Cedar Damson');
    assert.deepEqual(titlesOf(await list(BOTH, { order: 'id', offset: 1, limit: 2 })), ['Birch', 'Cedar']);
  });

  it('keeps the count under a filter, and says how many hits that hides', async () => {
    const under = async (filter) => {
      const page = await list(BOTH, { filter, order: 'title' });
      return [page.total, page.hidden, page.listed, ...titlesOf(page)];
    };
    const courts = (...anyOf) => [{ field: 'court', anyOf }];
    assert.deepEqual(await under({ years: [1998, 2004] }), [4, 2, 2, 'Alder', 'Birch']);
    assert.deepEqual(await under({ years: 'undated' }), [4, 3, 1, 'Damson']);
    assert.deepEqual(await under({ values: courts('Supreme', 'Cour de Québec') }), [4, 2, 2, 'Alder', 'Damson']);
    assert.deepEqual(await under({ years: [2000, 2010], values: courts('Supreme') }), [4, 4, 0]);
  });

  it('counts each facet under the rest of the filter', async () => {
    const filter = { years: [2004, 2004], values: [{ field: 'court', anyOf: ['Appeals'] }] };
    const { years, undated, values, fields } = await ask('facets', 'host', { filter, field: 'court' });
    assert.deepEqual(
      [years, undated, values],
      [
        [
          [2004, 1],
          [2019, 1],
        ],
        0,
        [
          ['Appeals', 1],
          ['Supreme', 1],
        ],
      ],
    );
    assert.deepEqual(fields, ['court', 'path']);
    assert.deepEqual((await ask('facets', 'host', { field: 'court', containing: 'QUEBEC' })).values, [['Cour de Québec', 1]]);
  });

  it('colours each group of alternatives, through references', async () => {
    const page = await list('$drink = wine beer\nhost /s $drink % insurance', { order: 'title' });
    assert.deepEqual(page.concepts, ['host', '$drink = wine beer']);
    assert.deepEqual(
      page.hits.map(({ passages }) => coloured(passages[0])),
      [
        ['host 0', 'wine 1'],
        ['host 0', 'beer 1'],
        ['host 0', 'wine 1'],
      ],
    );
  });

  it('closes a word that a line end broke, and keeps a real hyphen', async () => {
    const [{ text, marks }] = (await list('standard')).hits[0].passages;
    assert.equal(text, 'The standard of a well-known baker is a high standard.');
    assert.deepEqual(
      marks.map((mark) => text.slice(...mark)),
      ['standard', 'standard'],
    );
  });

  it('marks the title even when three passages are better', async () => {
    const [{ passages }] = (await list('gorse & (heath moor)')).hits;
    assert.deepEqual(passages.map(({ field }) => field), ['text', 'text', 'text', 'title']);
  });

  it('counts each concept of a line that finds nothing', async () => {
    const { total, concepts, conceptCounts } = await list('host & zebra & (wine beer)');
    assert.deepEqual([total, concepts, conceptCounts], [0, ['host', 'zebra', 'wine beer'], [5, 0, 3]]);
  });

  it('lists a near miss with what it lacks, and never counts it', async () => {
    const { total, listed, hits, ranking } = await list(BOTH, { rank: 'pnorm p=inf partial=on' });
    const nearMisses = hits.filter(({ partial }) => partial).map(({ title, lacks }) => [title, lacks.map(({ label }) => label)]);
    assert.deepEqual([total, listed, nearMisses], [4, 5, [['Elm', ['liab!']]]]);
    assert.deepEqual([ranking.text, ranking.inFile, ranking.parameters.p], ['pnorm p=inf partial=on', 'bm25', 'inf']);
  });

  it('names the mistake in a ranking that is tried', async () => {
    await assert.rejects(list(BOTH, { rank: 'bm25 b=7' }), /`b` must be a number from 0 to 1/);
  });

  it('gives the marks with the hits, and the words that feedback takes from them', async () => {
    await ask('setMark', BOTH, { ids: ['cases.jsonl#a', 'cases.jsonl#d'], mark: 'relevant' });
    const { marked, hits, feedback, total } = await list(BOTH, { rank: 'bm25 feedback=on' });
    assert.deepEqual(
      [total, marked, hits.map(({ mark }) => mark)],
      [4, { relevant: 2, irrelevant: 0 }, ['relevant', 'relevant', undefined, undefined]],
    );
    assert.ok(feedback.terms.some(({ word, isInQuery }) => word === 'wine' && !isInQuery));
  });

  it('counts each term in each document, and in all the hits', async () => {
    const { terms, counts } = await ask('termTable', 'host & (wine "pours beer") % insurance', {
      ids: ['cases.jsonl#a', 'cases.jsonl#b'],
    });
    assert.deepEqual(terms.map(Object.values), [
      ['host', 0, 3],
      ['wine', 1, 2],
      ['"pours beer"', 1, 1],
    ]);
    assert.deepEqual(counts, { 'cases.jsonl#a': [2, 1, 0], 'cases.jsonl#b': [1, 0, 1] });
  });

  it('writes a ranking above a line and its comment, or over the @rank that governs it', async () => {
    const written = async (text) => {
      const edit = await ask('rankEdit', text, { rank: 'pnorm p=5 alpha=auto' });
      return applied(text, [edit]);
    };
    assert.equal(await written('wine\n// Hosts\nhost'), 'wine\n@rank pnorm p=5\n// Hosts\nhost');
    assert.equal(
      await written('@rank lm\r\nwine\r\n@rank date // why\r\nhost'),
      '@rank lm\r\nwine\r\n@rank pnorm p=5 // why\r\nhost',
    );
  });

  it('exports what a filter shows, and says so', async () => {
    const path = server.sandbox.path('filtered.ris');
    const exported = await ask('exportResults', BOTH, { format: 'ris', path, order: 'newest', filter: { years: [2000, 2020] } });
    assert.deepEqual(exported, { hits: 2, notes: ['The file holds only what the filter shows.'] });
    assert.deepEqual(readFileSync(path, 'utf8').match(/(?<=TI {2}- )\w+/g), ['Cedar', 'Birch']);
  });

  it('answers for sixty lines that each use the one above twice', async () => {
    const query = ['host', ...Array.from({ length: 60 }, (_, line) => `#${line + 1} & (#${line + 1} OR wine)`)].join('\n');
    assert.equal((await list(query)).total, 5);
    assert.equal((await ask('why', query, { id: 'cases.jsonl#f' })).matched, false);
    assert.deepEqual(
      (await ask('termTable', query, { ids: [] })).terms.map(({ hits }) => hits),
      [5, 2],
    );
  });
});
