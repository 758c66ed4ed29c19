import assert from 'node:assert/strict';
import { readQueryFile } from '../../../../server/src/syntax/query-file.ts';
import { lastLineOf } from '../../../../server/src/syntax/statement-order.ts';
import { outline, read } from '../reading.mjs';
import { itFinds, itReadsIn } from './reading.mjs';

const BOTH = 'or(#1(ti(nap)), #2(ti(doze)))';

describe('a pasted strategy', () => {
  itReadsIn('ovid', {
    '1 nap.ti.\n2 doze.ti.\n3 1 or 2': BOTH,
    '1\tnap.ti.\t1,204\r\n2\tdoze.ti.\t87\r\n3\t1 or 2\t1,250': BOTH,
    '1. nap.ti. (1204)\n\n2.doze.ti. (87)\n\n3.1 or 2 (1250)': BOTH,
    '#1. nap.ti.\n # 2 doze.ti.\n  3) or/1-2 1250': BOTH,
    'nap.ti.\n  doze.ti.\n  1 or 2': BOTH,
    '1\nnap.ti.\n1204\n2\ndoze.ti.\n87\n3\n1 or 2\n1250': BOTH,
    'Database: Ovid MEDLINE(R) ALL <1946 to March 3, 2020>\nSearch Strategy:\n--------\n1 nap.ti. (1204)\n2 doze.ti. (87)\n3 1 or 2 (1250)\n\n*******': BOTH,
    '#\tSearches\tResults\n1\tnap.ti.\t1204\n2\tdoze.ti.\t87\n3\tor/1-2\t1250': BOTH,
    '1 nap.ti.\n@hits 12\n2 doze.ti.\n@hits 3\n3 1 or 2': BOTH,
    '1 (nap or\ndoze or night\nshift).ti.': 'ti(or(nap, doze, night_shift))',
    '1 nap.mp. [mp=title, abstract,\noriginal title]\n2 1': '#1(mp(nap))',
    '1 Sleep/de,\nph,\u00a0pc\n2 1': '#1(<Sleep>/de,ph,pc)',
    '1 nap.ti. (12)': 'ti(nap)',
    '#1 nap.ti.\n#2 doze.ti.\n#3 (#1 or\n#2) or #1': `or(${BOTH}, #1(ti(nap)))`,
    'nap.ti.\n2 dimensional.ti.': 'ti(2_dimensional)',
    '1 nap.ti.\n2 interleukin 6': 'mp(interleukin_6)',
    '1 nap.ti.\n2 doze.ti.\n3 1 or 2\n4 limit 3 to yr=2010 17': `and(#3(${BOTH}), date[20100101..20101231])`,
    '$naps = nap.ti.\n$naps or doze.ti.': 'or($naps(ti(nap)), ti(doze))',
  });
  itReadsIn('pubmed', {
    '1. Population: night workers\nrest[ti]\n2. #1': '#1(ti(rest))',
    'rest[ti] OR "night\nshift"[Title/Abstract] OR doze[Text\nWord]\n#1': '#1(or(ti(rest), ti,ab,kw(night_shift), mp,type(doze)))',
    'rest[ti] 2019': 'and(ti(rest), ALL(≈2019))',
  });
  itFinds('pubmed', { '#1 rest[ti]\n⟦Outcomes⟧\n#2 doze[ti]': ['warning joined-line', '#1 rest[ti]\n// Outcomes\n#2 doze[ti]'] });

  itFinds('pubmed', { '#1 rest[ti] OR night\n⟦shift⟧[ti]': ['warning joined-line'] });

  it('keeps an unclosed bracket from swallowing the lines below', () => {
    assert.deepEqual(read('⟦(⟧nap or doze.ti.\nrest.ti.\n2 not night.ti.', { dialect: 'ovid' }).runnable, [false, true, true]);
  });

  it('is read from the bottom up where its last line comes first', () => {
    const { statements, fixed } = read('⟦S3⟧ S1 OR S2\nS2 TI doze\nS1 TI nap', { dialect: 'ebsco' });
    assert.deepEqual(statements.map(({ number, runnable }) => [number, runnable]), [[3, true], [2, true], [1, true]]);
    assert.equal(outline(lastLineOf(statements).tree), 'or(#1(title(nap)), #2(title(doze)))');
    assert.deepEqual(fixed, ['S1 TI nap\nS2 TI doze\nS3 S1 OR S2']);
  });

  it('gives the editor a token for each part', () => {
    const { statements, text } = read(
      '1 exp *Sleep/de [Drug Effects] (12)\n2 night shift.ti.\n3 or/1-2\n4 limit 3 to english', { dialect: 'ovid' },
    );
    assert.deepEqual(statements.map(({ tokens }) => tokens.map(({ kind, range }) => `${kind} ${text.slice(range.start, range.end)}`)), [
      ['keyword exp', 'keyword *', 'heading Sleep', 'field /de', 'note [Drug Effects]', 'note (12)'],
      ['term night shift', 'field .ti.'],
      ['keyword or/', 'reference 1-2'],
      ['keyword limit', 'reference 3', 'keyword to', 'value english'],
    ]);
  });

  it('refuses lists that name too many lines', () => {
    const text = `${'nap\n'.repeat(1000)}${'or/1-1000\n'.repeat(201)}`;
    assert.deepEqual(readQueryFile(text, { dialect: 'ovid' }).problems.map(({ code }) => code), ['limit']);
  });
});

describe('recognising a syntax', () => {
  function offered(text, options) {
    const fix = readQueryFile(text, options).problems.flatMap(({ fixes }) => fixes).find(({ title }) => title.includes('@dialect'));
    return fix && text.slice(0, fix.range.start) + fix.text + text.slice(fix.range.end);
  }

  for (const [dialect, text] of Object.entries({
    ovid: '1. nap\n2. exp Sleep/\n3. 1 or 2',
    pubmed: 'rest[tiab] OR "Sleep"[Mesh]',
    embase: "'sleep'/exp OR 'night shift':ti,ab",
    cochrane: '[mh "Sleep"] OR (night NEXT shift):ti,ab',
    scopus: 'TITLE-ABS-KEY(nap W/3 shift)',
    wos: 'TS=(nap NEAR/3 shift)',
    ebsco: 'MH "Sleep" OR MH "Rest"',
    uspto: '(gear ADJ2 hub).CLM.',
    espacenet: 'gear prox/distance<3 hub',
    lexis: 'host w/seg guest',
    dtsearch: 'inn w/5 xfirstword',
    lucene: '+inn -ale title:tavern',
  })) {
    it(`offers ${dialect}`, () => assert.equal(offered(text), `@dialect ${dialect}\n${text}`));
  }

  it('leaves the lines around the pasted ones as they were', () => {
    assert.equal(
      offered('host /s liab!\r\nrest[tiab]\r\ninn & ale'),
      'host /s liab!\r\n@dialect pubmed\r\nrest[tiab]\r\n@dialect terms\r\ninn & ale',
    );
  });

  it('corrects a wrong choice', () => {
    assert.equal(offered('@dialect ovid\nrest[tiab] OR doze[tiab]'), '@dialect pubmed\nrest[tiab] OR doze[tiab]');
  });

  it('is quiet on good searches', () => {
    for (const text of ['host /s liab! & "exp Sleep/ x[tiab]"', 'E.D.La. R&D 5% good-will', 'inn w/5 ale', 'ti,ab(nap) and da(aft 2010)']) {
      assert.equal(offered(text), undefined, text);
    }
  });
});
