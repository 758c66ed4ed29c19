import assert from 'node:assert/strict';
import { zipOf } from '../containers/samples.mjs';
import { read, valuesOf } from '../files.mjs';

const relation = (kind) => `<Relationship Id="${kind}" Type="http://example.org/${kind}" Target="${kind}.xml"/>`;

/** A workbook of one cell, whose format is a built-in id or a code. */
function workbookOf(cell, format = 0, properties = '') {
  const code = typeof format === 'string' ? `<numFmts><numFmt numFmtId="164" formatCode='${format}'/></numFmts>` : '';
  return zipOf({
    'xl/workbook.xml': `<workbook>${properties}<sheets><sheet name="Sheet" r:id="worksheet"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${['worksheet', 'styles', 'sharedStrings'].map(relation).join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet>${code}<cellXfs><xf numFmtId="${code ? 164 : format}"/></cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': '<sst><si><r><t>Ri</t></r><r><t>ch</t></r><rPh><t>guide</t></rPh></si></sst>',
    'xl/worksheet.xml': `<worksheet><sheetData><row>${cell}</row></sheetData></worksheet>`,
  });
}
const textOf = async (...made) => valuesOf((await read('a.xlsx', workbookOf(...made))).documents[0], 'text')[0].split('\n')[1];

describe("a workbook's cells", () => {
  for (const [number, format, shown] of [
    [43528, 14, '2019-03-04'], [43528.5, '[$-409]mmm d, yyyy h:mm', '2019-03-04 12:00:00'], [43528, 'mmm', '2019-03-04'],
    [0.546875, 20, '13:07:30'], [0.5, 'h:mm AM/PM', '12:00'], [1.25, '[h]:mm', '30:00'],
    [123, '"ABC-"000000', 'ABC-000123'], [2134, '00000', '02134'], [1234567, '000', '1234567'],
    [12345678, '000\\-00\\-0000', '012-34-5678'],
    ['123.0', '00000', '00123'], ['3.1234567E7', 0, '31234567'],
    [5, '#,##0 "days"', '5'], ['0.30000000000000004', 0, '0.3'], ['1.2345678E+16', 0, '12345678000000000'],
    ['12345678901234567', 0, '12345678901234567'],
  ]) {
    it(`shows ${number} in format ${format} as ${shown}`, async () =>
      assert.equal(await textOf(`<c s="0"><v>${number}</v></c>`, format), shown));
  }

  it('counts days from 1904 where the workbook does', async () => {
    assert.equal(await textOf('<c s="0"><v>42066</v></c>', 14, '<workbookPr date1904="true"/>'), '2019-03-04');
  });

  it('gives shared and inline text, and the result of a formula', async () => {
    const cells = '<c t="s"><v>0</v></c><c t="inlineStr"><is><t>own</t></is></c><c t="str"><f>A1&amp;"er"</f><v>Richer</v></c>';
    assert.equal(await textOf(cells), 'Rich\town\tRicher');
  });

  it('takes a note in a column without a heading for no damage', async () => {
    const cell = (text) => `<c t="str"><v>${text}</v></c>`;
    const { documents, problems } = await read('a.xlsx', workbookOf(`${cell('Title')}</row><row>${cell('Naps')}${cell('Check')}`));
    assert.deepEqual([valuesOf(documents[0], 'column_2'), problems], [['Check'], []]);
  });

  it('reports a shared text that is missing', async () => {
    assert.match((await read('a.xlsx', workbookOf('<c t="s"><v>1</v></c>'))).problems.join(), /text of a cell is missing/);
  });
});
