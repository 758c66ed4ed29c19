import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Sandbox } from '../support/cli.mjs';

/** 20 hits, of which 10 are relevant, and 40 others, of which 5 are. */
const rows = Array.from({ length: 60 }, (_, n) => `${n},${n < 20 ? 'apple' : 'pear'} study ${n},${Number(n >= 10 && n < 25)}`);
const RECORDS = `id,title,verdict\n${rows.join('\n')}\n`;

describe('bquery sample and recall', () => {
  let sandbox;
  const draw = (...options) => sandbox.json(['sample', 'q.bq', ...options]);
  const recall = (...options) => sandbox.json(['recall', 'q.bq', ...options]);
  const refusal = (...options) => sandbox.run(['recall', 'q.bq', ...options]).stderr;
  const idsOf = ({ documents }) => documents.map(({ id }) => id);
  beforeEach(() => (sandbox = new Sandbox({ 'r.csv': RECORDS, 'q.bq': 'apple' })));
  afterEach(() => sandbox.remove());

  it('gives the true figures when all is marked, and puts them in the search record', () => {
    assert.match(refusal(), /no sample yet/);
    draw();
    const { recall: found, precision, elusion, missed } = recall('--labels', 'verdict');
    assert.deepEqual([found.value, precision.value, elusion.value, missed], [2 / 3, 0.5, 0.125, { value: 5, low: 5, high: 5 }]);
    assert.match(sandbox.run(['report', 'q.bq']).stdout, /## Recall[^]*is found: 66\\?\.7%[^]*within these documents only/);
  });

  it('repeats a draw from its seed, keeps marks when it is enlarged, and calls a part provisional', () => {
    const first = idsOf(draw('--hits', '5', '--rest', '5', '--seed', 'a'));
    recall('--relevant', ...first);
    assert.notDeepEqual(idsOf(draw('--seed', 'b')), first);
    assert.deepEqual(idsOf(draw('--seed', 'a')), first);
    const { hits, rest, summary } = draw('--rest', '30');
    assert.deepEqual([hits.marked, rest], [5, { size: 40, drawn: 30, marked: 5, relevant: 5 }]);
    assert.match(summary.join(' '), /Still to mark: 25.*provisional/);
  });

  it('keeps the sample of a list among the documents when the list is reworded', () => {
    sandbox.write('terms.txt', '1. apple');
    assert.equal(sandbox.json(['sample', 'terms.txt']).hits.size, 20);
    sandbox.write('terms.txt', '1. apple\n3. appl*');
    assert.equal(sandbox.json(['recall', 'terms.txt']).stale, null);
    sandbox.write('more.txt', 'plum');
    assert.equal(sandbox.json(['recall', 'terms.txt']).stale, 'corpus');
  });

  it('reads marks as a spreadsheet saves them', () => {
    draw();
    sandbox.write('../marks.csv', 'Review, first pass\r\n\r\nNote;Doc ID;Responsive\r\n"a; b"; r.csv#1 ;Yes\r\n;r.csv#2;0,0;\r\n;;\r\n');
    assert.deepEqual(recall('--marks', '../marks.csv').hits, { size: 20, drawn: 20, marked: 2, relevant: 1 });
  });

  it('gives no estimate from a stale sample, and passes no mark to a changed record', () => {
    draw();
    recall('--labels', 'verdict');
    sandbox.write('q.bq', '// reworded\napple apple');
    assert.equal(recall().stale, null);
    sandbox.write('q.bq', 'pear');
    assert.deepEqual([recall().stale, recall().recall], ['query', null]);
    assert.match(draw().summary.join(' '), /draw with a new seed/);
    sandbox.write('r.csv', RECORDS.replace('pear study 59', 'another pear'));
    assert.equal(recall().stale, 'corpus');
    assert.equal(draw().hits.marked, 39);
  });

  it('takes all the marks of a CSV file, or none', () => {
    const [a, b] = idsOf(draw());
    const marked = ({ documents }) => documents.slice(0, 2).map(({ relevant }) => relevant);
    sandbox.write('../m.csv', `id,relevant\n${a},yes\n${b},maybe`);
    assert.match(refusal('--marks', '../m.csv'), /“maybe”, not yes or no/);
    sandbox.write('../m.csv', `id,relevant\n${a},yes\n${a},no`);
    assert.match(refusal('--marks', '../m.csv'), /both yes and no/);
    assert.match(refusal('--relevant', a, 'nothing'), /nothing is not in the sample/);
    assert.deepEqual(marked(recall()), [null, null]);
    sandbox.write('../m.csv', Buffer.from(`\ufeffID;Relevant\r\n${a};Yes\r\n${b};0\r\n`, 'utf16le'));
    assert.deepEqual(marked(recall('--marks', '../m.csv')), [true, false]);
    assert.deepEqual(marked(recall('--unmark', a, '--not-relevant', b)), [null, false]);
  });

  it('samples all the terms of a list together, without the list', () => {
    sandbox.write('terms.txt', 'apple\n59');
    sandbox.json(['sample', 'terms.txt']);
    const { hits, rest, stale } = sandbox.json(['recall', 'terms.txt']);
    assert.deepEqual([hits.size, rest.size, stale], [21, 39, null]);
  });

  it("reads the format's first version, and leaves a damaged file alone", () => {
    sandbox.write('q.bq.sample.json', readFileSync(new URL('fixtures/sample-1.json', import.meta.url)));
    const { stale, hits, rest } = recall();
    assert.deepEqual([stale, hits.marked, rest.marked], [null, 2, 2]);
    sandbox.write('q.bq.sample.json', '{');
    assert.match(sandbox.run(['sample', 'q.bq']).stderr, /cannot be read/);
    assert.equal(readFileSync(sandbox.path('q.bq.sample.json'), 'utf8'), '{');
  });
});
