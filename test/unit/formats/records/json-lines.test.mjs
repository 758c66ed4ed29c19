import assert from 'node:assert/strict';
import { read, placeOf, valuesOf } from '../files.mjs';

const readRecords = (...records) => read('a.jsonl', records.map((record) => JSON.stringify(record)).join('\n'));
const keysOf = ({ documents }) => documents.map(({ id }) => id.replace('cases/a.jsonl#', ''));

describe('JSON Lines', () => {
  it('names a record by its own key, and numbers repeats', async () => {
    assert.deepEqual(keysOf(await readRecords({ id: 7, pmid: 1 }, { PMID: '22' }, { doi: '10.1/x' }, { id: 7 }, { id: '7~2' })), [
      '7', '22', '10.1/x', '7~2', '7~2~2',
    ]);
  });

  it('names a record without a key by its content, wherever it stands', async () => {
    const [first, second] = keysOf(await readRecords({ title: 'A', text: 'b' }, { title: 'C' }));
    assert.deepEqual(keysOf(await readRecords({ title: 'C' }, { text: 'b', title: 'A' })), [second, first]);
    assert.notEqual(first, second);
  });

  it('maps keys to fields', async () => {
    const record = {
      'Article Title': 'Rails', authors: [{ name: 'Pell' }, { name: 'Vane' }], site: { town: 'Ames' },
      cpc: 'H04L29/06; A01K 1/00', note: null,
    };
    const [document] = (await readRecords(record)).documents;
    assert.deepEqual(
      ['title', 'author', 'site_town', 'cpc', 'note'].map((name) => valuesOf(document, name)),
      [['Rails'], ['Pell', 'Vane'], ['Ames'], ['H04L 29/06', 'A01K 1/00'], []],
    );
  });

  it('keeps the digits of a long number', async () => {
    assert.deepEqual(keysOf(await read('a.jsonl', '{"id": 12345678901234567891}')), ['12345678901234567891']);
  });

  it('prefers a full date to its year, and reports a date that it cannot read', async () => {
    const { documents, problems } = await readRecords({ year: 2019, date: '2019-03-04' }, { date: 'Michaelmas' });
    assert.deepEqual(documents.map(({ dates }) => dates), [[{ field: 'date', from: 20190304, to: 20190304 }], []]);
    assert.match(problems.join(), /^line 2: "Michaelmas" in "date" cannot be read/);
  });

  it('reports a bad line, and reads the rest', async () => {
    const result = await read('a.jsonl', '\ufeff{"id":1}\r\n\r\n{"id":\r\n[2]\r\n{"id":3}');
    assert.deepEqual(keysOf(result), ['1', '3']);
    assert.deepEqual(result.problems.map((problem) => problem.split(';')[0]), ['line 3: not valid JSON', 'line 4: not a record']);
  });

  it('sums up a flood of problems', async () => {
    const { documents, problems } = await read('a.jsonl', `${'x\n'.repeat(130)}{"id":1}`);
    assert.deepEqual([documents.length, problems.length, problems.at(-1)], [1, 101, '30 more problems further on']);
  });

  it('loses no record between chunks', async () => {
    const text = 'é'.repeat(997);
    const { documents } = await readRecords(...Array.from({ length: 1200 }, (_, id) => ({ id, text })));
    assert.equal(documents.filter((document, line) => document.line === line && valuesOf(document, 'text')[0] === text).length, 1200);
  });

  it('finds a word again in the file, past escapes', async () => {
    const { source, documents } = await read('a.jsonl', '{"id":1}\n{"text":"caf\\u00e9\\nrail"}');
    assert.deepEqual(await placeOf(source, documents[1], 'text', 'rail'), [1, 20, 24]);
  });
});
