import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { HOST_DOCUMENTS } from '../support/cli.mjs';
import { rangeOf, uriOf } from '../support/lsp-client.mjs';
import { useQueryEditor } from '../support/query-editor.mjs';

describe('language server: counts', () => {
  let sandbox, client, uri;
  const editor = useQueryEditor(HOST_DOCUMENTS);
  before(() => ({ sandbox, client, uri } = editor));

  it('puts a count on each line, with the command that shows its results', async () => {
    await client.edit(uri, '// Hosts\nhost /5 liab!\nhost\n  /s liab!\nzebra');
    const lens = (line, title) => ({ range: rangeOf(line, 0), command: { title, command: 'bquery.showResults', arguments: [uri, line] } });
    assert.deepEqual(await client.lenses(uri), [lens(1, '1 document'), lens(2, '2 documents'), lens(4, '0 documents')]);
  });

  it('follows each keystroke, and has no count while a line is wrong', async () => {
    await client.edit(uri, 'host\n#1 & guest\noffer');
    assert.deepEqual(await client.titles(uri), ['4 documents', '2 documents', '1 document']);
    await client.edit(uri, ' /5', rangeOf(0, 4));
    assert.deepEqual((await client.titles(uri)).map((title) => title.split(':')[0]), ['No count', 'No count', '1 document']);
    await client.edit(uri, ' liab!', rangeOf(0, 7));
    assert.deepEqual(await client.titles(uri), ['1 document', '1 document', '1 document']);
  });

  it('counts the parts of the lines in the range that was asked for', async () => {
    await client.edit(uri, 'host & guest\n(host /s liab!) % ti(near)');
    const hints = await client.hints(uri, rangeOf(1, 0, 2, 0));
    assert.deepEqual(hints.map(({ position, label }) => [position.line, position.character, label]), [[1, 15, '2'], [1, 26, '1']]);
  });

  it('shows the numbers that a long search does not write', async () => {
    await client.edit(uri, `// Ten lines\n${'host\n'.repeat(8)}#9 guest\nwine`);
    const hints = await client.hints(uri, rangeOf(8, 0, 11, 0));
    assert.deepEqual(hints.map(({ position, label }) => [position.line, position.character, label]), [[8, 0, '#8'], [10, 0, '#10']]);
  });

  it('refreshes the counts when documents come and go', async () => {
    await client.edit(uri, 'guest');
    sandbox.write('late.txt', 'A late guest.');
    await client.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: uriOf(sandbox.path('late.txt')), type: 1 }] });
    await client.titlesWhen(uri, ([title]) => title === '3 documents');
    await client.waitFor('workspace/inlayHint/refresh');
    // No notification this time: the server watches the disk itself.
    rmSync(sandbox.path('late.txt'));
    await client.titlesWhen(uri, ([title]) => title === '2 documents');
  });

  it('counts a file that is not saved in the first folder', async () => {
    await client.open('untitled:Untitled-1', 'offer');
    assert.deepEqual(await client.titles('untitled:Untitled-1'), ['1 document']);
  });

  it('counts in the nearest folder with a bquery.json', async () => {
    sandbox.write('inner/bquery.json', '{}');
    sandbox.write('inner/one.txt', 'An inner room.');
    const inner = uriOf(sandbox.path('inner/searches/q.bq'));
    await client.open(inner, 'room host');
    await client.titlesWhen(inner, ([title]) => title === '1 document');
  });
});
