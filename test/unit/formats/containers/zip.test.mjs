import assert from 'node:assert/strict';
import { Allowance } from '../../../../server/src/formats/containers/limits.ts';
import { Member } from '../../../../server/src/formats/member.ts';
import { read, valuesOf } from '../files.mjs';
import { emlOf, idsOf, partOf, zipOf } from './samples.mjs';

const [FLAGS, METHOD, CHECKSUM, SIZE] = [8, 10, 16, 24];

/** Changes what the archive's list says of its first member. */
function withFirstEntry(archive, offset, value) {
  archive.writeUIntLE(value, archive.indexOf('PK\x01\x02') + offset, offset < CHECKSUM ? 2 : 4);
  return archive;
}

describe('ZIP archives', () => {
  it('reads members of any format, in folders and in other archives', async () => {
    const { documents, problems } = await read('box.zip', zipOf({
      'a/': '', 'a/one.txt': 'First.', 'r.jsonl': '{"id":7}', 'in.zip': zipOf({ 'two.md': 'Second.' }, { level: 0 }),
      'x.exe': 'MZ',
    }));
    assert.deepEqual(idsOf(documents), ['box.zip!a/one.txt', 'box.zip!r.jsonl#7', 'box.zip!in.zip!two.md']);
    assert.deepEqual([documents[0].title, valuesOf(documents[0], 'text'), documents[0].family], ['one', ['First.'], undefined]);
    assert.deepEqual(problems, ['EXE files are not supported']);
  });

  it('ignores what is no document', async () => {
    const names = [
      '__MACOSX/a.txt', '._a.txt', '.DS_Store', 'x/.git/config', 'q.bq', 'bquery.json', '~$a.txt', '.notes.txt', './b.txt',
      '../c.txt',
    ];
    const { documents, problems } = await read('box.zip', zipOf(Object.fromEntries(names.map((name) => [name, 'x']))));
    assert.deepEqual([idsOf(documents), problems], [['box.zip!.notes.txt', 'box.zip!b.txt', 'box.zip!../c.txt'], []]);
  });

  it('reads old names, and tells equal ones apart', async () => {
    const archive = zipOf({ 'cafX.txt': 'a', 'dYY.txt': 'b', 'e\\1.txt': 'c', 'e/1.txt': 'd' }, { level: 0 }).toString('latin1');
    const { documents } = await read(
      'box.zip', Buffer.from(archive.replaceAll('cafX', 'caf\x82').replaceAll('dYY', 'd\xc3\xa9'), 'latin1'),
    );
    assert.deepEqual(idsOf(documents), ['box.zip!café.txt', 'box.zip!dé.txt', 'box.zip!e/1.txt', 'box.zip!e/1.txt~2']);
  });

  for (const [kind, offset, value, reason] of [
    ['is encrypted', FLAGS, 1, /encrypted/],
    ['is packed in another way', METHOD, 14, /other than Deflate/],
    ['is damaged', CHECKSUM, 1, /damaged/],
    ['inflates to more than it says', SIZE, 10, /damaged/],
    ['is too large', SIZE, 2 ** 30, /512 MB/],
  ]) {
    it(`gives a reason for a member that ${kind}, and reads the rest`, async () => {
      const { documents, problems } = await read(
        'box.zip', withFirstEntry(zipOf({ 'bad.txt': 'word '.repeat(999), 'good.txt': 'x' }), offset, value),
      );
      assert.deepEqual([idsOf(documents), problems.length], [['box.zip!good.txt'], 1]);
      assert.match(problems[0], reason);
    });
  }

  it('gives a reason for an archive that is cut short or empty', async () => {
    assert.match((await read('cut.zip', zipOf({ 'a.txt': 'x' }).subarray(0, 50))).problems[0], /damaged or cut short/);
    assert.deepEqual((await read('none.zip', zipOf({}))).problems, ['the archive is empty']);
  });

  it('counts archives and messages together in the limit on nesting', async () => {
    let content = zipOf({ 'a.txt': 'x' });
    for (let level = 0; level < 10; level++) content = zipOf({ 'a.eml': emlOf('Deep', partOf('application/zip', content, 'a.zip')) });
    const { documents, problems } = await read('deep.zip', content);
    assert.deepEqual([documents.length, problems], [10, ['it is inside more than 20 archives and messages, the limit on nesting']]);
  });

  it('shares the limits on size and count among nested archives', async () => {
    const { source } = await read('small.txt', 'x');
    const [outer, inner] = [source, new Member(source, 'in.zip', Buffer.alloc(0))].map(Allowance.of);
    outer.takeBytes(2 ** 29);
    inner.takeBytes(2 ** 29);
    assert.throws(() => inner.takeBytes(1), /1 GB/);
    for (let count = 0; count < 500_000; count++) outer.takeMember();
    assert.throws(() => inner.takeMember(), /500,000/);
  });

  it('takes no Word file for an archive, and no archive for a Word file', async () => {
    const body =
      '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>Lease</w:t></w:r></w:p></w:body></w:document>';
    const relations =
      '<Relationships><Relationship Id="1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>';
    const word = zipOf({ '[Content_Types].xml': '<Types/>', '_rels/.rels': relations, 'word/document.xml': body }, { level: 0 });
    assert.deepEqual(idsOf((await read('lease.zip', word)).documents), ['lease.zip']);
    assert.deepEqual(idsOf((await read('box.zip', zipOf({ 'lease.docx': word }, { level: 0 }))).documents), ['box.zip!lease.docx']);
  });
});
