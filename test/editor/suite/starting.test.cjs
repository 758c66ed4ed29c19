const assert = require('node:assert/strict');
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const vscode = require('vscode');
const { counts, eventually, extension, inWorkspace, openQuery } = require('./editor.cjs');

const run = vscode.commands.executeCommand;

describe('The first minutes', () => {
  it('starts a new search that is counted before it is saved', async () => {
    const saved = await openQuery('search.bq');
    await eventually(async () => Object.keys(await counts(saved.document.uri)).length > 0, true);
    await run('bquery.newSearch');
    const editor = vscode.window.activeTextEditor;
    const { uri, languageId } = editor.document;
    assert.deepEqual([uri.scheme, uri.path, languageId], ['untitled', inWorkspace('search-2.bq').path, 'bquery']);
    await editor.edit((edit) => edit.replace(editor.selection, 'host'));
    await eventually(async () => Object.values(await counts(uri)), [2]);
    assert.equal(existsSync(uri.fsPath), false);
    await run('workbench.action.revertAndCloseActiveEditor');
  });

  it('has every page and command that the walkthrough and the empty views name', async () => {
    const { extensionPath } = extension();
    const { walkthroughs, viewsWelcome } = JSON.parse(readFileSync(join(extensionPath, 'package.json'), 'utf8')).contributes;
    const steps = walkthroughs.flatMap((walkthrough) => walkthrough.steps);
    assert.deepEqual(steps.map(({ media }) => media.markdown).filter((page) => !existsSync(join(extensionPath, page))), []);
    const texts = [...steps.map(({ description }) => description), ...viewsWelcome.map(({ contents }) => contents)];
    const named = [...texts.join('\n').matchAll(/\(command:(?:toSide:)?([\w.]+)/g)].map(([, command]) => command);
    const known = await vscode.commands.getCommands();
    assert.ok(named.includes('bquery.newSearch'));
    assert.deepEqual(named.filter((command) => !known.includes(command)), []);
  });

  it('registers every command that the manifest declares', async () => {
    const known = await vscode.commands.getCommands();
    assert.deepEqual(
      extension().packageJSON.contributes.commands.map(({ command }) => command).filter((command) => !known.includes(command)),
      [],
    );
  });
});
