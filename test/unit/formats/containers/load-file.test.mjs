import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import iconv from 'iconv-lite';
import { useCorpora } from '../../../support/corpus.mjs';
import { read, valuesOf } from '../files.mjs';
import { datOf, emlOf, idsOf, zipOf } from './samples.mjs';

describe('load files', () => {
  const sample = datOf(
    ['BEGBATES', 'Custodian', 'Email Subject', 'CC', 'Date Created', 'DateSent', 'Confidentiality', 'Extracted Text'],
    ['ABC001', 'Lee, Ann; Ruiz, José', 'Café', 'bob@example.com', '01/01/2001', '2019-03-04', 'High', 'One®Two “þorn”'],
  );

  for (const [encoding, addBOM] of [
    ['utf8', false], ['utf8', true], ['utf16le', true], ['utf16le', false], ['utf16be', true], ['windows1252', false],
  ]) {
    it(`maps the columns in ${encoding}${addBOM ? ' with a mark' : ''}`, async () => {
      const { documents, problems } = await read('load.dat', iconv.encode(sample, encoding, { addBOM }));
      assert.deepEqual([idsOf(documents), problems, documents[0].title], [['load.dat#ABC001'], [], 'Café']);
      const values = ['custodian', 'to', 'confidentiality', 'begbates', 'text'].map((field) => valuesOf(documents[0], field));
      assert.deepEqual(values, [['Lee, Ann', 'Ruiz, José'], ['bob@example.com'], ['High'], ['ABC001'], ['One\nTwo “þorn”']]);
      assert.deepEqual(documents[0].dates, [{ field: 'date', from: 20190304, to: 20190304 }]);
    });
  }

  for (const [column, links] of [
    ['BegAttach', ['A1', 'A1', 'A1', '']], ['Parent ID', ['', 'D1', 'D2', '']], ['Group Identifier', ['9', '9', '9', '0']],
  ]) {
    it(`finds families by ${column}`, async () => {
      const { documents } = await read(
        'load.dat',
        datOf(['DocID', 'BegBates', column, 'Text'], ...links.map((link, row) => [`D${row + 1}`, `A${row + 1}`, link, 'x'])),
      );
      assert.deepEqual(documents.map(({ family }) => family.split('#')[1]), ['A1', 'A1', 'A1', 'A4']);
    });
  }

  it('keeps line breaks in a value, and the row after one that is cut short', async () => {
    const { documents, problems } = await read(
      'load.dat',
      `${datOf(['BegBates', 'Text', 'From'], ['A1', 'one\n\ntwo', 'x'])}þA2þ\x14þcut\n${datOf(['A3', 'three', 'y'])}\x1a`,
    );
    assert.deepEqual(documents.map((document) => valuesOf(document, 'text')), [['one\n\ntwo'], ['cut'], ['three']]);
    assert.deepEqual(problems, ['line 5: 2 values for 3 columns, so some may be missing or in the wrong field']);
  });

  it('says where day and month cannot be told apart', async () => {
    const { problems } = await read('load.dat', datOf(['BegBates', 'Date', 'Text'], ['A1', '03/04/2019', 'x']));
    assert.match(problems.join(), /^line 2: day and month cannot be told apart/);
  });

  it('reads all dates day first where one of them shows it', async () => {
    const { documents } = await read('load.dat', datOf(['BegBates', 'Date', 'Text'], ['A1', '03/04/2019', 'x'], ['A2', '25/04/2019', 'x']));
    assert.deepEqual(documents.map(({ dates }) => dates[0].from), [20190403, 20190425]);
  });

  it('gives a reason for what is no load file, or has no header or text', async () => {
    for (const content of ['1 2 3\n', Buffer.from([0, 1, 2, 255])]) {
      assert.match((await read('other.dat', content)).problems[0], /not a Concordance load file/);
    }
    assert.match((await read('load.dat', datOf(['ABC0001', 'x']))).problems[0], /does not name the columns/);
    assert.match((await read('load.dat', datOf(['BegBates', 'From'], ['A1', 'x']))).problems[0], /only metadata is searched/);
  });
});

describe('a production', () => {
  const corpusOf = useCorpora();
  const HEADER = ['BegBates', 'TextPath', 'NativeLink'];
  const ROWS = [['A1', '.\\text\\a1.TXT', 'NATIVES\\A1.eml'], ['A2', 'TEXT\\A2.txt', 'NATIVES\\A2.eml']];
  const FILES = {
    'V1/DATA/load.dat': datOf(HEADER, ...ROWS),
    'V1/TEXT/A1.txt': 'apple fruit',
    'V1/TEXT/A2.txt': '',
    'V1/NATIVES/A1.eml': emlOf('Hi', '\r\nunredacted'),
    'V1/NATIVES/A2.eml': emlOf('Hi', '\r\nbanana fruit'),
  };
  const [A1, A2] = ['V1/DATA/load.dat#A1', 'V1/DATA/load.dat#A2'];
  const reasons = async (backend) => (await backend.inventory()).problems.map(({ path, reason }) => `${path}: ${reason}`);

  it('counts each row once, and reads a native only where there is no text', async () => {
    const { ids, status, backend } = await corpusOf(FILES).open();
    assert.deepEqual(
      [await ids('fruit'), await ids('unredacted text natives'), status.documents, await reasons(backend)], [[A1, A2], [], 2, []],
    );
  });

  it('reads the native behind a slip sheet', async () => {
    const load = datOf(['BegBates', 'Priority', 'OCR_Rel_Path', 'FILE_PATH'], ['A1', 'High', 'a.txt', 'NATIVES\\A1.md']);
    const { ids, status, backend } = await corpusOf({ 'l.dat': load, 'a.txt': 'Produced in native format', 'NATIVES/A1.md': 'apple' })
      .open();
    assert.deepEqual([await ids('apple & importance(high)'), status.documents, await reasons(backend)], [['l.dat#A1'], 1, []]);
  });

  it('is read inside an archive', async () => {
    const { ids, status } = await corpusOf({
      'p.zip': zipOf(Object.fromEntries(Object.entries(FILES).reverse())), 'V1/TEXT/A1.txt': 'outside',
    }).open();
    assert.deepEqual([await ids('fruit'), await ids('outside'), status.documents], [[`p.zip!${A1}`, `p.zip!${A2}`], ['V1/TEXT/A1.txt'], 3]);
  });

  for (const path of ['V1\\TEXT\\A1.txt', '\\OLD\\TEXT\\A1.txt', 'D:\\Jobs\\7\\V1\\TEXT\\A1.txt', '..\\TEXT\\A1.txt']) {
    it(`finds ${path}`, async () => {
      const { ids } = await corpusOf({ 'V1/DATA/load.dat': datOf(['BegBates', 'Text'], ['A1', path]), 'V1/TEXT/A1.txt': 'apple' }).open();
      assert.deepEqual(await ids('apple'), [A1]);
    });
  }

  it('takes columns from bquery.json', async () => {
    const settings = JSON.stringify({ columns: { Holder: 'custodian', Where: 'textpath', Stamp: 'id' } });
    const { ids } = await corpusOf({
      'bquery.json': settings, 'l.dat': datOf(['DocID', 'Stamp', 'Holder', 'Where'], ['1', 'A1', 'Lee', 'a.txt']),
      'a.txt': 'apple',
    }).open();
    assert.deepEqual(await ids('custodian(lee) & apple'), ['l.dat#A1']);
  });

  for (const reopens of [false, true]) {
    it(`follows changes ${reopens ? 'between runs' : 'while open'}`, async () => {
      const corpus = corpusOf({ 'V1/DATA/load.dat': datOf(HEADER, ['A1', 'TEXT\\A1.txt', '']), 'V1/TEXT/A1.txt': 'apple' });
      let opened = await corpus.open();
      const after = async (change) => {
        change();
        if (reopens) opened = await corpus.open();
        const status = await opened.backend.update();
        return [await opened.ids('cherry'), status.documents, await reasons(opened.backend)];
      };
      assert.deepEqual(await after(() => corpus.write({ 'V1/TEXT/A1.txt': 'cherry' })), [[A1], 1, []]);
      assert.deepEqual(await after(() => rmSync(corpus.at('V1/TEXT/A1.txt'))), [
        [], 1, [`${A1}: its text file TEXT\\A1.txt is missing; only its metadata is searched`],
      ]);
      assert.deepEqual(await after(() => corpus.write({ 'V1/TEXT/a1.TXT': 'cherry' })), [[A1], 1, []]);
      assert.deepEqual(await after(() => corpus.write({ 'V1/TEXT/A2.txt': 'cherry' })), [[A1, 'V1/TEXT/A2.txt'], 2, []]);
      assert.deepEqual(await after(() => corpus.write({ 'V1/DATA/load.dat': datOf(HEADER, ['A2', 'TEXT\\A2.txt', ' ']) })), [
        [A2, 'V1/TEXT/a1.TXT'], 2, [],
      ]);
      assert.deepEqual(await after(() => rmSync(corpus.at('V1/DATA/load.dat'))), [['V1/TEXT/A2.txt', 'V1/TEXT/a1.TXT'], 2, []]);
      assert.deepEqual(await after(() => corpus.write({ 'V1/new.dat': datOf(HEADER, ['A2', 'TEXT\\A2.txt', '']) })), [
        ['V1/TEXT/a1.TXT', 'V1/new.dat#A2'], 2, [],
      ]);
    });
  }
});
