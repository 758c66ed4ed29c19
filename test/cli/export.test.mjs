import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { appendFileSync, closeSync, existsSync, openSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { xlsx } from '../../server/src/service/results/export/xlsx.ts';
import { BQUERY, Sandbox } from '../support/cli.mjs';
import { CASE_FILES, jsonLines } from '../support/results.mjs';

const FORMULAS = ['=1+1', '+1+1', '-1+1', '@SUM(1)'];
const MEDLINE = `PMID- 90000001
TI  - Naïve ärztliche Migräne in 東京.
AB  - A migraine trial.
FAU - Müller, Zoë
FAU - Okafor, Ngozi
DP  - 2019 Mar 4
JT  - Journal of Fictional Headache
VI  - 12
PG  - 101-109
LA  - eng
PT  - Randomized Controlled Trial
LID - 10.1000/m1 [doi]
MH  - Migraine Disorders/*drug therapy/etiology
MH  - *Sleep
MH  - Humans
`;

describe('bquery search: exports', () => {
  let sandbox;
  const exported = (query, format, ...options) => sandbox.run(['search', '-e', query, '--format', format, ...options]);
  const table = (...args) => parse(exported(args[0], 'csv', ...args.slice(1)).stdout, { bom: true, columns: true });
  const outside = (name) => join(sandbox.folder, name);
  before(() => {
    const many = Array.from({ length: 1100 }, (_, id) => ({ id: `p${id}`, title: `Pear ${id}` }));
    const odd = FORMULAS.map((title, id) => ({ id: `x${id}`, title, abstract: 'A "trick",\nand more;=2+2 \u0007\uffff _x0041_' }));
    sandbox = new Sandbox({ ...CASE_FILES, 'many.jsonl': jsonLines(many), 'odd.jsonl': jsonLines(odd), 'trial.nbib': MEDLINE });
  });
  after(() => sandbox.remove());

  it('writes every hit, and says what a limit leaves out', () => {
    assert.equal(new Set(table('pear').map(({ id }) => id)).size, 1100);
    assert.match(exported('pear', 'csv', '--limit', '5').stderr, /The limit leaves out 1,?095 hits of line #1\./);
  });

  it('writes CSV that Excel reads as UTF-8, with no formula', () => {
    assert.match(exported('migraine', 'csv').stdout, /^\ufeff"id",.*\r\n.*Naïve ärztliche Migräne in 東京/);
    assert.deepEqual(
      table('trick').map(({ title }) => title),
      FORMULAS.map((formula) => `'${formula}`),
    );
    assert.ok(Number(table('wine', '--rank', 'lm')[0].score) < 0);
  });

  it('refuses a workbook that would be too large, by its rows or by its first documents', async () => {
    const columns = [{ name: 'text', valueIn: (row) => row }];
    const start = (count) => xlsx([['x'.repeat(10_000)]], columns, count).next();
    await assert.rejects(start(1_048_576), /too many for a workbook\. Export them as CSV/);
    await assert.rejects(start(30_000), /too many for a workbook/);
    assert.deepEqual(await readSheet((await start(10_000)).value), [['text'], ['x'.repeat(10_000)]]);
  });

  it('writes a workbook whose cells are text or numbers', async () => {
    assert.equal(sandbox.run(['search', '-e', 'trick migraine', '--sort', 'id', '-o', outside('out.xlsx')]).status, 0);
    const [names, ...rows] = await readSheet(outside('out.xlsx'));
    const column = (name) => rows.map((row) => row[names.indexOf(name)]);
    assert.deepEqual(
      [column('title'), column('rank')],
      [
        [...FORMULAS, 'Naïve ärztliche Migräne in 東京.'],
        [1, 2, 3, 4, 5],
      ],
    );
    const xml = Object.values(unzipSync(readFileSync(outside('out.xlsx'))))
      .map((part) => strFromU8(part))
      .join('');
    assert.doesNotMatch(xml, /<f[ >]|\uffff|[^\P{Cc}\s]/u);
  });

  it('writes RIS that reads back with its fields', () => {
    sandbox.run(['search', '-e', 'migraine', '-o', outside('out.ris')]);
    const fieldsOf = (path) => {
      const wanted = /^(title|abstract|author|source|volume|language|doi|pmid|heading|major_heading)$/;
      return sandbox
        .json(['analyze', path])
        .documents[0].fields.filter(({ name }) => wanted.test(name))
        .map(({ name, text }) => `${name} ${text}`)
        .sort();
    };
    assert.deepEqual(fieldsOf(outside('out.ris')), fieldsOf('trial.nbib'));
    const lines = readFileSync(outside('out.ris'), 'utf8')
      .split('\r\n')
      .filter((line) => /^(DA|SP|EP|MH)/.test(line));
    assert.deepEqual(
      lines.map((line) => line.slice(6)),
      ['2019/03/04', '101', '109', 'Migraine Disorders/*drug therapy/etiology', '*Sleep', 'Humans'],
    );
  });

  it('never passes a near miss off as a hit', () => {
    const options = ['--rank', 'pnorm partial=on', '--sort', 'id'];
    const rows = table('host & liab!', ...options).map(({ title, match, lacks }) => [title, match, lacks]);
    assert.deepEqual(rows.slice(3), [
      ['Damson', 'hit', ''],
      ['Elm', 'near miss', 'liab!'],
    ]);
    const ris = exported('host & liab!', 'ris', ...options);
    assert.deepEqual(ris.stdout.match(/(?<=TI {2}- )\w+/g), ['Alder', 'Birch', 'Cedar', 'Damson']);
    assert.match(ris.stderr, /Near misses are left out/);
    assert.match(exported('host & liab!', 'trec', ...options).stderr, /also ranks 1 near miss\./);
  });

  it('writes a TREC run whose scores keep its order through ties', () => {
    const rows = exported('wine\npear', 'trec', '--each', '--limit', '3')
      .stdout.trim()
      .split('\n')
      .map((row) => row.split(' '));
    assert.deepEqual(
      rows.slice(2).map((row) => row.slice(0, 4).join(' ')),
      ['2 Q0 p0 1', '2 Q0 p1 2', '2 Q0 p2 3'],
    );
    assert.ok(Math.fround(rows[2][4]) > Math.fround(rows[3][4]) && Math.fround(rows[3][4]) > Math.fround(rows[4][4]));
  });

  it('does not count an export among the documents, and says so once it has been changed', () => {
    const counted = () => {
      const { lines, skipped } = sandbox.json(['count', '-e', 'wine']);
      return [lines[0].count, skipped];
    };
    for (const name of ['out.csv', 'out.ris', 'out.xlsx', 'out.csv'])
      assert.equal(sandbox.run(['search', '-e', 'wine', '-o', name]).status, 0);
    assert.deepEqual(counted(), [2, 0]);
    appendFileSync(sandbox.path('out.csv'), 'new,Wine\r\n');
    assert.deepEqual(counted(), [2, 1]);
  });

  it('does not count an export that a shell sends among the documents', () => {
    const file = openSync(sandbox.path('redirected.ris'), 'w');
    const options = { cwd: sandbox.root, env: sandbox.env, stdio: ['ignore', file, 'ignore'] };
    spawnSync(process.execPath, [BQUERY, 'search', '-e', 'beer path(redirected)', '--format', 'ris'], options);
    closeSync(file);
    assert.deepEqual(readFileSync(sandbox.path('redirected.ris'), 'utf8').match(/(?<=TI {2}- ).*/g), ['Birch']);
    assert.equal(sandbox.json(['count', '-e', 'beer']).lines[0].count, 1);
  });

  it('does not count an export that is copied among its own documents, but does once they are gone', () => {
    const own = new Sandbox({ 'a.jsonl': '{"id": 1, "title": "Beer"}', 'b.txt': 'Beer.' });
    const count = () => own.json(['count', '-e', 'beer OR Q0']).lines[0].count;
    for (const format of ['ris', 'csv', 'xlsx', 'trec']) {
      own.run(['search', '-e', 'beer', '--format', format, '-o', '../out']);
      own.write(`copy.${format.replace('trec', 'txt')}`, readFileSync(own.path('../out')));
    }
    assert.equal(count(), 2);
    assert.match(own.json(['index']).skipped[0].reason, /exported from these documents \(2\)/);
    rmSync(own.path('b.txt'));
    assert.equal(count(), 4);
    own.write('b.txt', 'Beer.');
    assert.equal(count(), 2);
    own.remove();
  });

  it('searches a saved export wherever its originals are not searched, and then does not replace it', () => {
    const own = new Sandbox({ 'a.jsonl': '{"id": 1, "title": "Beer"}', 'No #2!/b.txt': 'Beer.', 'out/bquery.json': '{}' });
    const counted = (folder = '') => {
      const { lines, skipped } = own.json(['count', '-e', 'beer'], { cwd: own.path(folder) });
      return [lines[0].count, skipped];
    };
    const save = () => own.run(['search', '-e', 'beer', '-o', 'out/hits.ris']);
    save();
    assert.deepEqual([counted(), counted('out')], [[2, 0], [2, 0]]);
    for (const exclude of [['a.jsonl'], ['No*'], ['a.jsonl', 'No*']]) {
      own.write('bquery.json', JSON.stringify({ exclude }));
      assert.deepEqual(counted(), [2, 2 - exclude.length], exclude.join());
    }
    own.write('bquery.json', '{}');
    assert.deepEqual(counted(), [2, 0]);
    rmSync(own.path('a.jsonl'));
    assert.deepEqual(counted(), [2, 1]);
    assert.match(save().stderr, /is one of the documents/);
    own.remove();
  });

  it('replaces no document and no search', () => {
    const before = readdirSync(sandbox.root);
    const { status, stderr } = exported('wine', 'csv', '-o', 'cases.jsonl');
    assert.deepEqual([status, readFileSync(sandbox.path('cases.jsonl'), 'utf8')], [2, CASE_FILES['cases.jsonl']]);
    assert.match(stderr, /is one of the documents/);
    assert.equal(exported('wine', 'csv', '-o', 'q.bq').status, 2);
    assert.deepEqual(readdirSync(sandbox.root), before);
  });

  it('writes nothing for a line with an error, or without a format', () => {
    assert.equal(exported('wine /s', 'csv', '-o', outside('broken.csv')).status, 1);
    assert.match(sandbox.run(['search', '-e', 'wine', '-o', outside('broken.dat')]).stderr, /--format: csv, xlsx, ris, trec/);
    assert.deepEqual(['broken.csv', 'broken.dat'].map(outside).filter(existsSync), []);
  });
});
