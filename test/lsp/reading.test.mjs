import assert from 'node:assert/strict';
import { CASE_FILES, useServer } from '../support/results.mjs';

const FILLER = 'Nothing of note happened on that long afternoon in the orchard.\n\n'.repeat(3000);
const marksOf = ({ blocks }) =>
  blocks.flatMap(({ text, marks }) => marks.map(({ start, end, concept, hit }) => [text.slice(start, end), concept, hit]));
const flatten = (clause) => [clause, ...clause.clauses.flatMap(flatten)];

describe('language server: one document', () => {
  const { ask } = useServer({
    ...CASE_FILES,
    'long.txt': `A quince fell.\n\n${FILLER}A medlar fell.\n\n${FILLER}The last quince fell.`,
    'patent.csv': 'id,title,pn\n1,Kettle,US8000001B2',
    'wrapped.txt': '😀 The stan-\r\ndard of care &amp; skill is a\r\nhigh standard.',
  });
  const read = (query, id, at = { hit: 0 }) => ask('read', query, { id, at });
  const why = (query, key, rank) => ask('why', query, { id: `cases.jsonl#${key}`, rank });

  it('numbers the hits, and only underlines a term that takes no part in the match', async () => {
    const reading = await read('host /s wine', 'cases.jsonl#a');
    assert.deepEqual(marksOf(reading), [
      ['host', 0, undefined],
      ['host', 0, 0],
      ['wine', 1, 1],
    ]);
    assert.deepEqual([reading.matches, reading.hits, reading.concepts.map(({ occurrences }) => occurrences)], [true, 2, [2, 1]]);
  });

  it('shows a patent’s number once, and the spelling that was searched for', async () => {
    const numbers = async (query) => (await read(query, 'patent.csv#1')).blocks.flatMap(({ field, text }) => (field === 'pn' ? text : []));
    assert.deepEqual([await numbers('kettle'), await numbers('pn(US8000001)')], [['US8000001B2'], ['US8000001B2', 'US8000001']]);
  });

  it('marks the terms of a document that is missed', async () => {
    const reading = await read('host & liab!', 'cases.jsonl#e');
    assert.deepEqual([reading.matches, marksOf(reading)], [false, [['host', 0, 0]]]);
  });

  it('joins wrapped lines and keeps each mark on its words', async () => {
    const reading = await read('standard skill', 'wrapped.txt');
    assert.match(reading.blocks.at(-1).text, /^😀 The standard of care &(amp;)? skill is a high standard\.$/);
    assert.deepEqual(
      marksOf(reading).map(([words]) => words),
      ['standard', 'skill', 'standard'],
    );
  });

  it('gives a long document in parts that lose nothing, and finds the part of each hit', async () => {
    const at = (point) => read('quince & medlar', 'long.txt', point);
    const { parts, hits } = await at({ hit: 0 });
    assert.ok(parts > 3);
    let paragraphs = 0;
    for (let part = 0; part < parts; part++) paragraphs += (await at({ part })).blocks.filter(({ field }) => !field).length;
    assert.deepEqual([hits, paragraphs], [3, 6003]);

    const [middle, last] = [await at({ hit: 1 }), await at({ hit: -1 })];
    assert.deepEqual([marksOf(middle), marksOf(last), last.part], [[['medlar', 1, 1]], [['quince', 0, 2]], parts - 1]);
    assert.equal((await at({ place: middle.blocks.flatMap(({ marks }) => marks)[0].place })).hit, 1);
    assert.deepEqual([(await at({ concept: 0, after: 0 })).hit, (await at({ concept: 0, after: 2 })).hit], [2, 0]);
  });

  it('says so if the document is gone', async () => {
    await assert.rejects(read('host', 'gone.txt'), /gone\.txt has changed or gone/);
  });

  it('shows each clause, met or not, with its place and its share of the score', async () => {
    const { matched, clause } = await why('host /s (wine beer) % insurance', 'a');
    const terms = flatten(clause).filter(({ clauses }) => clauses.length === 0);
    assert.deepEqual(
      terms.map(({ text, matched, negated, occurrences }) => [text, matched, negated, occurrences]),
      [
        ['host', true, false, 2],
        ['wine', true, false, 1],
        ['beer', false, false, 0],
        ['insurance', false, true, 0],
      ],
    );
    assert.deepEqual(
      [matched, clause.clauses[0].passage.text, clause.clauses[0].passage.concepts],
      [true, 'The host gave wine to a guest.', [0, 1]],
    );
    assert.ok(Math.abs(terms[0].share + terms[1].share - 1) < 1e-6 && terms[1].share > terms[0].share);
  });

  it('gives the value of each clause under a model that does not add', async () => {
    const { score, clause } = await why('host & wine', 'a', 'fuzzy');
    assert.deepEqual([score, clause.clauses[0].share], [Math.min(...clause.clauses.map((part) => part.score)), undefined]);
  });

  it('accounts for what feedback adds to a score', async () => {
    const { clause, additions } = await why('host & wine', 'a', 'bm25 feedback=auto');
    assert.equal(additions.length, 1);
    assert.ok(Math.abs([...clause.clauses, ...additions].reduce((sum, { share }) => sum + share, 0) - 1) < 1e-6);
  });

  it('keeps the forms of a web word as one clause', async () => {
    const { clause } = await why('@dialect web\ngo host', 'e');
    assert.deepEqual(
      clause.clauses.map(({ text, matched, clauses }) => [text, matched, clauses]),
      [
        ['go', true, []],
        ['host', true, []],
      ],
    );
  });

  const LOSSES = [
    ['host & liab! & (wine beer)', 'e', 'it matches neither `liab!` nor `wine beer`'],
    ['host % (zebra insurance)', 'c', 'it is left out for `insurance`'],
    ['wine & NOT insurance', 'c', 'it does not match `wine`, and it is left out for `insurance`'],
    ['host & da(aft 2000)', 'd', 'it does not match `da(aft 2000)`'],
    ['ti(host & elm)', 'e', 'it does not match `host` in the title field'],
    ['host NOT /3 liable', 'c', 'it does not match `host NOT /3 liable`'],
    ['$drink = wine beer\nhost /p $drink', 'c', 'it does not match `$drink = wine beer`'],
  ];
  for (const [query, key, reason] of LOSSES) {
    it(`names what loses a document: ${query.replace('\n', '; ')}`, async () => {
      assert.equal((await why(query, key)).verdict.replace(/^Line #\d does not find this document: /, ''), `${reason}.`);
    });
  }

  it('says how near the sides of a connector come', async () => {
    assert.equal((await why('host /3 liable', 'b')).clause.note, 'At their nearest they are within 9 words.');
    assert.equal((await why('host /9 liable', 'b')).matched, true);
    assert.equal((await why('liable +5 host', 'c')).clause.note, 'They are near enough, but in the other order.');
  });

  it('finds a document by its key, DOI or title, and says whether the line does', async () => {
    const named = async (name) => (await ask('findDocuments', 'wine', { name })).documents.slice(0, 1).flatMap(Object.values);
    assert.deepEqual(await named('https://doi.org/10.1000/D4'), ['cases.jsonl#d', 'Damson', true, true]);
    assert.deepEqual(await named('e'), ['cases.jsonl#e', 'Elm', true, false]);
    assert.deepEqual(await named('ced'), ['cases.jsonl#c', 'Cedar', false, false]);
    assert.deepEqual(await named('nowhere'), []);
  });
});
