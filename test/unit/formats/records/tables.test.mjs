import assert from 'node:assert/strict';
import { strToU8, zipSync } from 'fflate';
import { Member } from '../../../../server/src/formats/member.ts';
import { readDocuments } from '../../../../server/src/formats/read.ts';
import { NO_SURROUNDINGS } from '../../../../server/src/formats/source.ts';
import { placeOf, read, valuesOf } from '../files.mjs';
import { datesOf, fieldsOf, summaryOf } from './records.mjs';

const ABSTRACT = 'The café served crème brûlée to the “guests” of the evening';
const CSV = `title,abstract,year\nDinner,"${ABSTRACT}",2019\nOwls,They hunt.,2020\n`;
const readDates = (...dates) => read('a.csv', `title,date\n${dates.map((date, index) => `T${index},"${date}"`).join('\n')}`);

async function readMember(content, isAttachment, columns = {}) {
  const parent = { path: 'mail.eml', surroundings: { ...NO_SURROUNDINGS, columns: () => columns } };
  const documents = [];
  for await (const { document } of readDocuments(new Member(parent, 'a.csv', Buffer.from(content), { isAttachment }))) {
    documents.push(document);
  }
  return documents;
}

describe('CSV', () => {
  const FORMS = {
    'a clean file': CSV,
    'lines above the header': `Title,My search\n-----\n\n${CSV}`,
    semicolons: `sep=;\n${CSV.replaceAll(',', ';')}`,
    tabs: CSV.replaceAll(',', '\t'),
    'another letter case': CSV.replace('title,abstract', ' TITLE,Abstract '),
    'empty rows': CSV.replaceAll('\n', '\r\n,,\r\n\r\n'),
    'uneven rows': CSV.replace(',2019', '').replace('2020', '2020,,'),
    'a repeated header': CSV.replace('Owls', 'title,abstract,year\nOwls'),
    'UTF-16': Buffer.from(`\ufeff${CSV}`, 'utf16le'),
    'Windows-1252': Buffer.from(CSV.replace('“', '\x93').replace('”', '\x94'), 'latin1'),
  };
  for (const [form, content] of Object.entries(FORMS)) {
    it(`reads ${form}`, async () =>
      assert.deepEqual(summaryOf(await read('a.csv', content)), [`Dinner | ${ABSTRACT}`, 'Owls | They hunt.']));
  }

  it('reads line breaks inside cells, and opens at the hit', async () => {
    const result = await read('a.txt', 'title,abstract\r\nA,"""One""\r\ntwo, three, four"\r\nB,"x, ""y"" zebra"');
    assert.deepEqual(summaryOf(result), ['A | "One"\ntwo, three, four', 'B | x, "y" zebra']);
    assert.deepEqual(await placeOf(result.source, result.documents[1], 'abstract', 'zebra'), [3, 12, 17]);
  });

  it('lets no unclosed quote swallow the rows below', async () => {
    for (const last of ['C,"z, z"', 'C,z']) {
      const { documents, problems } = await read('a.csv', `title,abstract\nA,"x\nB,y\n${last}\nD,w`);
      assert.deepEqual(documents.map(({ title }) => title), ['A', 'B', 'C', 'D']);
      assert.match(problems.join(), /^line 2: a quote is never closed/);
    }
  });

  it('keeps and reports cells beyond the header', async () => {
    const { documents, problems } = await read('a.csv', 'title,abstract\nOwls, bats,They hunt.');
    assert.deepEqual(valuesOf(documents[0], 'column_3'), ['They hunt.']);
    assert.match(problems[0], /^line 2: the row has more cells/);
  });

  it("splits Embase's headings", async () => {
    const { documents } = await read('a.csv', 'Title,Emtree Drug Index Terms (Major Focus)\nA,"aspirin (drug dose, oral), 2,4 diol"');
    assert.deepEqual(fieldsOf(documents[0], 'major_heading', 'subheading'), {
      major_heading: ['aspirin', '2,4 diol'], subheading: ['drug dose', 'oral'],
    });
  });

  it('makes one document of an attachment, or of columns that show no records', async () => {
    assert.deepEqual((await readMember(CSV, true)).map(({ id }) => id), ['mail.eml!a.csv']);
    assert.deepEqual((await readMember('item,cost\nRent,3\nContent,4\nFood,5', false)).map(({ id }) => id), ['mail.eml!a.csv']);
    assert.deepEqual((await readMember('id;cost\n1;3,50', false)).map((document) => valuesOf(document, 'text')), [['id\tcost\n1\t3,50\n']]);
  });

  it('maps the columns that the settings name', async () => {
    assert.deepEqual(
      summaryOf({ documents: await readMember('Titel,Kurz\nEulen,Sie jagen.', false, { TITEL: 'ti', kurz: 'abstract' }), problems: [] }),
      ['Eulen | Sie jagen.'],
    );
  });
});

describe('dates of records', () => {
  it('reads the usual forms', async () => {
    const result = await readDates('2019', '2019 Mar-Apr', '2019/03//', 'March 4, 2019', '43528', '2019.0', '19/05/2020', 'n.d.');
    assert.deepEqual([datesOf(result), result.problems], [
      ['2019', '2019-03 to 2019-04', '2019-03', '2019-03-04', '2019-03-04', '2019', '2020-05-19', ''], [],
    ]);
  });

  it('takes the order of day and month from any row that proves it', async () => {
    for (const [proof, meant] of [['19/05/2020', '2019-04-03'], ['05/19/2020', '2019-03-04']]) {
      const result = await readDates('03/04/2019', proof);
      assert.deepEqual([datesOf(result), result.problems], [[meant, '2020-05-19'], []]);
    }
  });

  it('says once where it cannot tell the order, or the century', async () => {
    const result = await readDates('03/04/2019', '05/06/2019', '4-Mar-19');
    assert.deepEqual(datesOf(result), ['2019-03-04', '2019-05-06', '2019-03-04']);
    assert.match(
      result.problems.join('\n'),
      /^line 2: day and month cannot be told apart.*month first.*\nline 4: "4-Mar-19" in "date" has no century.*$/,
    );
  });
});

/** A number in a cell is styled as a date. */
function workbook(sheets) {
  const cell = (value, column, row) =>
    `<c r="${'ABC'[column]}${row}" ${typeof value === 'number' ? `s="1"><v>${value}</v>` : `t="inlineStr"><is><t>${value}</t></is>`}</c>`;
  const rowsOf = (rows) =>
    rows.map((cells, row) => `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row + 1)).join('')}</row>`).join('');
  const names = Object.keys(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${names.map((name) => `<sheet name="${name}" r:id="${name}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${type}/styles" Target="styles.xml"/>${names.map((name) => `<Relationship Id="${name}" Type="${type}/worksheet" Target="worksheets/${name}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name) => [`xl/worksheets/${name}.xml`, `<worksheet><sheetData>${rowsOf(sheets[name])}</sheetData></worksheet>`]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

describe('Excel', () => {
  it('reads every sheet: records as records, and the rest as one document', async () => {
    const result = await read('a.xlsx', workbook({
      Notes: [['Searched', 'twice']], Found: [['My review'], [], ['Title', 'Date'], ['Owls', 43528]], More: [['title'], ['Bats']],
    }));
    assert.deepEqual([summaryOf(result), datesOf(result)], [['a', 'Owls', 'Bats'], ['', '2019-03-04', '']]);
    assert.deepEqual(valuesOf(result.documents[0], 'text'), ['Notes\nSearched\ttwice\n']);
  });

  it('says why it cannot read a workbook', async () => {
    assert.match((await read('a.xlsx', workbook({ A: [['x']] }).subarray(0, 200))).problems[0], /damaged/);
  });
});
