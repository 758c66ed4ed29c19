import assert from 'node:assert/strict';
import iconv from 'iconv-lite';
import { valuesOf } from '../files.mjs';
import { readText } from './laid-out.mjs';

describe('HTML', () => {
  it('takes paragraphs from the markup, and leaves out what is not shown', async () => {
    const { document, paragraphs } = await readText(
      'page.html',
      '<title>Fish &amp; chips</title><style>p {}</style><p>ne<b>g</b>ligent\n  host<script>let x</script><p>one<br>two<br><br>three<ul><li>a<li>b</ul>',
    );
    assert.equal(document.title, 'Fish & chips');
    assert.deepEqual(paragraphs, ['negligent host', 'one\ntwo', 'three', 'a', 'b']);
  });

  it('makes a paragraph of each row', async () => {
    assert.deepEqual((await readText('table.html', '<table><tr><td>a<td>b<tr><td>c</table>')).paragraphs, ['a\tb', 'c']);
  });

  it('sets note numbers aside, but not exponents', async () => {
    const { paragraphs, asides } = await readText(
      'notes.html',
      '<p>the Act<sup>5</sup> covers<a href="#n6">6</a> 3 cm<sup>2</sup> on the 1<sup>st</sup>, see <a href="#p7">7</a>',
    );
    assert.deepEqual(paragraphs, ['the Act covers 3 cm2 on the 1st, see 7']);
    assert.deepEqual(asides, ['[5]', '[6]']);
  });

  it('lays out preformatted text as plain text', async () => {
    assert.deepEqual((await readText('pre.html', '<h1>Head</h1><pre>First <b>one</b>.\n\nSecond.</pre>')).paragraphs, [
      'Head', 'First one.', 'Second.',
    ]);
  });

  it('keeps the text after tags that are never closed', async () => {
    assert.deepEqual((await readText('open.html', '<p>a <a href="#x">link<p>b <sup>c<p>d')).paragraphs, ['a link', 'b c', 'd']);
    assert.deepEqual((await readText('open.html', '<html><head><title>Memo</head><body><p>one<p>two')).paragraphs, ['Memo', 'one', 'two']);
  });

  it('follows the declared charset, unless the page is in Unicode', async () => {
    const page = '<html><meta charset="windows-1251"><p>суд';
    for (const encoding of ['windows-1251', 'utf8', 'utf16']) {
      assert.deepEqual((await readText('page.doc', iconv.encode(page, encoding))).paragraphs, ['суд']);
    }
  });

  it("reads an opinion's caption", async () => {
    const { document } = await readText(
      'opinion.html', '<p>Supreme Court of Ohio<p>Ann MARLOW, Appellant,<br>v.<br>Bo TEAGUE, Appellee.<p>Decided March 4, 1999.',
    );
    assert.equal(document.title, 'Ann MARLOW v. Bo TEAGUE');
    assert.deepEqual(valuesOf(document, 'court'), ['Supreme Court of Ohio']);
    assert.deepEqual(document.dates, [{ field: 'date', from: 19990304, to: 19990304 }]);
  });

  it('reads a caption whose parts are labelled', async () => {
    const { document } = await readText(
      'opinion.html',
      '<p class="parties">In re <i>TEAGUE</i>.<p class="court">Court of Claims,<br>Part Two.<p class="date">Argued May 1, 1955.<br>Decided Nov. 7, 1955.',
    );
    assert.deepEqual([document.title, valuesOf(document, 'court'), document.dates[0].from], [
      'In re TEAGUE.', ['Court of Claims, Part Two'], 19551107,
    ]);
  });
});
