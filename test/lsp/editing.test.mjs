import assert from 'node:assert/strict';
import { HOST_DOCUMENTS } from '../support/cli.mjs';
import { rangeOf, uriOf } from '../support/lsp-client.mjs';
import { applied, useQueryEditor } from '../support/query-editor.mjs';

describe('language server: diagnostics, fixes and hovers', () => {
  let sandbox, client, uri;
  const editor = useQueryEditor(HOST_DOCUMENTS);
  before(() => ({ sandbox, client, uri } = editor));

  /** A hover does not wait for a busy index, so it is asked for until it is whole. */
  async function hoverWith(pattern, line, character) {
    for (;;) {
      const hover = await client.hover(uri, line, character);
      if (/not ready|Counting/.test(hover.contents.value)) continue;
      assert.match(hover.contents.value, pattern);
      return hover;
    }
  }

  it('reports a mistake on its characters, and withdraws it', async () => {
    await client.edit(uri, 'host\r\n"😀 guest" & #9');
    assert.deepEqual((await client.diagnostics(uri)).map(({ range, severity, source }) => [range, severity, source]), [
      [rangeOf(1, 13, 1, 15), 1, 'bquery'],
    ]);
    await client.edit(uri, '1', rangeOf(1, 14, 1, 15));
    assert.deepEqual(await client.diagnostics(uri), []);
  });

  it('offers quick fixes', async () => {
    await client.edit(uri, 'host/p guest');
    const diagnostics = await client.diagnostics(uri);
    const actions = await client.request(
      'textDocument/codeAction', { textDocument: { uri }, range: diagnostics[0].range, context: { diagnostics } },
    );
    const fixed = actions.map(({ edit }) => applied('host/p guest', edit.changes[uri]));
    assert.ok(fixed.includes('host /p guest'), fixed.join(' | '));
    assert.deepEqual([actions[0].kind, actions[0].diagnostics], ['quickfix', diagnostics]);
  });

  it('checks again when the corpus gains a field', async () => {
    await client.edit(uri, 'colour(red)');
    assert.equal((await client.diagnostics(uri))[0].severity, 1);
    sandbox.write('r.jsonl', '{"id":1,"colour":"red"}');
    await client.diagnostics(uri, (diagnostics) => diagnostics.length === 0);
    await client.titlesWhen(uri, ([title]) => /^1 document(?! so far)/.test(title));
  });

  it('follows an imported file, on disk and in the editor', async () => {
    const imported = uriOf(sandbox.path('who.bq'));
    await client.edit(uri, '@import who.bq\n$who');
    assert.notDeepEqual(await client.diagnostics(uri), []);
    sandbox.write('who.bq', '$who = guest');
    await client.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: imported, type: 1 }] });
    await client.diagnostics(uri, (diagnostics) => diagnostics.length === 0);
    await client.open(imported, '$who = host');
    await client.titlesWhen(uri, ([title]) => title === '4 documents');
    await client.close(imported);
    await client.titlesWhen(uri, ([title]) => title === '2 documents');
  });

  it('explains an operator with its operands and its count', async () => {
    await client.edit(uri, 'liab! /p guest & host');
    const { range, contents } = await hoverWith(/`liab!` in the same paragraph as `guest`[^]*\n2 documents/, 0, 7);
    assert.deepEqual([range, contents.kind], [rangeOf(0, 6, 0, 8), 'markdown']);
  });

  it('lists the words that a term matches', async () => {
    await client.edit(uri, 'host /s liab!');
    await hoverWith(/2 words: `host` \(3 documents\), `hosts` \(1\)/, 0, 2);
  });

  it('withdraws the diagnostics of a closed file', async () => {
    const other = uriOf(sandbox.path('other.bq'));
    await client.open(other, '(host');
    assert.equal((await client.diagnostics(other)).length, 1);
    await client.close(other);
    await client.waitFor('textDocument/publishDiagnostics', (params) => params.uri === other && params.diagnostics.length === 0);
    assert.equal(await client.lenses(other), null);
  });
});
