// Input past a limit of docs/limits.md is refused by name, in a process that has too little memory to hold it, and is
// stopped if it is slow.
import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { Sandbox } from '../support/cli.mjs';
import { fileOf, packed } from '../support/fuzz/files.mjs';
import { datOf, emlOf, zipOf } from '../unit/formats/containers/samples.mjs';

const MB = 2 ** 20;
const CAPPED = { timeout: 50_000, env: { NODE_OPTIONS: '--max-old-space-size=150' } };
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** An archive whose first member claims to unpack to this size. */
function claiming(size, zip) {
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

/** By name: the start of a file, the reason for leaving it out, and the size that it is stretched to. */
const FILES = {
  'a.txt': ['text '.repeat(2000), /more than 256 MB of text/, 256 * MB + 1],
  'a.md': ['text '.repeat(2000), /more than 256 MB of text/, 256 * MB + 1],
  'a.html': [`<html>${'text '.repeat(2000)}`, /more than 256 MB of text/, 256 * MB + 1],
  'a.eml': [emlOf('Offer', `\r\n${'text '.repeat(2000)}`), /larger than 256 MB/, 256 * MB + 1],
  'a.pdf': ['%PDF-1.7\n', /larger than 512 MB/, 512 * MB + 1],
  'a.rtf': ['{\\rtf1 ', /larger than 512 MB/, 512 * MB + 1],
  'a.zip': [claiming(512 * MB + 1, zipOf({ 'a.txt': 'text' })), /larger than 512 MB/],
  'a.docx': [claiming(512 * MB + 1, zipOf({ 'word/document.xml': '' }, { level: 0 })), /unpacks to more than 512 MB/],
  'a.xlsx': [claiming(512 * MB + 1, zipOf({ 'xl/workbook.xml': '' }, { level: 0 })), /unpacks to more than 512 MB/],
  'deep.zip': [many(21, String).reduce((inner) => zipOf({ 'a.zip': inner }), zipOf({ 'a.txt': 'text' })), /more than 20 archives/],
  'a.dat': [datOf(many(2001, (index) => `Column ${index % 1000}`)), /more than 2,000 columns/],
  'a.bib': [
    `@string{s0 = "text"}\n${many(60, (index) => `@string{s${index + 1} = s${index} # s${index}}\n`).join('')}`,
    /abbreviations stand for more than 20 times/,
  ],
  'front.md': [`---\n${many(10_000, (index) => `key${index}: v\n`).join('')}---\n`, /front matter has more than 50,000/],
  'a.jsonl': [`{"title":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, /nested too deeply/],
};

describe('limits, under caps on memory and time', () => {
  let sandbox;
  beforeEach(() => (sandbox = new Sandbox({ 'sound.txt': 'A host.' })));
  afterEach(() => sandbox.remove());

  it('lists each file that is past a limit, and indexes the others', () => {
    for (const [name, [start, , size]] of Object.entries(FILES)) {
      sandbox.write(name, start);
      if (size) truncateSync(sandbox.path(name), size);
    }
    const { skipped, status } = sandbox.json(['index'], CAPPED);
    for (const [name, [, reason]] of Object.entries(FILES)) {
      assert.match(skipped.find(({ path }) => path.startsWith(name))?.reason ?? name, reason);
    }
    assert.deepEqual([status, sandbox.json(['count', '-e', 'host']).lines[0].count], [0, 1]);
  });

  it('refuses each line that is past a limit, and counts the others', () => {
    const LINES = [
      [`${'('.repeat(100_000)}a`, /100 deep/],
      ['a '.repeat(60_000), /50,000 terms/],
      [`${'a /5 '.repeat(2000)}a`, /1,000 levels/],
      [many(40, () => '(a & b)').join(' /5 '), /1,000 clauses/],
      [`${'NOT '.repeat(100_000)}a`, /100 /],
      [`@corpus ${'*?'.repeat(30)}x`, /at most 5 wildcards/],
    ];
    sandbox.write('q.bq', ['host', ...LINES.map(([line]) => line)].join('\n'));
    const { lines, diagnostics } = sandbox.json(['count', 'q.bq'], CAPPED);
    assert.deepEqual(lines.map(({ count }) => count), [1, null, null, null, null, null]);
    LINES.forEach(([, reason], index) => assert.match(diagnostics.find(({ line }) => line === index + 2).message, reason));
  });

  it('refuses what must be held in order to be measured, before it takes a gigabyte', () => {
    const farCells = '<row><c r="XFD1"><v>1</v></c></row>'.repeat(4000);
    sandbox.write('wide.xlsx', packed('a.xlsx', fileOf('a.xlsx', []).replace('</sheetData>', `${farCells}$&`)));
    sandbox.write('long.ris', `TY  - JOUR\n${`AB  - ${'x'.repeat(MB)}\n`.repeat(257)}`);
    const { skipped } = sandbox.json(['index'], { ...CAPPED, env: { NODE_OPTIONS: '--max-old-space-size=1000' } });
    assert.match(skipped.find(({ path }) => path === 'wide.xlsx').reason, /more than 50 million cells/);
    assert.match(skipped.find(({ path }) => path === 'long.ris').reason, /more than 256 MB of text/);
  });

  it('refuses reports that are past theirs', () => {
    sandbox.write('a.jsonl', many(1001, (id) => JSON.stringify({ id, title: 'host', custodian: `c${id}` })).join('\n'));
    for (const [terms, name, reason] of [
      [500, 'a.xlsx', /values of custodian, which are too many/], [30, 'a.docx', /too large for a Word file/],
    ]) {
      sandbox.write('q.bq', many(terms, (index) => `host OR w${index}`).join('\n'));
      assert.match(sandbox.run(['terms', 'q.bq', '--by', 'custodian', '-o', `../${name}`], CAPPED).stderr, reason);
    }
  });

  it('refuses searches, the files beside them and translations that are past theirs', () => {
    sandbox.write('big.bq', 'host\n'.repeat(1.1 * MB));
    sandbox.write('../log.txt', 'host\n');
    truncateSync(sandbox.path('../log.txt'), 100 * MB + 1);
    sandbox.write('doubling.bq', ['a OR b', ...many(60, (index) => `(#${index + 1} & c) OR (#${index + 1} & d)`)].join('\n'));
    sandbox.write('../known.txt', many(20_001, (index) => `PMID ${1_000_000 + index}`).join('\n'));
    sandbox.write('known.bq', 'host\n@expect ../known.txt');
    sandbox.write('lists.bq', ['@dialect ovid', ...many(700, (index) => (index ? `${index + 1} or/1-${index}` : '1 host'))].join('\n'));
    for (const index of many(102, Number)) sandbox.write(`${index}.bq`, `@import ${index + 1}.bq`);
    sandbox.write('102.bq', '$host = host');
    sandbox.write('../qrels.txt', '1 0 sound.txt 1\n'.repeat(1000));
    truncateSync(sandbox.path('../qrels.txt'), 256 * MB + 1);
    for (const [command, reason] of [
      [['check', '0.bq'], /100 (?:deep|files|imports)/],
      [['eval', '-e', 'host', '--qrels', '../qrels.txt'], /256 MB/],
      [['count', '-e', `@corpus ${'a/'.repeat(501)}\nhost`], /1,?000 characters/],
      [['test', 'known.bq'], /more than 20,?000 entries/],
      [['check', 'lists.bq'], /200,000/],
      [['draft', 'host '.repeat(1001)], /5,?000 characters/],
      [['check', 'big.bq'], /at most 5 MB/],
      [['important', '../log.txt'], /at most 100 MB/],
      [['translate', 'doubling.bq', '--to', 'pubmed', '--single-line'], /50,000 terms|100 brackets/],
      [['translate', '-e', `"${'host '.repeat(20_000)}"`, '--to', 'pubmed'], /more than 500 words/],
    ]) {
      const { status, stdout, stderr } = sandbox.run(command, CAPPED);
      assert.match(stdout + stderr, reason);
      assert.ok(status === 1 || status === 2);
    }
  });
});
