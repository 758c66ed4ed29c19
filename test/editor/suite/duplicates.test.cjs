const assert = require('node:assert/strict');
const vscode = require('vscode');
const { codeLenses, eventually, extension, inWorkspace, openQuery, writeFile } = require('./editor.cjs');

const COPIES = ['loom.txt', 'loom-copy.txt'];

describe('Duplicates', () => {
  after(async () => {
    await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    for (const path of [...COPIES, 'copies.bq', 'corpus-duplicates.bq.json']) await vscode.workspace.fs.delete(inWorkspace(path));
  });

  it('opens a group side by side, and the count follows a decision', async () => {
    for (const path of COPIES) await writeFile(path, 'The loom was sold.');
    const { document } = await openQuery('copies.bq', 'loom');
    const lens = async () => (await codeLenses(document.uri))[0]?.command.title;
    await eventually(lens, '2 documents · includes 1 duplicate');

    const { duplicates } = extension().exports;
    const asked = [];
    duplicates.view.onDidReceive((message) => asked.push(message));
    await vscode.commands.executeCommand('bquery.reviewDuplicates');
    // The page asks for the fields of the group that it shows.
    await eventually(() => asked.find(({ type }) => type === 'fields')?.ids.toSorted(), COPIES.toSorted());

    await duplicates.receive({ type: 'decide', decision: { separate: [COPIES[0]] } });
    assert.match(String(await vscode.workspace.fs.readFile(inWorkspace('corpus-duplicates.bq.json'))), /loom\.txt/);
    await eventually(lens, '2 documents');
  });
});
