const assert = require('node:assert/strict');
const vscode = require('vscode');
const { codeLenses, counts, eventually, extension, inWorkspace, openQuery, writeFile } = require('./editor.cjs');

const patentWith = (claim) => `<?xml version="1.0"?>
<us-patent-grant><us-bibliographic-data-grant><invention-title>Kettle</invention-title></us-bibliographic-data-grant><claims>
<claim num="1"><claim-text>1. A kettle.</claim-text></claim><claim num="2"><claim-text>2. ${claim}</claim-text></claim>
</claims></us-patent-grant>`;

const run = vscode.commands.executeCommand;
const remove = (path) => vscode.workspace.fs.delete(inWorkspace(path));

async function openFirstHit(query) {
  const { document } = await openQuery(`${query}.bq`, query);
  await run('bquery.showResults', document.uri);
  const { results } = extension().exports;
  await eventually(() => [results.shown.results.statement.query, results.shown.results.total], [query, 1]);
  const [{ id, passages }] = results.shown.results.hits;
  await results.handle({ type: 'open', id, place: passages[0].place, keepFocus: false });
  await eventually(() => vscode.window.activeTextEditor.document.uri.scheme, 'bquery-text');
  return vscode.window.activeTextEditor;
}

describe('An extracted text', () => {
  beforeEach(() => writeFile('kettle.xml', patentWith('One with a whistle.')));
  afterEach(() => run('workbench.action.closeAllEditors'));
  after(() => remove('kettle.xml'));

  it('opens read-only at the hit, with an outline and a link to the original', async () => {
    const { document, selection } = await openFirstHit('whistle');
    assert.deepEqual([document.languageId, document.getText(selection), document.lineAt(selection.start.line - 1).text], [
      'bquery-text', 'whistle', '── claim 2 ──',
    ]);
    assert.equal(vscode.workspace.fs.isWritableFileSystem(document.uri.scheme), false);
    const [claims] = await run('vscode.executeDocumentSymbolProvider', document.uri);
    assert.deepEqual([claims, ...claims.children].map(({ name }) => name), ['claims', 'claim 1', 'claim 2']);

    const [{ command }] = await codeLenses(document.uri);
    assert.equal(command.title, 'Open the original: kettle.xml');
    await run(command.command, ...command.arguments);
    await eventually(() => vscode.window.activeTextEditor.document.uri.path, inWorkspace('kettle.xml').path);
  });

  it('follows its file as that changes, goes and comes back', async () => {
    const { document } = await openFirstHit('whistle');
    const lastLine = () => document.getText().trim().split('\n').at(-1);
    await writeFile('kettle.xml', patentWith('One with a bell.'));
    await eventually(lastLine, '2. One with a bell.');
    await remove('kettle.xml');
    await eventually(() => /has changed or gone/.test(lastLine()), true);
    await writeFile('kettle.xml', patentWith('One with a lid.'));
    await eventually(lastLine, '2. One with a lid.');
  });
});

describe('The corpus', () => {
  afterEach(() => run('workbench.action.closeAllEditors'));

  it('has a view of its formats and of the files left out', async () => {
    await openQuery('search.bq');
    await writeFile('noise.txt', '\x01\0\0\x02');
    const rows = () => extension().exports.corpus.getChildren();
    await eventually(async () => (await rows())[2].children()[0].children().map(({ path }) => path), ['noise.txt']);
    await run('bquery.showCorpus');
    assert.deepEqual((await rows())[0].children().map(({ label, description }) => [label, description]), [
      ['Plain text', '2'], ['Markdown', '1'],
    ]);
    await remove('noise.txt');
    await eventually(async () => (await rows())[2].label, 'No file left out');
  });

  it('has its bquery.json checked, and no counts until that is right', async () => {
    const { document: { uri } } = await openQuery('search.bq');
    await writeFile('bquery.json', '{\n// A comment is allowed.\n"exlude": []\n}');
    await run('bquery.editCorpusSettings');
    await eventually(() => vscode.languages.getDiagnostics(inWorkspace('bquery.json')).map(({ message }) => message), [
      'Property exlude is not allowed.',
    ]);
    await eventually(() => counts(uri), {});
    await writeFile('bquery.json', '{}');
    await eventually(() => counts(uri), { 0: 2, 1: 1, 2: 1 });
  });
});
