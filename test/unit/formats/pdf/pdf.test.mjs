import assert from 'node:assert/strict';
import { read, valuesOf } from '../files.mjs';
import { encryptedWith, lines, makePdf, PICTURE, readPdf, text } from './make-pdf.mjs';

const WORDS = 'The roof leaked.';
const PAGE = text(72, 300, WORDS);

describe('a PDF', () => {
  it('is known by its content', async () => {
    const { documents } = await read('download.txt', makePdf([PAGE]));
    assert.deepEqual([documents[0].format, valuesOf(documents[0], 'text')], ['PDF', [WORDS]]);
  });

  it('takes its title, court and date from a caption', async () => {
    const { document } = await readPdf([
      lines(72, 100, ['SUPREME COURT OF OHIO', 'HALE v. BRANDT', 'No. 19-44. Decided March 4, 2019'], { leading: 30 }),
    ]);
    assert.deepEqual([valuesOf(document, 'title'), valuesOf(document, 'court')], [['file', 'HALE v. BRANDT'], ['Supreme Court of Ohio']]);
    assert.deepEqual(document.dates, [{ field: 'date', from: 20190304, to: 20190304 }]);
  });

  it('takes the title among its properties only if that is printed', async () => {
    const titleWith = async (title) => (await readPdf([PAGE], { trailer: `/Info<</Title(${title})>>` })).document.title;
    assert.equal(await titleWith('The Roof Leaked'), 'The Roof Leaked');
    assert.equal(await titleWith('Microsoft Word - draft3.doc'), 'file');
  });

  it('has its comments and form entries as asides', async () => {
    const page = '/Annots[<</Subtype/Text/Rect[0 0 9 9]/Contents(Check this)>><</Subtype/Widget/FT/Tx/T(name)/Rect[0 0 9 9]/V(Ann Hale)>>]';
    assert.deepEqual((await readPdf([PAGE], { page })).asides.sort(), ['Ann Hale', 'Check this']);
  });

  it('says when it is a scan', async () => {
    assert.deepEqual(await readPdf([PICTURE, PICTURE]), { problems: ['it is scanned with no text layer'] });
  });

  it('names scanned pages, stamped or not, but neither blank nor recognised ones', async () => {
    const { problems, paragraphs } = await readPdf([PICTURE + PAGE, PICTURE, PICTURE + text(500, 770, 'ABC0003'), '', PICTURE]);
    assert.deepEqual(problems, ['pages 2-3, 5 are scanned with no text layer']);
    assert.equal(paragraphs[0], WORDS);
  });

  it('says when its fonts give no letters', async () => {
    const garbled = text(72, 300, 'abc cab bca abc cba', 10, 'Private');
    assert.deepEqual(await readPdf([garbled]), { problems: ['it is written in fonts that cannot be mapped to letters'] });
    assert.deepEqual((await readPdf([PAGE, garbled])).problems, ['page 2 is written in fonts that cannot be mapped to letters']);
  });

  it('says when a font needs a character map', async () => {
    const { problems, paragraphs } = await readPdf([PAGE + text(72, 400, '\x93\xfa\x96\x7b', 10, 'Japanese')]);
    assert.deepEqual(paragraphs, [WORDS]);
    assert.deepEqual(problems, [
      'text in a Chinese, Japanese or Korean font cannot be read without a character map (CMap) that the file does not hold',
    ]);
  });

  it('is read if encrypted, unless it needs a password', async () => {
    assert.deepEqual((await readPdf([PAGE], encryptedWith(''))).paragraphs, [WORDS]);
    assert.deepEqual(await readPdf([PAGE], encryptedWith('secret')), { problems: ['it is encrypted, and needs a password'] });
  });

  it('says when it is damaged, and keeps the pages that are not', async () => {
    assert.deepEqual((await read('cut.pdf', makePdf([PAGE]).subarray(0, 200))).problems, ['it is damaged, or is not a PDF']);
    assert.deepEqual((await read('empty.pdf', '')).problems, ['it is damaged, or is not a PDF']);
    const { problems, paragraphs } = await readPdf([PAGE, 'BT x9$k zzq ET']);
    assert.deepEqual([problems, paragraphs], [['page 2 is damaged'], [WORDS]]);
  });

  it('says when it is blank', async () => {
    assert.deepEqual(await readPdf(['']), { problems: ['it has no text'] });
  });
});
