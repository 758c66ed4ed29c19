import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Sandbox } from '../support/cli.mjs';
import { KNOWN_RECORDS, ris, STEROIDS } from '../support/known-records.mjs';
import { applied } from '../support/query-editor.mjs';

describe('bquery test', () => {
  let sandbox;
  before(() => (sandbox = new Sandbox(KNOWN_RECORDS)));
  after(() => sandbox.remove());

  function run(text, ...options) {
    sandbox.write('q.bq', text);
    return sandbox.json(['test', 'q.bq', ...options]);
  }
  const outcomes = (text) => run(text, '--fixes', '0').expectations.map(({ state, document }) => `${state} ${document ?? ''}`.trim());
  const outside = (name, content) => writeFileSync(join(sandbox.folder, name), content);

  it('passes when each document is found, and fails with the clause that loses one', () => {
    const passing = run('host & liab!\n@expect cases/near.txt cases/far.txt');
    assert.deepEqual([passing.status, passing.expectations.map(({ found }) => found)], [0, [true, true]]);
    const lines = ['$who = guest visitor', 'host /5 liab!', 'host % insurance', 'host & $who', '@corpus old/**\nhost'];
    const { status, expectations } = run(lines.map((line) => `${line}\n@expect cases/far.txt`).join('\n'));
    assert.equal(status, 1);
    assert.deepEqual(
      expectations.map(({ line, id, found, lostAt }) => [line, id, found, lostAt]),
      [
        [1, 'cases/far.txt', false, 'guest visitor'],
        [2, 'cases/far.txt', false, 'host /5 liab!'],
        [3, 'cases/far.txt', false, 'insurance'],
        [4, 'cases/far.txt', false, 'guest visitor'],
        [5, 'cases/far.txt', false, '@corpus old/**'],
      ],
    );
  });

  it('looks into a choice between searches, and through a line that only its database can run', () => {
    const [choice] = run('host & guest\ncontract & offer\n#1 OR #2\n@expect cases/far.txt').expectations;
    assert.match(choice.message, /nearest to `#1: host & guest`, but it does not match `guest`/);
    assert.equal(choice.fixes[0].title, 'Stop requiring `guest` in #1 (+1 hit)');
    assert.equal(
      run('@dialect ovid\n1. host and guest\n2. remove duplicates from 1\n@expect cases/far.txt').expectations[0].lostAt,
      'guest',
    );
  });

  it('takes identifiers as people paste them, and tells two DOIs apart by their punctuation', () => {
    const names =
      '111 PMID: 111 pmid:111, https://pubmed.ncbi.nlm.nih.gov/111/ doi:10.1000/ABC(15)1. https://doi.org/10.1000/abc%2815%291; pubmed.nbib#111';
    assert.deepEqual(outcomes(`asthma\n@expect ${names}`), Array(7).fill('found pubmed.nbib#111'));
    assert.deepEqual(outcomes('asthma\n@expect 111,222'), ['found pubmed.nbib#111', 'found pubmed.nbib#222']);
    assert.deepEqual(outcomes('asthma\n@expect 10.1000/abc-15-1'), ['absent']);
  });

  it('finds a study by any of its copies, but never by another document of the same name', () => {
    assert.deepEqual(outcomes('emollients\n@expect 10.1000/abc.15.1'), ['found embase.ris#10.1000/ABC.15.1']);
    assert.deepEqual(outcomes('poster host\n@expect 10.1000/supplement far.txt near.txt'), [
      'ambiguous',
      'ambiguous',
      'found cases/near.txt',
    ]);
  });

  it('reports a record that the corpus lacks as that, and fails for it only if asked or if nothing was tested', () => {
    const { status, expectations } = run('asthma\n@expect 111 999');
    assert.deepEqual([status, expectations[1].state, expectations[1].found, expectations[1].lostAt], [0, 'absent', null, null]);
    assert.equal(run('asthma\n@expect 111 999', '--strict').status, 1);
    assert.equal(run('asthma\n@expect 999').status, 1);
    assert.equal(run('asthma\n@expect 111 cases/mistyped.txt').status, 1);
  });

  it('reads a list, in any encoding, and leaves out no entry', () => {
    const list =
      'PMID\r\n111\r\n\r\n// later\r\n2. Doe J. Eczema. 2016;3:12. doi: 10.1000/abc.15.1. PMID: 333.\r\n222; 999\r\nask the librarian\r\n';
    outside('list.txt', Buffer.from(`\ufeff${list}`, 'utf16le'));
    assert.deepEqual(outcomes('asthma\n@expect ../list.txt'), [
      'found pubmed.nbib#111',
      'missed pubmed.nbib#333',
      'found pubmed.nbib#222',
      'absent',
      'absent',
    ]);
    outside(
      'cited.txt',
      [111, 222, 999].map((pmid, index) => `${index + 1}: Doe J. A long\ntitle. J Resp.\n2015;1:2. PMID:\n${pmid}.`).join('\n\n'),
    );
    assert.deepEqual(outcomes('asthma\n@expect ../cited.txt'), ['found pubmed.nbib#111', 'found pubmed.nbib#222', 'absent']);
  });

  it('reads PMIDs as a spreadsheet writes them, and fails for a file that lists nothing', () => {
    outside('sheet.csv', 'PMID,Note\n1.11E+02,a\n２２２,b\n');
    outside('empty.txt', '');
    assert.deepEqual(outcomes('asthma\n@expect ../sheet.csv ../empty.txt'), [
      'found pubmed.nbib#111',
      'found pubmed.nbib#222',
      'untested',
    ]);
  });

  it('passes over what a spreadsheet puts above a list, and reads its thousands and errors', () => {
    outside('titled.csv', 'sep=,\nKnown studies\n""\nPMID\n111\n"12,345,678"\n');
    outside('errors.csv', 'PMID,Title,Year\n#N/A,Pediatric asthma: a randomized trial of symptom control,2021\n');
    assert.deepEqual(outcomes('asthma\n@expect ../titled.csv ../errors.csv'), ['found pubmed.nbib#111', 'absent', 'found pubmed.nbib#222']);
  });

  it('reads an export, by identifier and else by title and year', () => {
    outside(
      'known.ris',
      ris([
        { TI: STEROIDS.toUpperCase(), PY: 2015 },
        { TI: STEROIDS, PY: 1990 },
        { TI: STEROIDS, PY: 2015, DO: '10.1000/other' },
        { TI: 'Another about nut allergy', DO: '10.1000/supplement' },
      ]),
    );
    assert.deepEqual(outcomes('asthma poster\n@expect ../known.ris'), [
      'found pubmed.nbib#111',
      'absent',
      'absent',
      'missed embase.ris#p2',
    ]);
  });

  it('does not take a list among the documents for the records that it names, nor a document for a list', () => {
    sandbox.write('lists/ids.csv', 'pmid\n111\n999\n');
    sandbox.write('lists/note.txt', 'Asthma is reviewed in doi:10.1000/xyz.');
    assert.deepEqual(outcomes('asthma\n@expect lists/ids.csv lists/note.txt'), [
      'found pubmed.nbib#111',
      'absent',
      'found lists/note.txt',
    ]);
  });

  it('never passes a line with an error', () => {
    const {
      status,
      expectations: [{ found, state }],
    } = run('asthma & (\n@expect 111');
    assert.deepEqual([status, found, state], [1, null, 'untested']);
  });

  describe('offers changes that find the document, each at its true cost', () => {
    const CASES = [
      ['host /5 liab!', 'cases/far.txt', 'host /10 liab!'],
      ['liable +3 host', 'cases/near.txt', 'liable /3 host'],
      ['pediatric & asthma', '111', '(pediatric OR paediatric) & asthma'],
      ['$a = pediatric\n$a', '111', '$a = pediatric OR paediatric\n$a'],
      ['"symptom control"', '111', 'symptom /2 control'],
      ['asthma & da(aft 2018)', '111', 'asthma & da(aft 2014)'],
      ['atleast3(control)', '111', 'atleast2(control)'],
      ['asthma % budesonide wheeze', '111', 'asthma % wheeze'],
      ['ti(budesonide)', '111', 'ti,ab(budesonide)'],
      ['@dialect ovid\n1. (symptom adj control).ab.', '111', '@dialect ovid\n1. ((symptom or symptoms) adj2 control).ab.'],
      [
        '@dialect ovid\n1. asthma.ti.\n2. limit 1 to yr="2018-Current"',
        '111',
        '@dialect ovid\n1. asthma.ti.\n2. limit 1 to yr="2015-Current"',
      ],
      ['@dialect pubmed\nbudesonide[ti]', '111', '@dialect pubmed\nbudesonide[tiab]'],
      ['@dialect pubmed\n"symptoms control"[tiab]', '111', '@dialect pubmed\n"symptoms control"[tiab:~1]'],
    ];
    for (const [query, id, wanted] of CASES) {
      it(query.replaceAll('\n', ' ⏎ '), () => {
        const text = `${query}\n@expect ${id}`;
        const [{ fixes }] = run(text).expectations;
        const repaired = fixes.map((fix) => applied(text, [fix]));
        const index = repaired.indexOf(`${wanted}\n@expect ${id}`);
        assert.ok(index >= 0, repaired.join('\n---\n'));
        const [before, after] = [text, repaired[index]].map((asked) => sandbox.json(['count', '-e', asked]).lines.at(-1).count);
        assert.equal(fixes[index].extraHits, after - before);
        assert.equal(run(repaired[index]).status, 0);
      });
    }
  });
});
