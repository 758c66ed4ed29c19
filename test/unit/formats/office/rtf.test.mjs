import assert from 'node:assert/strict';
import { valuesOf } from '../files.mjs';
import { readText } from './laid-out.mjs';

const FONTS =
  String.raw`{\fonttbl{\f0\fcharset0 Times;}{\f1\fcharset204 Arial;}{\f2\fcharset128 Mincho;}{\f3\fcharset2{\*\panose 05}Symbol;}}`;
const readRtf = ({ raw: [body] }) => readText('memo.rtf', String.raw`{\rtf1\ansi\deff0${FONTS}{\colortbl;\red0;}${body}}`);

describe('RTF', () => {
  it('reads paragraphs, rows and properties', async () => {
    const { document, paragraphs } =
      await readRtf`{\info{\title Lease}{\author Ann}{\operator Bo}}{\*\generator Pad;}ne{\b gli}gent\~host\par a\cell b\cell\row co\_owner li\-able \{x\}`;
    assert.deepEqual(paragraphs, ['negligent host', 'a\tb', 'co-owner liable {x}']);
    assert.deepEqual([document.title, valuesOf(document, 'author')], ['Lease', ['Ann']]);
  });

  it('reads Unicode escapes without their fallbacks', async () => {
    const { paragraphs } =
      await readRtf`caf\u233?s na\u239\'efve {\uc2\u26085\'93\'fa} {\uc0\u233 t}\u233e \u-10179?\u-8704? {\upr{?}{\*\ud{\u937?}}}`;
    assert.deepEqual(paragraphs, ['cafés naïve 日 été 😀 Ω']);
  });

  it("decodes bytes by their font's code page", async () => {
    assert.deepEqual(
      (await readRtf`\'93caf\'e9\'94 {\f1\'f1\'f3\'e4} {\f2\'93\'fa\'95\\} TNF-{\f3 a}`).paragraphs, ['“café” суд 日表 TNF-α'],
    );
  });

  it('puts notes and headers after the body', async () => {
    const { paragraphs, landmarks } =
      await readRtf`{\header Draft\par}social{\super\chftn}{\footnote\pard{\super\chftn} See Marlow.} host{\*\annotation Check}`;
    assert.equal(paragraphs[0], 'social host');
    assert.deepEqual(landmarks, ['header: Draft', 'footnote 1: See Marlow.', 'comment: Check']);
  });

  it("reads a field's result, and skips pictures", async () => {
    assert.deepEqual((await readRtf`see {\field{\*\fldinst HYPERLINK "x"}{\fldrslt Marlow}}{\pict 0a1b\bin2 }}} here`).paragraphs, [
      'see Marlow here',
    ]);
  });

  it('sets deleted text aside', async () => {
    const { paragraphs, asides } = await readRtf`shall {\deleted ne}{\deleted ver }{\revised always }pay`;
    assert.deepEqual([paragraphs, asides], [['shall always pay'], ['[never]']]);
  });

  it('says when a file is cut short', async () => {
    const { paragraphs, problems } = await readText('cut.doc', String.raw`{\rtf1 the first ha`);
    assert.deepEqual([paragraphs, problems], [['the first ha'], ['it is cut short; what is there is indexed']]);
  });

  it('reads a file that a text editor saved', async () => {
    assert.deepEqual((await readText('saved.rtf', '\ufeff{\\rtf1 café}')).paragraphs, ['café']);
  });
});
