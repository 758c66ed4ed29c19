import assert from 'node:assert/strict';
import { strToU8, zipSync } from 'fflate';
import { read, valuesOf } from '../files.mjs';
import { readText } from './laid-out.mjs';

const zip = (parts) => zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
const relations = (...list) =>
  `<Relationships>${list.map(([kind, target], index) => `<Relationship Id="r${index}" Type="http://example.org/${kind}" Target="${target}"/>`).join('')}</Relationships>`;
const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
const paragraph = (text) => `<w:p>${run(text)}</w:p>`;

/** `related` is the XML of other parts, by their kind. */
function docx(body, related = {}) {
  return zip({
    '_rels/.rels': relations(['officeDocument', 'word/document.xml'], ['core-properties', '/docProps/core.xml']),
    'docProps/core.xml': '<cp:coreProperties><dc:title>Lease</dc:title><dc:creator>Ann Marlow</dc:creator></cp:coreProperties>',
    'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    'word/_rels/document.xml.rels': relations(...Object.keys(related).map((kind) => [kind, `${kind}.xml`])),
    ...Object.fromEntries(Object.entries(related).map(([kind, xml]) => [`word/${kind}.xml`, `<w:part>${xml}</w:part>`])),
  });
}

describe('Word', () => {
  it('joins runs, and reads tables and properties', async () => {
    const field = '<w:r><w:instrText>PAGE</w:instrText></w:r>';
    const table = `<w:tbl><w:tr><w:tc>${paragraph('Rent')}</w:tc><w:tc>${paragraph('Term')}</w:tc></w:tr></w:tbl>`;
    const { document, paragraphs } = await readText(
      'a.docx',
      docx(`<w:p>${run('negli')}${field}${run('gent co')}<w:r><w:noBreakHyphen/><w:t>host</w:t><w:tab/><w:sym w:font="Symbol" w:char="F062"/></w:r></w:p>${table}`),
    );
    assert.deepEqual(paragraphs, ['negligent co-host\tβ', 'Rent', 'Term']);
    assert.deepEqual([document.title, document.format, valuesOf(document, 'author')], ['Lease', 'Word', ['Ann Marlow']]);
  });

  it('reads notes, comments, headers and footers, with references set aside', async () => {
    const {
      paragraphs, asides, landmarks,
    } = await readText('a.docx', docx(`<w:p>${run('social')}<w:r><w:footnoteReference w:id="7"/></w:r>${run(' host')}</w:p>`, {
      footer: paragraph('Privileged'),
      header: paragraph('Draft'),
      comments: `<w:comment w:id="0">${paragraph('Check')}</w:comment>`,
      endnotes: `<w:endnote w:id="2">${paragraph('Last')}</w:endnote>`,
      footnotes: `<w:footnote w:type="separator" w:id="0"><w:p/></w:footnote><w:footnote w:id="7">${paragraph('See Teague.')}</w:footnote>`,
    }));
    assert.deepEqual([paragraphs[0], asides], ['social host', ['[1]']]);
    assert.deepEqual(landmarks, ['footnote 1: See Teague.', 'endnote 1: Last', 'comment 1: Check', 'header: Draft', 'footer: Privileged']);
  });

  it('reads tracked changes as accepted, with deletions set aside', async () => {
    const deleted = (text) => `<w:del><w:r><w:delText>${text}</w:delText></w:r></w:del>`;
    const body =
      `<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>${run('shall ')}${deleted('ne')}${deleted('ver')}<w:ins>${run('always')}</w:ins></w:p>${paragraph('pay')}`;
    const { paragraphs, asides } = await readText('a.docx', docx(body));
    assert.deepEqual([paragraphs, asides], [['shall always pay'], ['[never]']]);
  });

  it('reads a text box once, after its paragraph', async () => {
    const box = `<w:txbxContent>${paragraph('Boxed')}</w:txbxContent>`;
    const body =
      `<w:p>${run('dram ')}<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>${run('shop')}</w:p>`;
    assert.deepEqual((await readText('a.docx', docx(body))).paragraphs, ['dram shop', 'Boxed']);
  });

  it('is known by its content', async () => {
    assert.deepEqual((await readText('renamed.txt', docx(paragraph('Rent')))).paragraphs, ['Rent']);
  });

  it('says what it could not read', async () => {
    const { paragraphs, problems } = await readText('a.docx', docx(paragraph('Rent'), { footnotes: '<w:p>', oleObject: '' }));
    assert.deepEqual(paragraphs, ['Rent']);
    assert.deepEqual(problems, [
      'it is damaged: word/footnotes.xml is not well-formed XML; the rest is indexed',
      'an embedded object is not read; the rest is indexed',
    ]);
    assert.match((await readText('scan.docx', docx('<w:p/>', { image: '' }))).problems[0], /pictures but no text/);
  });

  it('gives the reason for a file that it cannot open', async () => {
    const compound = (stream) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.alloc(504), Buffer.from(stream, 'utf16le')]);
    assert.match((await read('locked.docx', compound('EncryptedPackage'))).problems[0], /encrypted/);
    assert.match((await read('old.doc', compound('WordDocument'))).problems[0], /Office 97-2003/);
    assert.match((await read('cut.docx', docx(paragraph('Rent')).subarray(0, 300))).problems[0], /damaged/);
  });
});

describe('PowerPoint', () => {
  it('reads slides in their order, with tables and notes', async () => {
    const text = (words) => `<a:p><a:r><a:t>${words}</a:t></a:r></a:p>`;
    const { document, paragraphs, landmarks } = await readText('deck.pptx', zip({
      '_rels/.rels': relations(['officeDocument', 'ppt/presentation.xml']),
      'ppt/presentation.xml': '<p:presentation><p:sldId id="256" r:id="r1"/><p:sldId id="257" r:id="r0"/></p:presentation>',
      'ppt/_rels/presentation.xml.rels': relations(['slide', 'slides/slide1.xml'], ['slide', 'slides/slide2.xml']),
      'ppt/slides/slide1.xml': `<p:sld><a:tbl><a:tc>${text('Costs')}</a:tc><a:tc>${text('Fees')}</a:tc></a:tbl></p:sld>`,
      'ppt/slides/slide2.xml': `<p:sld>${text('Welcome')}</p:sld>`,
      'ppt/slides/_rels/slide2.xml.rels': relations(['notesSlide', '../notesSlides/notesSlide1.xml']),
      'ppt/notesSlides/notesSlide1.xml': `<p:notes>${text('Smile')}<a:p><a:fld type="slidenum"><a:t>1</a:t></a:fld></a:p></p:notes>`,
    }));
    assert.deepEqual([document.title, paragraphs], ['deck', ['Welcome', 'Smile', 'Costs', 'Fees']]);
    assert.deepEqual(landmarks, ['slide 1: Welcome', 'slide 1 notes: Smile', 'slide 2: Costs']);
  });
});
