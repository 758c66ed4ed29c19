import assert from 'node:assert/strict';
import { readdirSync, rmSync, statSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { isSettled, stampOf } from '../../../server/src/corpus/files/stamp.ts';
import { useCorpora } from '../../support/corpus.mjs';
import { eventually } from '../../support/eventually.mjs';
import { DESCRIPTORS, descriptorXml, medline, treeList } from '../../support/mesh.mjs';

const RECORDS = {
  'all.nbib': medline({ 1: ['Fevers'], 2: ['Lantern Fever'], 3: ['Lantern Fever, Chronic'], 4: ['Marsh Ague'], 5: ['Soot Cough'] }),
};
const naming = (mesh) => ({ 'bquery.json': JSON.stringify({ mesh }) });
const NEITHER = /is neither NLM’s descriptor XML/;

/** The count of the exploded heading, or why it has none. */
async function exploded(backend, name) {
  const heading = { kind: 'heading', vocabulary: 'mesh', name, exploded: true, major: false, subheadings: [] };
  const { counts: [{ count, refusal }] } = await backend.count([heading]);
  return count ?? refusal;
}

describe('the MeSH file', () => {
  const corpusOf = useCorpora();
  const opened = (content, options) => corpusOf({ ...RECORDS, ...naming('mesh.txt'), 'mesh.txt': content }).open(options);

  const table = `Tree Number\tDesc Ui\tTerm\n${treeList().replace(/(.*);(.*)/g, '$2\tD000001\t$1')}`;
  const sheet = treeList().replace(/(.*);(.*)/g, '"$1";"$2";');
  const forms = { 'descriptor XML': descriptorXml(), 'tree list': treeList(), 'tree table': table, 'tree list from a spreadsheet': sheet };
  for (const [form, text] of Object.entries(forms)) {
    it(`explodes by the ${form}, however it was saved, and is no document`, async () => {
      for (const content of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`, Buffer.from(`\ufeff${text}`, 'utf16le')]) {
        const { backend, status } = await opened(content);
        assert.deepEqual([await exploded(backend, 'Fevers'), await exploded(backend, 'lantern fever'), status.documents], [4, 3, 5]);
        assert.equal(status.skipped, 0);
      }
    });
  }

  it('takes an entry term for its heading', async () => {
    const { backend } = await opened(descriptorXml());
    assert.deepEqual([await exploded(backend, 'Wick Sickness'), await exploded(backend, 'Fever, Lantern')], [3, 3]);
  });

  it('finds a record that has a heading by its former name, but not an author\'s keyword', async () => {
    const files = { ...naming('desc.xml'), 'desc.xml': descriptorXml(), 'old.nbib': medline({ 1: ['Wick Sickness'] }) };
    const { backend } = await corpusOf({ ...files, 'other.jsonl': [{ title: 'Study', keywords: ['fever, lantern'] }] }).open();
    assert.deepEqual(
      [await exploded(backend, 'Lantern Fever'), await exploded(backend, 'Fevers'), await exploded(backend, 'Marsh Ague')],
      [1, 1, 0],
    );
  });

  for (const [fault, content, reason] of [
    ['is cut short', descriptorXml().slice(0, -400), /cut short/],
    ['has lost a piece', descriptorXml().replace('</DescriptorRecord>', ''), /damaged near “Fevers”/],
    ['has a bad line', `${treeList()}Soot Cough\n`, /line 11 is not a heading and its tree number/],
    ['is compressed', gzipSync(descriptorXml()), /unpack it/],
    ['is other XML', '<?xml version="1.0"?><QualifierRecordSet></QualifierRecordSet>', NEITHER],
    ['is prose', 'Download MeSH here.', NEITHER],
    ['is empty', '', /holds no headings/],
  ]) {
    it(`gives no count to a heading, and keeps the others, if it ${fault}`, async () => {
      const { backend, status, ids } = await opened(content);
      assert.match(await exploded(backend, 'Fevers'), reason);
      assert.match(status.problem, /^The MeSH file mesh.txt, named in bquery.json, cannot be read: /);
      assert.equal((await ids('ague')).length, 1);
    });
  }

  it('is followed as it appears, changes and goes, outside the corpus too', async function () {
    this.timeout(30_000);
    const corpus = corpusOf({ ...RECORDS, ...naming('../mtrees.bin') });
    const { backend } = await corpus.open({ watch: true });
    const missing = await exploded(backend, 'Fevers');
    assert.match(missing, /mtrees.bin, named in bquery.json, cannot be read/);
    const path = join(corpus.folder, 'mtrees.bin');
    for (const [change, expected] of [
      [() => writeFileSync(path, treeList()), 4],
      [() => writeFileSync(path, treeList(DESCRIPTORS.filter(({ name }) => name !== 'Marsh Ague'))), 3],
      [() => rmSync(path), missing],
      [() => corpus.write({ 'bquery.json': '{}' }), 1],
    ]) {
      change();
      await eventually(() => exploded(backend, 'Fevers'), expected);
    }
  });

  it('is stored once, and read again if the stored copy is damaged', async () => {
    const corpus = corpusOf({ ...RECORDS, ...naming('desc.xml'), 'desc.xml': descriptorXml() });
    await eventually(() => isSettled(stampOf(statSync(corpus.at('desc.xml')))), true);
    const stored = async () => {
      assert.equal(await exploded((await corpus.open()).backend, 'Fevers'), 4);
      return readdirSync(corpus.indexDir, { recursive: true }).filter((path) => /mesh[/\\].*\.\w+$/.test(path) && !path.endsWith('ignore'));
    };
    const first = await stored();
    assert.equal(first.length, 1);
    assert.deepEqual(await stored(), first);
    truncateSync(join(corpus.indexDir, first[0]), 100);
    assert.notDeepEqual(await stored(), first);
  });

  it('is not read from outside an untrusted workspace, by its path or by a link', async () => {
    for (const name of ['../desc.xml', 'link.xml']) {
      const corpus = corpusOf({ ...RECORDS, ...naming(name), '../desc.xml': descriptorXml() });
      symlinkSync(corpus.at('../desc.xml'), corpus.at('link.xml'));
      assert.match(await exploded((await corpus.open({ confinedTo: [corpus.root] })).backend, 'Fevers'), /workspace/);
      assert.equal(await exploded((await corpus.open()).backend, 'Fevers'), 4);
    }
  });

  it('tells headings from entry terms, and corrects unknown names', async () => {
    const { backend } = await opened(descriptorXml());
    const { verdicts } = await backend.ask(
      'checkHeadings', { names: ['balms & salves', 'wick sickness', 'Lantren Fever', 'Cough, Soot', 'Marsh', 'Zzz'] },
    );
    assert.deepEqual(verdicts.map(({ is, name, nearest }) => nearest ?? name ?? is), [
      'heading', 'Lantern Fever', ['Lantern Fever'], ['Soot Cough'], ['Marsh Ague'], [],
    ]);
  });
});
