const assert = require('node:assert/strict');
const vscode = require('vscode');
const { eventually, extension, moveCursor, openQuery, replaceText } = require('./editor.cjs');

const run = (command, ...args) => vscode.commands.executeCommand(command, ...args);

describe('The editing commands', () => {
  beforeEach(() => run('workbench.action.closeAllEditors'));

  it('move a line with its references, as often as the key is pressed', async () => {
    const editor = await openQuery('moved.bq', 'wine\nhost\nguest\n#1 % #3');
    moveCursor(editor, 0);
    await Promise.all([run('bquery.moveLineDown', 'byKey'), run('bquery.moveLineDown', 'byKey')]);
    assert.deepEqual([editor.document.getText(), editor.selection.active.line], ['host\nguest\nwine\n#3 % #2', 2]);
    await editor.document.save();
  });

  it('write the numbers when Enter opens a line above one that is referred to', async () => {
    const editor = await openQuery('opened.bq', 'wine\nhost\n#1 & #2');
    await eventually(async () => (await run('vscode.executeCodeLensProvider', editor.document.uri)).length > 0, true);
    editor.selection = new vscode.Selection(0, 4, 0, 4);
    await run('type', { text: '\n' });
    await eventually(() => editor.document.getText(), '#1 wine\n\n#2 host\n#3 #1 & #2');
    await editor.document.save();
  });

  it('leave the key its usual meaning on a comment', async () => {
    const editor = await openQuery('comment.bq', '// note\n// other\nwine');
    moveCursor(editor, 0);
    await run('bquery.moveLineDown', 'byKey');
    await eventually(() => editor.document.getText(), '// other\n// note\nwine');
    await editor.document.save();
  });

  it('explain the line at the cursor, and follow it', async () => {
    const editor = await openQuery('explained.bq', 'wine\nhost /s liab!');
    const { explanation } = extension().exports;
    moveCursor(editor, 1);
    await run('bquery.explainQuery');
    // Nothing is shown until the view's script says that it is ready.
    await eventually(
      () => [explanation.shown.tree.says, explanation.shown.tree.count], ['The first in the same sentence as the second', 1],
    );
    await explanation.handle({ type: 'reveal', range: explanation.shown.tree.parts[1].range });
    assert.equal(editor.document.getText(editor.selection), 'liab!');
    await replaceText(editor, 'wine /s');
    await eventually(() => explanation.shown.kind, 'none');
    await run('workbench.action.closePanel');
  });
});
