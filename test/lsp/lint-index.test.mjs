import assert from 'node:assert/strict';
import { LINT_DOCUMENTS } from '../support/lint-documents.mjs';
import { descriptorXml } from '../support/mesh.mjs';
import { useQueryEditor } from '../support/query-editor.mjs';

/** The code, the text, a part of the message, and the text after each fix. */
const CASES = [
  [
    'no-hits',
    'negligance /s caused',
    'Did you mean “negligence”, which finds 2 documents?',
    ['negligence /s caused', '(negligance OR negligence) /s caused'],
  ],
  ['no-hits', 'neglegen!', 'Did you mean “negligen!”', ['negligen!', 'neglegen! OR negligen!']],
  ['no-hits', '"shcool bus"', 'Did you mean "school bus"', ['"school bus"', '"shcool bus" OR "school bus"']],
  ['no-hits', 'car OR lorry', '“lorry” is not found. It may still find documents elsewhere.', []],
  [
    'broad-wildcard',
    'min! & unsafe',
    '“minute” (2) and “minister” (1). Without them this line finds 2, not 4.',
    ['(mine! OR mining) & unsafe'],
  ],
  [
    'missed-form',
    'negligence /s injury!',
    'misses 1 document with the form “injuries”',
    ['negligence /s injur!', 'negligence /s (injury! OR injuries)'],
  ],
  [
    'missed-form',
    '@dialect ovid\ninjury$.tw.',
    'misses 1 document with the form “injuries”',
    ['@dialect ovid\ninjur$.tw.', '@dialect ovid\n(injury$ or injuries).tw.'],
  ],
  ['other-spelling', 'color /s faded', 'misses 1 document with the spelling “colour”', ['(color OR colour) /s faded']],
  [
    'other-spelling',
    '@dialect pubmed\ncolour[tw] AND faded[tw]',
    'misses 1 document with the spelling “color”',
    ['@dialect pubmed\n(colour[tw] OR color[tw]) AND faded[tw]'],
  ],
  ['joined-form', 'healthcare', 'misses 1 document with the spelling "health care"', ['healthcare OR "health care"']],
  [
    'joined-form',
    '"health care building"',
    'misses 1 document with the spelling "healthcare building"',
    ['"health care building" OR "healthcare building"'],
  ],
  ['adds-nothing', 'car OR automobile', '“automobile” adds nothing', []],
  ['zero-clause', 'host & liable & parked & insurance', 'the clauses before this one find 2, and adding “parked” brings that to zero', []],
  ['zero-clause', 'owner /3 visitor', 'together in 1, but never as close as this', ['owner /10 visitor']],
  ['zero-clause', 'host % insurance', 'leaving out “insurance” brings that to zero', []],
  [
    'risky-not',
    '(host /s liable) % insurance',
    'removes 1 document in which your terms stand together',
    ['(host /s liable) NOT /s insurance'],
  ],
  ['unquoted-phrase', 'school bus', 'in quotes it finds 2 documents', ['"school bus"', 'school OR bus']],
  [
    'unknown-heading', '@dialect ovid\nexp *Balms nd Salves/dt', 'not a heading in your MeSH file',
    ['@dialect ovid\nexp *"Balms and Salves"/dt'],
  ],
  ['unknown-heading', '@dialect pubmed\n"Marsh Age"[Mesh]', 'Did you mean “Marsh Ague”', ['@dialect pubmed\n"Marsh Ague"[Mesh]']],
];

describe('language server: lint from the index', () => {
  const editor = useQueryEditor({ ...LINT_DOCUMENTS, 'desc.xml': descriptorXml(), 'bquery.json': '{"mesh": "desc.xml"}' });

  for (const [code, text, said, fixed] of CASES) {
    it(`reports ${code} in ${JSON.stringify(text)}`, async () => {
      await editor.write(text);
      const diagnostic = await editor.diagnostic(code);
      assert.ok(diagnostic.message.includes(said), diagnostic.message);
      assert.match(diagnostic.message, /In these 18 documents/);
      assert.doesNotMatch(diagnostic.message, /delete|\bremove\b|drop/i);
      assert.deepEqual(await editor.fixes(diagnostic), fixed);
    });
  }

  it('reports mistakes before it asks the index, and keeps what it knows of unchanged lines', async () => {
    const codes = async () => (await editor.client.diagnostics(editor.uri)).map(({ code }) => code);
    await editor.write('colour\nhost OR host');
    assert.deepEqual(await codes(), ['repeated-term']);
    await editor.diagnostic('other-spelling');
    await editor.write('host\ncolour');
    assert.deepEqual(await codes(), ['other-spelling']);
  });

  it('is quiet about spare wordings, but not about a phrase that is needed or has an unknown word', async () => {
    await editor.write('car OR "motor lorry"\n"school bus" OR "sch ool bus"\n"steam tram" & car\ncar OR "qwxzv lorry"');
    const found = await editor.client.diagnostics(editor.uri, (all) => all.some(({ message }) => message.includes('qwxzv')));
    const lines = found.filter(({ code }) => code === 'no-hits' || code === 'adds-nothing').map(({ range }) => range.start.line);
    assert.deepEqual(lines, [2, 3]);
  });

  it("speaks only of the documents in a line's @corpus", async () => {
    await editor.write('@corpus car*\nhost');
    assert.match((await editor.diagnostic('no-hits')).message, /^In these 2 documents/);
  });

  it('withdraws a finding when the documents change', async () => {
    await editor.write('lorry');
    await editor.diagnostic('no-hits');
    const since = editor.client.received.length;
    editor.sandbox.write('lorry.txt', 'A lorry came.');
    await editor.client.diagnostics(editor.uri, (diagnostics) => diagnostics.length === 0, since);
    await editor.write('lorry OR tram');
    assert.match((await editor.diagnostic('no-hits')).message, /^In these 19 documents, “tram”/);
  });
});

describe('language server: a slip that a document also has', () => {
  const right = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`${index}.txt`, 'A migraine.']));
  const editor = useQueryEditor({ ...right, 'slip.txt': 'A migrane.' });

  it('offers the common spelling, and keeps the rare one first', async () => {
    await editor.write('migrane');
    const diagnostic = await editor.diagnostic('rare-spelling');
    assert.match(diagnostic.message, /finds only 1\. Did you mean “migraine”, which finds 20 documents/);
    assert.deepEqual(await editor.fixes(diagnostic), ['migrane OR migraine', 'migraine']);
  });
});

describe('language server: a NOT that removes its own term', () => {
  const editor = useQueryEditor({ 'a.txt': 'The jury heard the judge. Then the jury left.' });

  it('is a contradiction, and no risky NOT as well', async () => {
    await editor.write('jury & judge % jury\nqwxzv');
    const found = await editor.client.diagnostics(editor.uri, (all) => all.some(({ code }) => code === 'no-hits'));
    assert.deepEqual(found.map(({ code }) => code), ['contradiction', 'no-hits']);
  });
});
