const assert = require('node:assert/strict');
const vscode = require('vscode');
const { eventually, extension, inWorkspace, moveCursor, openQuery, writeFile } = require('./editor.cjs');

const run = vscode.commands.executeCommand;
const FILES = {
  'kiln.txt': 'A kiln was fired.', 'glaze.txt': 'A kiln, and long after all of that, a glaze.', 'tested.bq': '', 'watched.bq': '',
};

describe('Tests, diffs and alerts', () => {
  before(() => Promise.all(Object.entries(FILES).map(([path, text]) => writeFile(path, text))));
  afterEach(() => run('workbench.action.closeAllEditors'));
  after(async () => {
    for (const path of [...Object.keys(FILES), 'arrival.txt']) await vscode.workspace.fs.delete(inWorkspace(path));
  });
  const listed = () => extension().exports.results.shown?.results.hits?.map(({ id }) => id);

  it('runs each @expect in the Testing view', async () => {
    const { document } = await openQuery('tested.bq', 'kiln /3 (fired glaze)\n@expect kiln.txt glaze.txt');
    const { testExplorer } = extension().exports;
    const states = async () => (await testExplorer.run(new vscode.TestRunRequest())).map(({ state }) => state);
    await eventually(states, ['found', 'missed']);
    const line = testExplorer.controller.items.get(document.uri.toString()).children.get('1');
    assert.deepEqual(Array.from(line.children, ([, { label }]) => label), ['kiln.txt', 'glaze.txt']);
  });

  it('lists what a line loses against another', async () => {
    moveCursor(await openQuery('tested.bq', 'kiln\nkiln % glaze'), 1);
    await eventually(() => vscode.window.activeTextEditor.document.lineAt(1).text, 'kiln % glaze');
    moveCursor(vscode.window.activeTextEditor, 1);
    const comparing = run('bquery.compareWithLine');
    await eventually(async () => (await run('workbench.action.acceptSelectedQuickOpenItem'), listed()), ['glaze.txt']);
    await comparing;
  });

  it('keeps a new match in the status bar until it is shown', async () => {
    const { document } = await openQuery('watched.bq', 'kiln');
    const { alerts } = extension().exports;
    await run('bquery.startAlert');
    await run('workbench.action.closeAllEditors');
    await writeFile('arrival.txt', 'Another kiln.');
    await eventually(() => alerts.all[0]?.unread, ['arrival.txt']);
    await run('bquery.showAlerts');
    await eventually(() => [listed(), alerts.all[0].unread], [['arrival.txt'], []]);
    await run('bquery.stopAlert', document.uri);
    await eventually(() => alerts.all, []);
  });
});
