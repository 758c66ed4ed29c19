import assert from 'node:assert/strict';
import { Sandbox } from '../support/cli.mjs';

const record = (pmid, title, year, more = '') => `PMID- ${pmid}\nTI  - ${title}\nDP  - ${year}\nLA  - eng\n${more}\n`;
/** From no word to four between `nap` and `shift`. */
const RECORDS = [
  record(1, 'Nap shift', 2001, 'MH  - *Sleep/drug effects\n'),
  record(2, 'Nap one shift', 2002, 'MH  - Sleep\n'),
  record(3, 'Nap one two shift', 2003),
  record(4, 'Nap one two three shift', 2004),
  record(5, 'Nap one two three four shift', 2005),
  record(6, 'Color', 2006), record(7, 'Colour', 2007), record(8, 'Colours', 2008),
];

describe('bquery count in the databases’ dialects', () => {
  let sandbox;
  before(() => (sandbox = new Sandbox({ 'records.nbib': RECORDS.join('') })));
  after(() => sandbox.remove());

  /** Each row is a dialect, a query and its count. */
  function assertCounts(rows) {
    const { lines } = sandbox.json(['count', '-e', rows.map(([dialect, query]) => `@dialect ${dialect}\n${query}`).join('\n')]);
    assert.deepEqual(lines.map(({ query, count }, i) => [rows[i][0], query, count]), rows);
  }

  it('counts distance as each database does', () => assertCounts([
    ['ovid', '(shift adj3 nap).ti.', 3], ['embase', '(shift NEAR/3 nap):ti', 3], ['westlaw', 'shift /3 nap', 3],
    ['lexis', 'shift w/3 nap', 3],
    ['dtsearch', 'shift w/3 nap', 3], ['uspto', 'shift NEAR3 nap', 3], ['espacenet', 'shift prox/distance<3 nap', 3],
    ['pubmed', '"shift nap"[ti:~3]', 4], ['wos', 'TI=(shift NEAR/3 nap)', 4], ['scopus', 'TITLE(shift W/3 nap)', 4],
    ['ebsco', 'TI shift N3 nap', 4],
    ['cochrane', '(shift NEAR/3 nap):ti', 4], ['lucene', '"nap shift"~3', 4], ['ebsco', 'TI shift W3 nap', 0],
  ]));

  it('gives each wildcard its own database’s meaning', () => assertCounts([
    ['ovid', 'colo?r', 2], ['ovid', 'colo#r', 1], ['ebsco', 'colo?r', 1], ['ebsco', 'colo#r', 2], ['ovid', 'colo$', 3],
    ['wos', 'TS=colour$', 2],
    ['westlaw', 'colo*r', 1], ['lexis', 'colo*r', 2],
  ]));

  it('runs a history as it was exported', () => {
    const history =
      'Search Strategy:\n1  nap.ti. (812)\n2  *Sleep/de [Drug Effects] (90)\n3  1 not 2 (722)\n4  limit 3 to (english and yr="2004 -Current") (64)';
    assert.deepEqual(sandbox.json(['count', '-e', history, '--dialect', 'ovid']).lines.map(({ count }) => count), [5, 1, 4, 2]);
  });

  it('takes the highest line for the result of a history with its last line first', () => {
    assert.equal(sandbox.json(['search', '-e', '#3 #1 NOT #2\n#2 Sleep[mh:noexp]\n#1 nap[ti]', '--dialect', 'pubmed']).total, 3);
  });
});
