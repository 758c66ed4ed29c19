import assert from 'node:assert/strict';
import { HOST_DOCUMENTS } from '../support/cli.mjs';
import { applied, useQueryEditor } from '../support/query-editor.mjs';

describe('language server: a pasted strategy', () => {
  const editor = useQueryEditor(HOST_DOCUMENTS);

  it('is recognised, and one quick fix gives it counts and hovers', async () => {
    const { client, uri } = editor;
    const pasted = '1. (host adj5 liab$).mp. (120)\n2. contract.mp. (31)\n3. or/1-2 (151)';
    await editor.write(pasted);
    const diagnostics = await client.diagnostics(uri);
    const { range } = diagnostics.find(({ severity }) => severity === 1);
    const [action] = await client.request('textDocument/codeAction', { textDocument: { uri }, range, context: { diagnostics } });
    const edits = action.edit.changes?.[uri] ?? action.edit.documentChanges[0].edits;
    const fixed = applied(pasted, edits);
    assert.equal(fixed, `@dialect ovid\n${pasted}`);

    await client.edit(uri, fixed);
    const titles = await client.titlesWhen(uri, (all) => all.length === 3 && all.every((title) => /^\d/.test(title)));
    assert.deepEqual(titles.map((title) => parseInt(title)), [1, 1, 2]);
    assert.match((await client.hover(uri, 1, 10)).contents.value, /within 5 words/);
  });
});
