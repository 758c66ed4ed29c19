import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { LINT_DOCUMENTS } from '../support/lint-documents.mjs';
import { uriOf } from '../support/lsp-client.mjs';
import { applied, useQueryEditor } from '../support/query-editor.mjs';

describe('language server: the words of a wildcard', () => {
  const editor = useQueryEditor({ ...LINT_DOCUMENTS, 'open.txt': 'A co-defendant and the co-defence.', 'closed.txt': 'The codefendants.' });
  const listed = async (text) => {
    await editor.write(text);
    return (await editor.askHere('wildcardWords')).words.map(({ word, documents }) => `${word} ${documents}`);
  };
  const leaveOut = async (leftOut, listedIn = editor.text) =>
    applied(editor.text, [await editor.askHere('leaveOutWords', { listedIn, leftOut })]);

  it('lists them with their counts, and a hyphenated word under its first part', async () => {
    assert.deepEqual(await listed('injur! & m‸in!'), ['mine 2', 'minute 2', 'mines 1', 'mining 1', 'minister 1', 'minutes 1']);
  });

  it('lists only those that complete a phrase, and those of a fuzzy word', async () => {
    assert.deepEqual([await listed('"coal min‸!"'), await listed('‸color~')], [['mine 1', 'mining 1'], ['color 1', 'colour 1']]);
  });

  it('says what to do where there is none', async () => {
    await editor.write('ho‸st');
    assert.match((await editor.askHere('wildcardWords')).message, /^Put the cursor on a word with a wildcard/);
  });

  for (const [text, leftOut, rewritten, count] of [
    ['‸min!', ['minute', 'minutes'], 'mine! OR mini!', 4],
    ['unsafe /s ‸min! // Which?', ['minute', 'minutes', 'minister'], 'unsafe /s (mine! OR mining) // Which?', 2],
    ['"coal ‸min!"', ['mine'], '"coal mining"', 1],
    ['‸minut!', ['minutes'], '#minute', 2],
    ['(ladder ‸min!)', ['minister'], '(ladder mine! mining minute!)', 5],
    ['‸color~', ['color'], 'colour', 1],
    ['@dialect ovid\n(‸min$ adj3 unsafe).af.', ['minute', 'minutes', 'minister'], '@dialect ovid\n((mine$ or mining) adj3 unsafe).af.', 2],
    ['@dialect pubmed\n‸mini*[tw] OR ladder[tw]', ['minister'], '@dialect pubmed\nmining[tw] OR ladder[tw]', 2],
  ]) {
    it(`leaves ${leftOut} out of ${JSON.stringify(text)}`, async () => {
      await editor.write(text);
      assert.equal(await leaveOut(leftOut), rewritten);
      await editor.write(rewritten);
      assert.equal(await editor.count(), count);
    });
  }

  it('brings a word back, and at last the wildcard', async () => {
    await editor.write('host\n‸min!\nguest');
    const listedIn = editor.text;
    await editor.write((await leaveOut(['minute', 'minutes', 'minister'])).replace('\n', '\n‸'));
    assert.deepEqual(
      [await leaveOut(['minute', 'minutes'], listedIn), await leaveOut([], listedIn)], ['host\nmine! OR mini!\nguest', listedIn],
    );
    await editor.write('hosts\n‸mining\nguest');
    await assert.rejects(leaveOut([], listedIn), /has changed/);
  });

  it('refuses what would lose a wanted word, or leave none', async () => {
    await editor.write('co-‸defen!');
    await assert.rejects(leaveOut(['defence']), /would be lost/);
    await editor.write('‸minut!');
    await assert.rejects(leaveOut(['minute', 'minutes']), /at least one/);
  });
});

describe('language server: suggested terms', () => {
  const others = Array.from({ length: 12 }, (_, index) => [`other${index}.txt`, 'The court read the contract, and the tenant paid.']);
  const editor = useQueryEditor({
    'a.txt': 'The court heard that a drunk guest left the dram shop. The tavern was liable.',
    'b.txt': 'A drunk driver left a tavern, a dram shop, and the court held it liable.',
    'c.txt': 'The court held the tavern liable.',
    'd.txt': 'Two taverns were liable, as is any dram shop.',
    'e.txt': 'The tavern was painted.',
    ...Object.fromEntries(others),
  });

  it('gives typical words and phrases, with what each would add in its place', async () => {
    await editor.write('dr‸unk & liable');
    const { hits, beside, suggestions } = await editor.askHere('suggestTerms');
    assert.deepEqual(
      [hits, beside, suggestions], [2, 'drunk', [{ text: 'dram shop', hits: 2, adds: 1 }, { text: 'tavern', hits: 2, adds: 2 }]],
    );
    assert.deepEqual((await editor.askHere('addedDocuments', { text: 'tavern' })).map(({ hit }) => hit.id).sort(), ['c.txt', 'd.txt']);
  });

  for (const [text, added] of [
    ['dr‸unk & liable', '(drunk OR "dram shop") & liable'],
    ['$who = drunk\n‸$who & liable', '$who = drunk\n($who OR "dram shop") & liable'],
    ['@dialect ovid\n(dr‸unk and liable).af.', '@dialect ovid\n((drunk or "dram shop") and liable).af.'],
  ]) {
    it(`adds one to ${JSON.stringify(text)}, which then finds as many more as was said`, async () => {
      await editor.write(text);
      const { hits, suggestions } = await editor.askHere('suggestTerms');
      assert.equal(applied(editor.text, [await editor.askHere('addTerm', { text: 'dram shop' })]), added);
      await editor.write(added);
      assert.equal(await editor.count(), hits + suggestions.find((suggestion) => suggestion.text === 'dram shop').adds);
    });
  }

  it('says why it has none', async () => {
    for (const [text, reason] of [
      ['‸zebra', /finds no document/], ['(‸drunk', /Correct this line first/], ['‸// A note', /Put the cursor/],
    ]) {
      await editor.write(text);
      assert.match((await editor.askHere('suggestTerms')).message, reason);
    }
  });
});

describe('language server: synonym sets', () => {
  const editor = useQueryEditor({ ...LINT_DOCUMENTS, 'more/car.txt': 'A car and a bus were parked.' });
  const sets = () => readFileSync(editor.sandbox.path('synonyms.bq'), 'utf8');
  beforeEach(() => editor.sandbox.write('synonyms.bq', ''));

  /** Gives the search's new text, having checked that it finds the same. */
  async function save(text, name) {
    await editor.write(text);
    const before = await editor.count();
    const { uri, definition, edits } = await editor.askHere('saveSynonyms', { name });
    assert.equal(uri, uriOf(editor.sandbox.path('synonyms.bq')));
    editor.sandbox.write('synonyms.bq', applied(sets(), [definition]));
    await editor.write(applied(editor.text, edits));
    assert.equal(await editor.count(), before);
    return editor.text;
  }

  it('offers to save a group', async () => {
    await editor.write('(‸automobile car) & parked');
    const { range } = editor;
    const actions = await editor.client.request(
      'textDocument/codeAction', { textDocument: { uri: editor.uri }, range, context: { diagnostics: [] } },
    );
    assert.deepEqual(actions.find(({ title }) => title === 'Save as a synonym set').command.arguments, ['automobile']);
  });

  it('moves a group to the file of sets, and imports that once', async () => {
    assert.equal(await save('// Cars\n(‸automobile car) & parked', '$car'), '@import synonyms.bq\n// Cars\n$car & parked');
    assert.equal(await save('@import synonyms.bq\n$car & te(‸parked stopped)', 'still'), '@import synonyms.bq\n$car & te($still)');
    assert.match(sets(), /^\/\/.*\n\$car = automobile car\n\$still = parked stopped\n$/);
  });

  it('keeps the settings that each set was written under', async () => {
    await save('@corpus more/**\n@plurals off\n‸car bus', 'few');
    await save('@dialect ovid\n(‸car$ or bus).af.', 'many');
    assert.match(
      sets(),
      /\n@plurals off\n@dialect ovid\n@plurals on\n\$many = \(car\$ or bus\)\.af\.\n@dialect terms\n@plurals off\n@corpus more\/\*\*\n\$few = car bus\n$/,
    );
  });

  it('refuses a name in use, a bad name, and a group that uses another line', async () => {
    editor.sandbox.write('synonyms.bq', '$car = car');
    await editor.write('‸car bus');
    await assert.rejects(editor.askHere('saveSynonyms', { name: 'Car' }), /in use/);
    await assert.rejects(editor.askHere('saveSynonyms', { name: 'my cars' }), /only letters/);
    await editor.write('#1 car\n#2 ‸bus OR #1');
    await assert.rejects(editor.askHere('saveSynonyms', { name: 'road' }), /uses no other line/);
  });
});
