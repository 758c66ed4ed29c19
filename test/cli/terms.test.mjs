import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { Sandbox } from '../support/cli.mjs';
import { figuresOf, PRODUCTION, TERMS } from '../support/production.mjs';
import { emlOf, multipartOf, partOf } from '../unit/formats/containers/samples.mjs';

describe('bquery terms', () => {
  let sandbox;
  const report = (list, ...options) => {
    sandbox.write('../terms.txt', list);
    return sandbox.json(['terms', '../terms.txt', ...options]);
  };
  const hitsOf = ({ lines }) => lines.map(({ number, query, hits }) => [number, query, hits]);
  beforeEach(() => (sandbox = new Sandbox(PRODUCTION)));
  afterEach(() => sandbox.remove());

  it('gives hits, unique hits and families for each term, and for each custodian', () => {
    const { status, documents, total, any, lines, groups, settings } = report(TERMS);
    assert.deepEqual([status, documents, total, figuresOf(any)], [0, 7, 4, [4, 3, 6, 1]]);
    assert.deepEqual(lines.map(figuresOf), [
      [2, 1, 5, 0],
      [2, 1, 5, 0],
      [1, 1, 1, 1],
    ]);
    assert.deepEqual(groups, [
      { name: 'Alder', documents: 4 },
      { name: 'Birch', documents: 3 },
      { name: null, documents: 1 },
    ]);
    assert.deepEqual(lines[0].groups.map(figuresOf), [
      [2, 1, 4, 0],
      [1, 0, 2, 0],
      [0, 0, 0, 0],
    ]);
    assert.match(Object.fromEntries(settings).Syntax, /^dtSearch.*a phrase$/);
    assert.match(sandbox.run(['terms', '../terms.txt']).stdout, /#1 +2 +1 +5 +0 {2}price list\n +2 +1 +4 +0 +Alder\n/);
  });

  it('counts a message with its attachments, by folder, within @corpus', () => {
    const attached = multipartOf('mixed', partOf('text/plain', 'See this.'), partOf('text/plain', 'The rebate.', 'note.txt'));
    sandbox.write('mail/ash/offer.eml', emlOf('Offer', attached));
    sandbox.write('mail/elm/inbox/lunch.eml', emlOf('Lunch'));
    sandbox.write('q.bq', '@corpus mail/**\nrebate\n@stemming on\nlunches');
    const { documents, lines, groups, settings } = sandbox.json(['terms', 'q.bq', '--by', 'folder']);
    assert.deepEqual(
      [documents, lines.map(figuresOf)],
      [
        3,
        [
          [1, 1, 2, 2],
          [1, 1, 1, 1],
        ],
      ],
    );
    assert.deepEqual(groups, [
      { name: 'ash', documents: 2 },
      { name: 'elm', documents: 1 },
    ]);
    assert.deepEqual(
      settings.filter(([name]) => /^Stemming|^Files/.test(name)).map(([name, value]) => `${name} ${value.split(',')[0]}`),
      ['Stemming, line 1 Off', 'Stemming, line 2 On', 'Files Only mail/**'],
    );
    assert.match(sandbox.run(['terms', 'q.bq', '--by', 'owner']).stderr, /cannot be broken down by "owner".*custodian/);
  });

  it('never gives a term with an error as a zero, and says what that does to the rest', async () => {
    const { status, lines, notes } = report('(price OR\nrebate\n) map\nzebra', '-o', '../out.xlsx');
    assert.deepEqual(
      [status, lines.map(({ hits }) => hits), figuresOf(lines[0].groups[0])],
      [1, [null, 2, null, 0], [null, null, null, null]],
    );
    assert.match(notes[0], /2 terms could not be counted \(terms 1, 3\).*totals may be too low/);
    assert.deepEqual(
      (await readSheet(sandbox.path('../out.xlsx'))).map((row) => row[2]),
      ['Hits', 'no count', 2, 'no count', 0, 2],
    );
    assert.equal(
      parse(sandbox.run(['terms', '../terms.txt', '--format', 'csv']).stdout, { bom: true, columns: true })[0].Hits,
      'no count',
    );
  });

  it('warns of a term that finds more than it seems to', () => {
    const [{ hits, caveats }] = report('price out').lines;
    assert.equal(hits, 3);
    assert.match(caveats[0], /does not index “out”, so only the rest of “price out” is searched/);
  });

  it('tells the terms of a letter from its headings and wrapped lines', () => {
    const letter = report('Proposed terms\n\nA. Prices\n1. price list\n2. (rebate OR\nlunch) AND price\n\nB. Places\n5. map');
    assert.deepEqual(hitsOf(letter), [[1, 'price list', 2], [2, '(rebate OR lunch) AND price', 2], [5, 'map', 1]]);
    assert.match(letter.notes[0], /headings, and not searched: “Proposed terms”, “A\. Prices”, “B\. Places”/);
    const restarted = report('Prices:\n1. price list\n2. rebate\nlunch\nPlaces:\n1. map\n(a) depot');
    assert.deepEqual(hitsOf(restarted), [[1, 'price list', 2], [2, 'rebate', 2], [3, 'lunch', 1], [4, 'map', 1], [5, 'depot', 1]]);
    assert.match(restarted.notes[1], /numbered here in their order/);
    assert.deepEqual(hitsOf(report('Search Terms\n"""price list"" OR map"\nDepot')), [[1, '"price list" OR map', 3], [2, 'Depot', 1]]);
  });

  it('joins a term that is wrapped in mid-phrase, and says so where that is a guess', () => {
    const wrapped = report('1. price\nlist\n2. map\n3. "price\nlist" OR map\n4. lunch');
    assert.deepEqual(hitsOf(wrapped), [[1, 'price list', 2], [2, 'map', 1], [3, '"price list" OR map', 3], [4, 'lunch', 1]]);
    assert.match(wrapped.notes[0], /runs over several lines: “price list”\. /);
    const long = `${'zebra OR '.repeat(6)}price`;
    assert.deepEqual(hitsOf(report(`- map\n- ${long}\nlist`)), [[1, 'map', 1], [2, `${long} list`, 2]]);
    const termsOf = (list) => report(list).lines.map(({ query }) => query);
    assert.deepEqual(termsOf('1. price\nrebate\n2. map\ndepot'), ['price', 'rebate', 'map', 'depot']);
    assert.deepEqual(termsOf('1. price\n\nlist\n2. map\n3. lunch'), ['price', 'list', 'map', 'lunch']);
  });

  it('remarks on terms that do not mean what they seem to, repeat or are misspelt', () => {
    const remarks = [
      ['not attached', /lack what follows/],
      ['price and rebate', /may be far apart/],
      ['price, rebate', /this is one phrase/],
      ['price near rebate', /write w\/5/],
      ['10%', /without its sign/],
      ['"price list" AND NOT map', /^$/],
      ['"Price List" AND NOT map', /same search as term 6/],
      ['direktions', /Did you mean “directions”/],
    ];
    const { lines } = report(remarks.map(([term]) => term).join('\n'));
    remarks.forEach(([, remark], at) => assert.match(lines[at].caveats.join(), remark));
  });

  it('points out a term that finds most documents, and not the gap that a struck term leaves', () => {
    sandbox.write('r.csv', `id,title\n${Array.from({ length: 100 }, (_, n) => `${n},invoice ${n}`).join('\n')}`);
    const { notes, lines } = report('1. rebate\n3. invoice');
    assert.match(notes.join(), /More than half of the documents are found by term 3 alone/);
    assert.deepEqual(lines[1].caveats, []);
  });

  it('counts duplicates once on request, under each of their custodians', () => {
    const text = 'The rebate for the northern depot was agreed at the spring meeting, and nobody objected to it.';
    for (const path of ['mail/ash/a.txt', 'mail/elm/a.txt']) sandbox.write(path, text);
    sandbox.write('mail/elm/b.txt', 'Lunch, and a rebate.');
    const figures = (...options) => {
      const { documents, lines, settings } = report('@corpus mail/**\nrebate\nnorthern', '--by', 'folder', ...options);
      const [{ hits, unique, groups }] = lines;
      return [documents, hits, unique, groups.map((group) => group.hits), Object.fromEntries(settings).Duplicates.slice(0, 9)];
    };
    assert.deepEqual(figures(), [3, 3, 1, [1, 2], 'Each copy']);
    assert.deepEqual(figures('--without-duplicates'), [2, 2, 1, [1, 2], 'Left out:']);
  });

  it('reads a list as people type and save it', () => {
    const expected = [
      [1, 'price list', 2],
      [2, 'rebate', 2],
    ];
    const lists = [
      'price list\n\n    rebate',
      '1. price list\n2. rebate',
      '1)\tprice list\n2)\trebate',
      '• price list\n• rebate',
      '- price list\r- rebate',
    ];
    for (const list of [...lists, Buffer.from('\ufeffprice list\r\nrebate\r\n', 'utf16le')])
      assert.deepEqual(hitsOf(report(list)), expected);
    assert.deepEqual(hitsOf(report('@depot\nmap')), [
      [1, '@depot', 1],
      [2, 'map', 1],
    ]);
    assert.deepEqual(hitsOf(report('lunch map', '--dialect', 'terms')), [[1, 'lunch map', 2]]);
    assert.match(sandbox.run(['terms', 'terms.xlsx']).stderr, /Paste them into a \.txt file/);
  });

  it('counts neither the list nor its own report, and names the files left out', () => {
    sandbox.write('terms.txt', TERMS);
    sandbox.write('broken.pdf', '%PDF-1.4 and no more');
    assert.equal(sandbox.run(['terms', 'terms.txt', '-o', 'report.csv']).status, 0);
    const { documents, total, notes, skipped } = sandbox.json(['terms', 'terms.txt']);
    assert.deepEqual([documents, total, skipped.map(({ path }) => path)], [7, 4, ['broken.pdf']]);
    assert.match(notes.join(' '), /terms\.txt lies among the documents.*1 file could not be read/);
    assert.match(readFileSync(sandbox.path('report.csv'), 'utf8'), /broken\.pdf/);
  });

  it('points out an older list among the documents', () => {
    const list = 'ash elm fir oak yew box bay fig lime pine'.replaceAll(' ', '\n');
    sandbox.write('older.txt', list.replace('pine', ''));
    assert.deepEqual(report(list).notes, [
      'Nearly every term finds older.txt. If that is a list of the terms, move it out of the documents.',
    ]);
  });

  it('keeps a term or a custodian from being a formula, and its list from being replaced', async () => {
    sandbox.write('more.jsonl', JSON.stringify({ id: 'x', custodian: '=1+1', text: 'rebate' }));
    report('=== rebate', '-o', '../out.xlsx');
    assert.deepEqual((await readSheet(sandbox.path('../out.xlsx'), 'Terms by custodian'))[1].slice(1, 3), ['=== rebate', '=1+1']);
    const rows = parse(sandbox.run(['terms', '../terms.txt', '--format', 'csv']).stdout, { bom: true });
    assert.deepEqual(rows[2].slice(1, 3), ["'=== rebate", "'=1+1"]);
    assert.equal(sandbox.run(['terms', '../terms.txt', '--format', 'csv', '-o', '../terms.txt']).status, 2);
    assert.equal(readFileSync(sandbox.path('../terms.txt'), 'utf8'), '=== rebate');
  });
});
