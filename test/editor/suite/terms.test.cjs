const assert = require('node:assert/strict');
const vscode = require('vscode');
const { eventually, extension, inWorkspace, openQuery, writeFile } = require('./editor.cjs');

const run = vscode.commands.executeCommand;
const DOCUMENTS = {
  'ore.txt': 'Zinc ore from the quarry.', 'salt.txt': 'A zincate and zinc at the quarry.',
  'flowers.txt': 'Zinnias by the quarry.',
};

describe('Finding terms', () => {
  before(() => Promise.all(Object.entries(DOCUMENTS).map(([path, text]) => writeFile(path, text))));
  afterEach(async () => {
    await vscode.workspace.saveAll();
    await run('workbench.action.closeAllEditors');
  });
  after(async () => {
    for (const path of [...Object.keys(DOCUMENTS), 'words.bq', 'suggest.bq', 'sets.bq', 'synonyms.bq', 'trap.bq']) {
      await vscode.workspace.fs.delete(inWorkspace(path));
    }
    await run('workbench.view.explorer');
  });

  it("lists a wildcard's words, rewrites the search when one is unticked, and brings it back", async () => {
    const { document } = await openQuery('words.bq', 'zin! & quarry');
    await run('bquery.showWords');
    const { words } = extension().exports;
    await eventually(() => words.getChildren().map(({ word }) => word), ['zinc', 'zincate', 'zinnias']);
    await words.tick([['zinnias', false]]);
    assert.equal(document.getText(), 'zinc! & quarry');
    await run('bquery.keepOnlyWord', { word: 'zincate' });
    assert.equal(document.getText(), 'zincate & quarry');
    await words.tick([['zinc', true], ['zinnias', true]]);
    assert.equal(document.getText(), 'zin! & quarry');
  });

  it('suggests a term, lists what it would add, and adds it', async () => {
    const { document } = await openQuery('suggest.bq', 'zinc');
    await run('bquery.suggestTerms');
    const { suggestions } = extension().exports;
    await eventually(() => suggestions.getChildren(), [{ text: 'quarry', hits: 2, adds: 1 }]);
    const [row] = await suggestions.getChildren();
    assert.deepEqual((await suggestions.getChildren(row)).map(({ hit }) => hit.id), ['flowers.txt']);
    await run('bquery.addSuggestion', row);
    assert.equal(document.getText(), 'zinc OR quarry');
  });

  it('saves a synonym set under the proposed name', async () => {
    const { document } = await openQuery('sets.bq', 'zinc OR zincate');
    const saving = run('bquery.saveSynonyms', 'metal');
    await eventually(
      async () => (await run('workbench.action.acceptSelectedQuickOpenItem'), document.getText()), '@import synonyms.bq\n$metal',
    );
    await saving;
    assert.match(String(await vscode.workspace.fs.readFile(inWorkspace('synonyms.bq'))), /^\$metal = zinc OR zincate$/m);
  });

  it("opens the manual from a finding's link", async () => {
    const { document } = await openQuery('trap.bq', 'zinc AND ore OR quarry');
    await eventually(() => vscode.languages.getDiagnostics(document.uri).at(0)?.code.value, 'mixed-connectors');
    const { path, query } = vscode.languages.getDiagnostics(document.uri)[0].code.target;
    await run(path, ...JSON.parse(query));
    await eventually(() => vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs).some(({ label }) => label.includes('lint.md')), true);
  });
});
