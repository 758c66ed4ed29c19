import assert from 'node:assert/strict';
import { placeOf, read, valuesOf } from '../files.mjs';
import { datesOf, fieldsOf, summaryOf } from './records.mjs';

const RECORDS = [{ title: 'Owls ]', abstract: 'They "hunt" {\\' }, { title: 'Bats' }];

describe('JSON', () => {
  const SHAPES = {
    'a list': RECORDS,
    'a page of results': { count: 2, next: null, results: RECORDS },
    'a list with a title': { title: 'My export', items: RECORDS },
    'a nested list': { status: 'ok', message: { trials: RECORDS } },
    'records by id': { a: RECORDS[0], b: RECORDS[1] },
    'records by id in a wrapper': { header: { type: 'summary' }, result: { uids: ['1', '2'], 1: RECORDS[0], 2: RECORDS[1] } },
    'saved pages of results': RECORDS.map((record) => ({ count: 2, results: [record] })),
    'a list of lists': RECORDS.map((record) => [record]),
    'a table by columns': { title: { 0: RECORDS[0].title, 1: 'Bats' }, abstract: { 0: RECORDS[0].abstract, 1: null } },
    'columns and rows': { columns: ['title', 'abstract'], data: RECORDS.map(Object.values) },
    'a header and rows': [['title', 'abstract'], ...RECORDS.map(Object.values)],
    'the hits of a search engine': { hits: { hits: RECORDS.map((record, index) => ({ _id: index, _source: record })) } },
  };
  for (const [shape, value] of Object.entries(SHAPES)) {
    it(`reads ${shape}`, async () => {
      for (const indent of [0, 2]) {
        assert.deepEqual(summaryOf(await read('a.json', JSON.stringify(value, null, indent))), ['Owls ] | They "hunt" {\\', 'Bats']);
      }
    });
  }

  it('keeps a record whole when it has a list of parts', async () => {
    const { documents } = await read(
      'a.json', JSON.stringify({ name: 'Doe v. Roe', opinions: [{ text: 'We affirm.' }, { text: 'I dissent.' }], year: 2001 }),
    );
    assert.deepEqual(documents.map((document) => fieldsOf(document, 'name', 'text')), [
      { name: ['Doe v. Roe'], text: ['We affirm.', 'I dissent.'] },
    ]);
  });

  it('reads a page of results on each line, and an abstract that is given by places', async () => {
    const page = (title) =>
      JSON.stringify({ count: 2, results: [{ title, abstract_inverted_index: { hunt: [1, 3], They: [0], and: [2] } }] });
    assert.deepEqual(summaryOf(await read('a.jsonl', `${page('Owls')}\n${page('Bats')}`)), [
      'Owls | They hunt and hunt', 'Bats | They hunt and hunt',
    ]);
  });

  it('keeps a line whole that has words or named parts of its own', async () => {
    const lines = [
      { question: { text: 'Why?' }, answer: { text: 'So.' } },
      { note: 'Seen by the night clerk', items: [{ title: 'Owls' }, { title: 'Bats' }] },
    ];
    assert.equal((await read('a.jsonl', lines.map((line) => JSON.stringify(line)).join('\n'))).documents.length, 2);
  });

  it('says so when a file holds no records', async () => {
    assert.deepEqual(summaryOf(await read('a.json', '[]')), ['it holds no records']);
  });

  it('reads lines named .json, and a list named .jsonl', async () => {
    assert.equal((await read('a.json', RECORDS.map((record) => JSON.stringify(record)).join('\n'))).documents.length, 2);
    assert.equal((await read('a.jsonl', JSON.stringify(RECORDS, null, 1))).documents.length, 2);
  });

  it('leaves a text that only starts like JSON a text', async () => {
    assert.equal((await read('a.txt', '[{"see": the note}] Then the court spoke.')).documents[0].format, 'Plain text');
  });

  it("reads CourtListener's cases, each body once", async () => {
    const opinions = [
      { plain_text: '', html: '<p>The host\nserved.</p><p>We <em>affirm</em>.</p>', html_with_citations: '<p>Again</p>' },
      { plain_text: 'I dissent.' },
    ];
    const result = await read(
      'a.json', JSON.stringify({ id: 5, caseName: 'Pell v. Vane', court_id: 'ca1', dateFiled: '1993-02-01', opinions }),
    );
    assert.deepEqual(fieldsOf(result.documents[0], 'title', 'court', 'text'), {
      title: ['Pell v. Vane'], court: ['ca1'], text: ['The host served.\n\nWe affirm.', 'I dissent.'],
    });
    assert.deepEqual(datesOf(result), ['1993-02-01']);
    assert.equal((await read('a.json', '{"absolute_url": "/opinion/5/pell-v-vane/"}')).documents[0].title, 'pell v vane');
  });

  it('passes over a saved search, but not records that tell which search found them', async () => {
    const search = { authors: [{ name: 'Vane' }], search_string: 'owl OR bat', platform: 'PubMed' };
    for (const indent of [0, 2]) assert.deepEqual(summaryOf(await read('a.json', JSON.stringify(search, null, indent))), []);
    assert.deepEqual(summaryOf(await read('a.json', JSON.stringify([{ ...search, title: 'Owls' }]))), ['Owls']);
  });

  it('reports a bad record and a cut file, and reads the rest', async () => {
    const { documents, problems } = await read('a.json', '[\n{"title": "A" "x": 1},\n{"title": "B"},\n{"title": "C", "text": "cu');
    assert.deepEqual([documents.map(({ title }) => title), problems.map((problem) => problem.slice(0, 22))], [
      ['A', 'B', 'C'], ['line 2: not valid JSON', 'line 4: not valid JSON'],
    ]);
  });

  it('loses no record between chunks, and opens at the hit', async () => {
    const text = `${'\\"'.repeat(300)}\nrail`;
    const { source, documents, problems } = await read(
      'a.json', JSON.stringify(Array.from({ length: 2000 }, (_, id) => ({ id, text })), null, 1),
    );
    assert.deepEqual([documents.filter((document) => valuesOf(document, 'text')[0] === text).length, problems], [2000, []]);
    assert.deepEqual(await placeOf(source, documents[1999], 'text', 'rail'), [7999, 1213, 1217]);
  });
});
