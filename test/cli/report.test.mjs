import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { JSDOM } from 'jsdom';
import MarkdownIt from 'markdown-it';
import readWorkbook from 'read-excel-file/node';
import { Sandbox } from '../support/cli.mjs';
import { CASE_FILES } from '../support/results.mjs';

const REVIEW = `@title Hosts
@database MEDLINE
@searched 2024-05-01
@dialect ovid
1 host.mp. (12,345)
2 liab*.mp.
@hits 900
3 1 and 2
@hits 77
@import other.bq
@note Peer review: by a second librarian.
@note A plain remark.`;
const OTHER = '@database Embase\n@database Emcare\n@dialect embase\n#1 wine\n@hits 5';

const pageOf = (html) => new JSDOM(html).window.document;
const textsOf = (page, selector) => [...page.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
const rowsOf = (page, row, cell) =>
  [...page.getElementsByTagName(row)].map((each) => [...each.getElementsByTagName(cell)].map(({ textContent }) => textContent));

describe('bquery report', () => {
  let sandbox;
  const record = (text, ...options) => {
    sandbox.write('q.bq', text);
    return sandbox.json(['report', 'q.bq', ...options]);
  };
  const written = (format) => {
    const { status, stderr } = sandbox.run(['report', 'q.bq', '-o', `../record.${format}`]);
    assert.equal(status, 0, stderr);
    return readFileSync(sandbox.path(`../record.${format}`));
  };
  const wordOf = () =>
    new JSDOM(strFromU8(unzipSync(written('docx'))['word/document.xml']), { contentType: 'text/xml' }).window.document;
  const markdownOf = () => pageOf(new MarkdownIt({ html: true }).render(written('md').toString()));
  beforeEach(() => (sandbox = new Sandbox({ ...CASE_FILES, 'other.bq': OTHER })));
  afterEach(() => sandbox.remove());

  it("keeps a database's counts apart from the local ones, in every format", async () => {
    const { lines, searches, result, flow } = record(REVIEW);
    assert.deepEqual(
      lines.map(({ query, count, databaseHits }) => [query, count, databaseHits]),
      [
        ['host.mp.', 5, 12345],
        ['liab*.mp.', 4, 900],
        ['1 and 2', 4, 77],
      ],
    );
    assert.deepEqual(
      searches.map(({ databases, platform, databaseTotal }) => [databases, platform, databaseTotal]),
      [
        [['MEDLINE'], 'Ovid', 77],
        [['Embase', 'Emcare'], 'Embase.com', 5],
      ],
    );
    assert.deepEqual([result, flow.found], [{ line: 3, count: 4 }, 4]);
    for (const rows of [
      rowsOf(pageOf(written('html')), 'tr', 'td'),
      rowsOf(markdownOf(), 'tr', 'td'),
      rowsOf(wordOf(), 'w:tr', 'w:tc'),
    ]) {
      assert.deepEqual(
        rows.find((row) => row[1] === 'host.mp.'),
        ['1', 'host.mp.', '12,345', '5'],
      );
    }
    const { data } = (await readWorkbook(written('xlsx'))).find(({ sheet }) => sheet === 'Search 1');
    assert.deepEqual(data.slice(0, 2), [
      ['Line', 'Search', 'Database hits', 'Local hits'],
      ['1', 'host.mp.', 12345, 5],
    ]);
    assert.deepEqual(JSON.parse(written('json')).lines, lines);
  });

  it('lists what PRISMA-S still lacks, and each line that it offers supplies its item', () => {
    const { prisma, missing, notes } = record(REVIEW);
    assert.deepEqual(
      missing.map(({ item }) => item),
      [3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 16],
    );
    assert.deepEqual(
      [prisma[13].text, prisma[1].text, notes],
      ['By a second librarian.', 'Searched at once: Embase, Emcare (Embase.com).', ['A plain remark.']],
    );
    for (const start of [REVIEW, 'host', '@database A (B)\nhost\n@database C (D)\nwine']) {
      let text = start;
      for (let round = 0; round < 3; round++) {
        const rows = text.split('\n');
        for (const { row, directive } of record(text).missing.toSorted((a, b) => b.row - a.row))
          rows.splice(row, 0, `${directive}1`);
        text = rows.join('\n');
      }
      assert.deepEqual(record(text).missing, [], text);
    }
  });

  it('gives each database of one file its own lines and dates', () => {
    const { searches } = record('@database A\nhost\n@hits 10\n@searched May\n\n@database B\n@searched June\nwine\nbeer\n@hits 20');
    assert.deepEqual(
      searches.map(({ databases, searched, lines, databaseTotal }) => [databases, searched, lines.length, databaseTotal]),
      [
        [['A'], ['May'], 1, 10],
        [['B'], ['June'], 2, 20],
      ],
    );
  });

  it('has the imported lines in use, the limits, a translation with its changes, the screening and the runs', () => {
    sandbox.write('words.bq', '$unused = offer\n$recent = da(aft 2000)');
    sandbox.write('q.bq', '@import words.bq\nhost /s liab!\n#1 & $recent');
    sandbox.run(['mark', 'q.bq', '--relevant', 'cases.jsonl#b', 'cases.jsonl#a']);
    sandbox.run(['run', 'q.bq']);
    const { searches, limits, translations, flow, warnings, runs, sinceLastRun } = sandbox.json([
      'report',
      'q.bq',
      '--to',
      'dtsearch',
    ]);
    assert.deepEqual(
      searches[1].lines.map(({ name, count }) => [name, count]),
      [['recent', 4]],
    );
    assert.deepEqual(limits, [{ by: 'date', lines: [2] }]);
    assert.deepEqual([translations[0].lines[0].text, translations[0].changes[0].effect], ['(host OR hosts) AND liab*', 'broader']);
    assert.deepEqual(flow, { records: 6, found: 2, screened: 1, excluded: 0, included: 1 });
    assert.match(warnings[0], /does not find 1 record marked as relevant/);
    assert.deepEqual([runs.map(({ hits }) => hits), sinceLastRun.queryChanged], [[2], false]);
  });

  it('gives the tests, with a record that is not there told apart from a miss', () => {
    const { tests } = record('host & wine\n@expect cases.jsonl#a cases.jsonl#b 10.1000/none');
    assert.deepEqual(
      tests.map(({ state, lostAt }) => [state, lostAt]),
      [
        ['found', null],
        ['missed', 'wine'],
        ['absent', null],
      ],
    );
    assert.match(
      written('md').toString(),
      /Line 1 finds 1 of the 2 known records in the local documents\. The local documents lack 1 other known record/,
    );
  });

  it('gives a line with an error no count and no diagram', () => {
    const { status, lines, flow, missing } = record('host\n#1 & (wine');
    assert.deepEqual(
      [status, lines.map(({ count }) => count), flow, missing.some(({ item }) => item === 8)],
      [1, [5, null], null, true],
    );
    assert.match(sandbox.run(['report', 'q.bq']).stdout, /\| 2 \| `#1 & \(wine` \| no count \|/);
  });

  it("keeps users' text as text", async () => {
    const said = '=1+1 <b>bold</b> [link](x.html) *stars* `code` | bar \\ &amp; # end';
    const query = '"host | <i>guest</i> `x` \\"';
    sandbox.write('q.bq', `@title ${said}\n@note ${said}\n@note 1. bell\x07\n@database ${said}\n${query}\n"a <i>b</i> \`c\`"`);
    for (const page of [pageOf(written('html')), markdownOf()]) {
      assert.equal(page.querySelectorAll('b, i, a, em, ol').length, 0);
      assert.deepEqual(textsOf(page, 'h1'), [`Search record: ${said}`]);
      for (const text of [said, query, '"a <i>b</i> `c`"']) assert.ok(textsOf(page, 'td').includes(text), text);
      assert.ok(textsOf(page, 'li').includes('1. bell\ufffd'));
    }
    assert.ok(rowsOf(wordOf(), 'w:tr', 'w:tc').some(([, text]) => text === query));
    assert.equal((await readWorkbook(written('xlsx')))[0].data[1][0], said);
  });

  it('gives a line whole in a workbook, though it is too long for a cell', async () => {
    const line = Array.from({ length: 6000 }, (_, at) => `word${at}`).join(' ');
    sandbox.write('q.bq', line);
    assert.equal(
      (await readWorkbook(written('xlsx')))[0].data
        .slice(1)
        .map((row) => row[1])
        .join(' '),
      line,
    );
  });
});
