import assert from 'node:assert/strict';
import { ASKING_DOCUMENTS } from '../support/asking-documents.mjs';
import { rangeOf } from '../support/lsp-client.mjs';
import { useQueryEditor, whenWhole } from '../support/query-editor.mjs';

describe('language server: asking in plain words', () => {
  let sandbox, client, uri;
  const at = (method, line, character) =>
    client.request(`textDocument/${method}`, { textDocument: { uri }, position: { line, character } });
  const hoverAt = async (character) => (await client.hover(uri, 1, character)).contents.value;
  const completionsOf = async (text) => {
    await client.edit(uri, text);
    const answer = await at('completion', 1, text.split('\n')[1].length);
    return (answer.items ?? answer).map(({ label }) => label);
  };
  const editor = useQueryEditor(ASKING_DOCUMENTS);
  before(() => ({ sandbox, client, uri } = editor));

  it('gives one count, and the correction, in the lens, the hover and the results', async () => {
    await client.edit(uri, '@dialect web\nneglegence drivers');
    const [title] = await client.titlesWhen(uri, ([first]) => /^\d/.test(first));
    const { total, caveats } = await client.request('bquery/results', { uri, line: 1, offset: 0, limit: 5 });
    assert.deepEqual([parseInt(title, 10), total], [2, 2]);
    for (const shown of [title, caveats[0], await hoverAt(2)]) assert.match(shown, /so “negligence” is searched for/);
    assert.match(await hoverAt(2), /2 documents/);
  });

  it('shows the forms of a word in a question', async () => {
    await client.edit(uri, '@dialect natural\nWho did go home?');
    assert.match(await hoverAt(9), /went/);
  });

  it('explains the operators of web style', async () => {
    await client.edit(uri, '@dialect web\nbeer -wine');
    assert.match(await hoverAt(5), /documents without `wine`/);
  });

  it('completes words in both, and keys in web style only', async () => {
    for (const dialect of ['web', 'natural']) {
      const labels = await whenWhole(() => completionsOf(`@dialect ${dialect}\nbeer neglig`), (found) => found.includes('negligence'));
      assert.ok(labels.includes('negligence'), dialect);
    }
    assert.ok((await completionsOf('@dialect web\nbeer filet')).includes('filetype:'));
    assert.deepEqual((await completionsOf('@dialect natural\nbeer ')).filter((label) => /[/:(&%]/.test(label)), []);
  });

  it('offers to draft from a question, after the file’s lines and with its synonyms', async () => {
    await client.edit(uri, '$beer = ale wine\n@dialect natural\nWho served the beer?');
    const actions = await client.request(
      'textDocument/codeAction', { textDocument: { uri }, range: rangeOf(2, 1), context: { diagnostics: [] } },
    );
    assert.deepEqual(actions.find(({ title }) => /Draft/.test(title)).command.arguments, [uri, 2]);
    const { text } = await client.request('bquery/draft', { uri, line: 2 });
    assert.deepEqual(text.split('\n').filter((line) => line.startsWith('#')), ['#3 serve!', '#4 beer OR ale OR wine', '#5 #3 & #4']);
    assert.equal(await client.request('bquery/draft', { uri, line: 0 }), null);
    assert.match((await client.request('bquery/draft', { uri, line: 0, question: 'Who served beer?' })).text, /^#3 "serve! beer"$/m);
  });

  it('proposes important terms for the line at the cursor', async () => {
    sandbox.write('../log.txt', 'beer\nbeer in court\nwine\n');
    await client.edit(uri, 'offer\nbeer\n  OR wine');
    const { terms, line } = await client.request('bquery/proposeImportant', { uri, line: 2, log: sandbox.path('../log.txt') });
    assert.deepEqual([terms.map(({ term }) => term), line], [['beer', 'wine'], 1]);
  });
});
