import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { eventually } from '../support/eventually.mjs';
import { uriOf } from '../support/lsp-client.mjs';
import { figuresOf, PRODUCTION, TERMS } from '../support/production.mjs';
import { useServer } from '../support/results.mjs';

describe('language server: reports and runs', () => {
  const server = useServer(PRODUCTION);

  it("reports on a list that is not open, or on a search, with the command's figures", async () => {
    const { sandbox, client, ask } = server;
    sandbox.write('../terms.txt', TERMS);
    const expected = sandbox.json(['terms', '../terms.txt']).lines;
    const { report, breakdowns } = await client.request('bquery/termReport', { uri: 'untitled:Untitled-1', list: TERMS });
    assert.deepEqual([report.lines, breakdowns], [expected, ['custodian', 'folder']]);
    const asSearch = await ask(
      'termReport',
      await client.request('bquery/termsAsQuery', { uri: 'untitled:Untitled-1', list: TERMS }),
      { by: 'none' },
    );
    assert.deepEqual([asSearch.report.lines.map(figuresOf), asSearch.report.groups], [expected.map(figuresOf), []]);
    await assert.rejects(ask('termReport', '// nothing'), /no search terms/);
  });

  it('saves the reports of the text as it stands in the editor', async () => {
    const { sandbox, ask } = server;
    await ask('saveTermReport', 'rebate', { format: 'csv', path: sandbox.path('../terms.csv') });
    assert.match(readFileSync(sandbox.path('../terms.csv'), 'utf8'), /\n1,"rebate","\(all\)",2,2,5,5,7/);
    await ask('saveSearchRecord', '@title Rebates\nrebate', { format: 'md', path: sandbox.path('../record.md'), to: ['pubmed'] });
    assert.match(readFileSync(sandbox.path('../record.md'), 'utf8'), /^# Search record: Rebates[^]*Translated for PubMed/);
    const { missing } = await ask('searchRecord', '@database A (B)\nrebate\n// end');
    assert.deepEqual(
      missing.filter(({ item }) => item === 13 || item === 15).map(({ directive, row }) => [directive, row]),
      [
        ['@searched ', 1],
        ['@hits ', 2],
      ],
    );
  });

  it('sees a document that has only just arrived, and keeps the runs with a renamed search', async () => {
    const { sandbox, client, ask, uri } = server;
    assert.equal((await ask('recordRun', 'rebate')).run.hits, 2);
    sandbox.write('late.txt', 'One more rebate.');
    const { gained, corpusChanged, queryChanged } = await ask('sinceRun', 'rebate');
    assert.deepEqual([gained, corpusChanged, queryChanged], [['late.txt'], true, false]);
    await assert.rejects(ask('recordRun', 'rebate &'), /Line 1 has an error/);
    assert.equal((await ask('runs', 'rebate')).length, 1);
    await client.notify('workspace/didRenameFiles', { files: [{ oldUri: uri, newUri: uriOf(sandbox.path('new.bq')) }] });
    await eventually(() => existsSync(sandbox.path('new.bq.runs.json')), true);
  });

  it('makes a search of a list without making the list a hit', async () => {
    const { sandbox, client } = server;
    sandbox.write('my terms (1).txt', 'depot');
    const uri = uriOf(sandbox.path('my terms (1).txt'));
    sandbox.write('made.bq', await client.request('bquery/termsAsQuery', { uri, list: 'depot' }));
    assert.equal(sandbox.json(['count', 'made.bq']).lines[0].count, 1);
  });

  it('records no run of a search that was never saved', async () => {
    await server.client.open('untitled:Untitled-2', 'rebate');
    await assert.rejects(server.client.request('bquery/recordRun', { uri: 'untitled:Untitled-2' }), /Save the search/);
  });
});
