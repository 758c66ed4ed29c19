// Files that once lost records in silence, or ended the process.
import assert from 'node:assert/strict';
import { fileOf, packed, recordOf } from '../../support/fuzz/files.mjs';
import { emlOf, msgOf, multipartOf, partOf } from './containers/samples.mjs';
import { read, valuesOf } from './files.mjs';

const RECORDS = [recordOf(0), recordOf(1), recordOf(2)];
const TITLES = RECORDS.map(({ title }) => title);
const titlesOf = ({ documents }) => documents.map(({ title }) => title);
const withSecond = (name, change) => read(name, packed(name, fileOf(name, RECORDS, (text, index) => (index === 1 ? change(text) : text))));

describe('damaged and extreme files', () => {
  it('reads a record that lacks its first tag as its own', async () => {
    for (const name of ['a.enw', 'a.nbib']) assert.deepEqual(titlesOf(await withSecond(name, (text) => text.replace(/.*\n/, ''))), TITLES);
  });

  it('reports records that have run together, or lost their start', async () => {
    assert.match((await withSecond('a.nbib', (text) => text.trimEnd())).problems[0], /two titles/);
    assert.match((await withSecond('a.bib', (text) => text.slice(1))).problems[0], /in no entry/);
    assert.match((await withSecond('pubmed.xml', (text) => text.slice(1))).problems[0], /^line 3: .*no opening tag/);
  });

  it('keeps the words of elements that are nested without end', async () => {
    for (const name of ['pubmed.xml', 'endnote.xml', 'patents.xml']) {
      const { documents, problems } = await withSecond(name, (text) =>
        text.replace('Titleb', `${'<b>'.repeat(10_000)}Titleb${'</b>'.repeat(10_000)}`));
      assert.deepEqual([titlesOf({ documents }), problems], [TITLES, []]);
    }
  });

  it('keeps the digits of long ids in records that are keyed by id', async () => {
    const { documents } = await read(
      'a.json', '{"1": {"title": "A", "id": 12345678901234567891}, "2": {"title": "B", "id": 12345678901234567892}}',
    );
    assert.deepEqual(documents.map(({ id }) => id.split('#')[1]), ['12345678901234567891', '12345678901234567892']);
  });

  it('reads the NaN that Python writes, and a tag before a no-break space', async () => {
    const withNaN = await withSecond('a.jsonl', (text) => text.replace('0.5', 'NaN'));
    assert.deepEqual([titlesOf(withNaN), withNaN.problems, valuesOf(withNaN.documents[1], 'score')], [TITLES, [], []]);
    for (const name of ['a.ris', 'a.nbib', 'a.enw', 'a.ciw']) {
      assert.deepEqual(titlesOf(await withSecond(name, (text) => text.replaceAll(' ', '\u00a0'))), TITLES);
    }
  });

  it('reads a page that leaves every tag open', async () => {
    const { documents } = await read('a.html', `<html>${'<font><div>word '.repeat(100_000)}<p>last`);
    assert.match(valuesOf(documents[0], 'text')[0].slice(-20), /word\s+last$/);
  });

  it('reads a workbook with a cell in its last row and column', async () => {
    const sheet = fileOf('a.xlsx', RECORDS).replace('</sheetData>', '<row r="1048576"><c r="XFD1048576"><v>7</v></c></row>$&');
    const { documents, problems } = await read('a.xlsx', packed('a.xlsx', sheet));
    assert.deepEqual(valuesOf(documents[3], 'column_16384'), ['7']);
    assert.deepEqual(problems, []);
  });

  it('reads cells that have no address, and the rows above damage', async () => {
    assert.deepEqual(titlesOf(await withSecond('a.xlsx', (text) => text.replace(/ r="\w+"/g, ''))), TITLES);
    const damaged = await withSecond('a.xlsx', (text) => text.replace('<is>', '<is'));
    assert.deepEqual(titlesOf(damaged), TITLES.slice(0, 1));
    assert.match(damaged.problems[0], /sheet "S": it is damaged.* only the 2 rows before/);
  });

  it('refuses an Outlook message whose blocks or folders form a loop', async () => {
    const sound = msgOf({ '0037001F': 'Offer' });
    const blockAt = (headerOffset) => (sound.readInt32LE(headerOffset) + 1) * 512;
    const [table, directory] = [blockAt(76), sound.readInt32LE(48)];
    for (const [offset, link] of [[table + 4 * directory, directory], [blockAt(48) + 128 + 72, 1]]) {
      const looped = Buffer.from(sound);
      looped.writeInt32LE(link, offset);
      assert.deepEqual((await read('a.msg', looped)).problems, ['it is damaged, or not an Outlook message']);
    }
  });

  it('searches what follows the last part of a message', async () => {
    const { documents } = await read('a.eml', emlOf('Offer', `${multipartOf('mixed', partOf('text/plain', 'Agreed.'))}Sent by the list.`));
    assert.match(valuesOf(documents[0], 'text').join(), /Agreed.\s+Sent by the list/);
  });
});
