import assert from 'node:assert/strict';
import { Sandbox } from '../support/cli.mjs';

const grant = (number, given, family) => `<?xml version="1.0"?><us-patent-grant><us-bibliographic-data-grant>
<publication-reference><document-id><doc-number>${number}</doc-number><kind>B2</kind></document-id></publication-reference>
<invention-title>Kettle</invention-title><us-parties><inventors><inventor><addressbook><last-name>${family}</last-name>
<first-name>${given}</first-name></addressbook></inventor></inventors></us-parties></us-bibliographic-data-grant></us-patent-grant>`;

describe('a patent search', () => {
  let sandbox;
  const count = (...lines) => sandbox.json(['count', '-e', lines.join('\n')]);
  const countsOf = (...lines) => count(...lines).lines.map((line) => line.count);
  before(() => (sandbox = new Sandbox({ 'a.xml': grant('08000001', 'Ann B.', 'Marlow'), 'b.xml': grant('08000002', 'Ann', 'Teague') })));
  after(() => sandbox.remove());

  it('finds a number as it is printed and as an office lists it', () => {
    const lines = ['pn("US 8,000,001 B2")', 'pn(US-8000001-B2)', 'pn("US 8000001")', 'pn(8000001 OR 8000002)', 'pn(8000001 or 8000002)'];
    assert.deepEqual(countsOf(...lines, '@dialect uspto', 'US-8000001-B2.did.'), [1, 1, 1, 2, 2, 1]);
  });

  it('refuses a number whose country or kind would be searched by itself', () => {
    const { lines, diagnostics } = count('pn(US 8,000,001 B2)', 'pn(8000001 B2)');
    assert.deepEqual(
      [lines.map((line) => line.count), diagnostics.map(({ code }) => code)], [[null, null], ['spaced-number', 'spaced-number']],
    );
  });

  it('finds an inventor by the family name first', () => {
    const lines = ['inventor("Marlow, Ann")', '@dialect uspto', '(marlow-ann OR teague-ann).in.', '@dialect espacenet', 'in="Teague Ann"'];
    assert.deepEqual(countsOf(...lines), [1, 2, 1]);
  });

  it('finds the classes that are spelt below a symbol, and says how many more documents may be below it', () => {
    const classes = ['H01M 10/60', 'H01M 10/6012', 'H01M 2010/6045', 'H01M 10/613', 'H01M 10/70', 'H01M 10/05', 'H01M 11/65'];
    const records = [...classes.map((cpc) => ({ cpc, uspc: '429/62' })), { cpc: 'H01M 4/02', uspc: '429/120' }];
    const classed = new Sandbox({ 'p.jsonl': records.map((record, id) => JSON.stringify({ id, title: 'Cell', ...record })).join('\n') });
    const queries = ['cpc(H01M10/60)', '#1 & cell', 'cpc(H01M10/60 H01M10/613)', 'cpc(H01M10)', 'cpc(="H01M 10/60")', 'uspc(429/120)'];
    const { lines } = classed.json(['count', '-e', queries.join('\n')]);
    classed.remove();
    const told = lines.map(({ count, caveats }) => [count, /\d+ more documents? in \w+/.exec(caveats.join())?.[0]]);
    const two = [3, '2 more documents in H01M10'];
    assert.deepEqual(told, [two, two, [4, '1 more document in H01M10'], [6, undefined], [1, undefined], [1, '7 more documents in 429']]);
  });

  it('writes numbers and US classes as each office takes them', () => {
    const translated = (query, to) => sandbox.json(['translate', '-e', query, '--to', to, '--corpus', '.']);
    const numbers = 'pn(US8000001B2 "8,000,002")';
    const [uspto, espacenet] = ['uspto', 'espacenet'].map((to) => translated(numbers, to));
    assert.deepEqual([uspto.text.trim(), espacenet.text.trim()], ['("8000001" OR "8000002").PN.', 'pn=(us8000001b2 OR "8000002")']);
    assert.deepEqual([uspto, espacenet].map(({ result }) => [result.count, result.lost.count]), [[2, 0], [2, 0]]);
    assert.equal(translated('uspc(709 439/65)', 'uspto').text.trim(), '"709".CLAS. OR 439/65.CCLS.');
  });

  it('exports a number once', () => {
    assert.match(sandbox.run(['search', '-e', 'pn(8000001)', '--format', 'csv']).stdout, /,"US8000001B2"\r?\n/);
  });

  it('says that the classes above a symbol are not searched', () => {
    assert.match(count('@dialect espacenet', 'cpc=F16H1/28/high').lines[0].caveats.join(), /classes above a symbol/);
  });

  it('names the closer connector where a translation must be much wider', () => {
    const { changes } = sandbox.json(['translate', '-e', 'clm(lid /5 spout)', '--to', 'uspto']);
    assert.match(changes[0].message, /`NEAR5` is closer/);
  });
});

describe('a patent search of a CSV export', () => {
  const EXPORT = [
    'Title,Abstract,Inventors,Applicants,Publication number,Earliest priority,Publication date,Description',
    'Kettle,It boils.,"MARLOW ANN\nTEAGUE BO",ACME,"US8000001B2\nUS2011019595A1",2007-08-24,"2011-01-27\n2015-01-06",This continues an earlier one.',
    'Lid,It shuts.,VALE C,VOLT,EP0234567A1,2001-02-02,2002-08-28,',
  ];
  let sandbox;
  before(() => (sandbox = new Sandbox({ 'export.csv': EXPORT.join('\n') })));
  after(() => sandbox.remove());

  it('finds each number, name and date of a cell, however the number is spelled', () => {
    const lines = [
      'pn(US8000001)', 'pn(8000001)', 'pn("US 8,000,001")', 'pn("US 2011/019595")', 'pn(EP0234567)', 'pn(EP234567)',
      'pn("EP 0 234 567 A1")',
      'assignee(acme)', 'priority(bef 2005)', 'da(2011) & da(2015)', '@dialect espacenet', 'pn=EP0234567', 'pn=US2011019595',
    ];
    const answer = sandbox.json(['count', '-e', lines.join('\n')]);
    assert.deepEqual([answer.lines.map(({ count }) => count), answer.skipped], [Array(12).fill(1), 0]);
    assert.equal(sandbox.json(['count', '-e', 'pn(EP8000001) inventor("Ann Teague")']).lines[0].count, 0);
  });

  it('shows the abstract of a hit that has no matched word', () => {
    assert.equal(sandbox.json(['search', '-e', 'da(2015)']).hits[0].passages[0].text, 'It boils.');
  });
});
