import assert from 'node:assert/strict';
import { HOST_DOCUMENTS } from '../../support/cli.mjs';
import { applied, useRichEditor, whenWhole } from '../../support/query-editor.mjs';

const RECORDS = [
  { id: 1, title: 'Liars and lions', author: 'Okafor, Ada', heading: 'Lung Diseases', ward: 'North Wing' },
  { id: 2, title: 'Lions at rest', author: 'Okafor, Ada', heading: 'Lung Neoplasms', ward: 'North Wing' },
  { id: 3, title: 'Rest', author: 'Oakes, Ben', heading: 'Lung Diseases', ward: 'South Wing' },
]
  .map((record) => JSON.stringify(record))
  .join('\n');
const KINDS = { word: 1, function: 3, field: 5, reference: 6, value: 12, heading: 20, connector: 24 };

describe('language server: completion', () => {
  const editor = useRichEditor({ ...HOST_DOCUMENTS, 'records.jsonl': RECORDS, 'sets/who.bq': '$who = host' });
  const complete = async (marked, triggerCharacter) =>
    (await editor.ask('completion', marked, { context: { triggerKind: triggerCharacter ? 2 : 1, triggerCharacter } })).items;
  const labels = async (marked, trigger) => (await complete(marked, trigger)).map(({ label }) => label);
  const ofKind = async (kind, marked) => (await complete(marked)).filter((item) => item.kind === KINDS[kind]);
  const isCounted = (items) => items.length > 0 && items.every(({ detail }) => /\d+ document/.test(detail));
  const counted = async (kind, marked) =>
    (await whenWhole(() => ofKind(kind, marked), isCounted)).map(({ label, detail }) => `${label}: ${detail}`);
  async function accept(label, marked) {
    const item = await whenWhole(async () => (await complete(marked)).find((offered) => offered.label === label), Boolean);
    return applied(editor.text, [item.textEdit, ...(item.additionalTextEdits ?? [])]);
  }

  it('lists the fields that the documents have before the others', async () => {
    const fields = (await ofKind('field', 'host & ‸')).map(({ label }) => label);
    assert.deepEqual(fields.filter((label) => /^(?:ab|au|ward)\(/.test(label)), ['au(…)', 'ward(…)', 'ab(…)']);
  });

  it('counts each word as it would be read in its place', async () => {
    assert.deepEqual(await counted('word', 'hos‸'), ['host: 4 documents', 'hosts: 1 document']);
    assert.deepEqual(await counted('word', 'ti(lio‸)'), ['lions: 2 documents']);
    assert.deepEqual(await counted('word', '"held lia‸"'), ['liable: 1 document']);
  });

  it('offers the values of a field', async () => {
    assert.deepEqual(await counted('value', 'au(‸)'), ['"Okafor, Ada": 2 documents', '"Oakes, Ben": 1 document']);
    assert.equal(await accept('"South Wing"', 'ward("so‸") & rest'), 'ward("South Wing") & rest');
  });

  it('offers connectors only after something to join', async () => {
    assert.equal(await accept('/n', 'host /‸'), 'host /${1:3}');
    assert.ok((await labels('host /‸', '/')).includes('/s'));
    assert.deepEqual(
      (await ofKind('connector', 'host & ‸')).map(({ label }) => label),
      ['NOT'],
    );
  });

  it("offers fields, the corpus's own too, and functions", async () => {
    assert.equal(await accept('ward(…)', 'host & wa‸'), 'host & ward($0)');
    assert.equal(await accept('atleastn', 'atl‸'), 'atleast${1:5}($0)');
  });

  it('offers the lines above and imported names, with their counts', async () => {
    assert.deepEqual(await counted('reference', 'wine\ncontract\nhost & #‸\nlater'), [
      '#2: 1 document · contract',
      '#1: 1 document · wine',
    ]);
    assert.deepEqual(await counted('reference', '@import sets/who.bq\nwine & $‸'), ['$who: 4 documents · host']);
  });

  it('writes the number on a line that is referred to, so that it keeps it', async () => {
    assert.equal(await accept('#1', 'wine\nhost & #‸'), '#1 wine\nhost & #1');
  });

  it('completes directives and their arguments', async () => {
    assert.equal(await accept('@dialect', '@dia‸'), '@dialect');
    assert.ok((await labels('@dialect ‸', ' ')).includes('natural'));
    assert.ok((await labels('@rank ‸')).includes('pnorm'));
    assert.ok((await labels('@rank bm25 b=0.5 ‸')).includes('k1='));
    assert.ok(!(await labels('@rank bm25 b=0.5 ‸')).includes('b='));
    assert.equal(await accept('who.bq', '@import sets/‸'), '@import sets/who.bq');
    assert.deepEqual(await labels('@corpus ‸'), ['sets/**']);
  });

  it('completes subject headings', async () => {
    assert.equal(await accept('Lung Diseases', 'mh(="lung d‸")'), 'mh(="Lung Diseases")');
    assert.equal(await accept('Lung Neoplasms', '@dialect ovid\nexp Lung N‸'), '@dialect ovid\nexp Lung Neoplasms/');
  });

  it("speaks a database's syntax", async () => {
    assert.equal(await accept('.ti,ab.', '@dialect ovid\nlion*.ti,a‸'), '@dialect ovid\nlion*.ti,ab.');
    assert.equal(await accept('[tiab]', '@dialect pubmed\nlion[ti‸]'), '@dialect pubmed\nlion[tiab]');
    assert.equal(
      await accept('adjn', '@dialect ovid\nlion ad‸').then((text) => text.replace(/:\d+/, '')),
      '@dialect ovid\nlion adj${1}',
    );
    assert.equal(await accept('ward:', '@dialect lucene\nwa‸'), '@dialect lucene\nward:$0');
    assert.deepEqual(await ofKind('connector', '@dialect natural\nlions a‸'), []);
  });

  it('opens no list in a comment, or after a space or a stop', async () => {
    assert.deepEqual([await labels('host // ho‸'), await labels('host ‸', ' '), await labels('"U.‸"', '.')], [[], [], []]);
  });
});
