import assert from 'node:assert/strict';
import { Sandbox } from '../../support/cli.mjs';
import { LspClient, uriOf } from '../../support/lsp-client.mjs';
import { nearTo, plain, useBoth } from './both.mjs';
import { FILES } from './documents.mjs';

const QUERIES = Object.fromEntries(Object.entries(FILES).filter(([path]) => path.endsWith('.bq')));
const TEAGUE = 'opinions/marlow-v-teague.txt';

describe('a colleague with the queries and none of the documents', function () {
  this.timeout(120_000);
  const both = useBoth(FILES, {}, QUERIES);
  let owner;
  before(() => (owner = new Sandbox(FILES)));
  after(() => owner.remove());

  for (const args of [
    ['search', 'lawyer.bq'],
    ['explain', 'lawyer.bq', '--doc', TEAGUE],
    ['check', 'reviewer.bq'],
    ['test', 'reviewer.bq'],
    ['terms', '-e', 'rebate*\n"price list"'],
    ['duplicates'],
  ]) {
    it(`gets from "bquery ${args[0]}" what the embedded index gives`, () => {
      const [found, expected] = [both.colleague, owner].map((sandbox) => {
        const answer = JSON.stringify(plain(sandbox.json(args))).replaceAll(JSON.stringify(sandbox.root).slice(1, -1), '');
        return JSON.parse(answer.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, ''));
      });
      assert.equal(expected.status, 0);
      assert.deepEqual(nearTo(found, expected), expected);
    });
  }

  it('exports the same records', () => {
    const [found, expected] = [both.colleague, owner].map((sandbox) => sandbox.run(['search', 'reviewer.bq', '--format', 'ris']).stdout);
    assert.match(expected, /^TI {2}- Aerobic exercise/m);
    assert.equal(found, expected);
  });

  it('lists, narrows, reads and opens results in the editor', async () => {
    const { root, cacheDir } = both.colleague;
    const client = await LspClient.start({ folders: [root], cacheDir });
    try {
      const uri = uriOf(both.colleague.path('new.bq'));
      await client.open(uri, 'ferryman /s intoxicated');
      await client.indexed();
      const ask = (name, params) => client.request(`bquery/${name}`, { uri, line: 0, ...params });
      const { total, hits: [{ id, passages: [{ place }] }] } = await ask('results', { offset: 0, limit: 1, order: 'id' });
      assert.deepEqual([total, id, (await ask('facets', {})).undated], [2, 'notes/broken.txt', 2]);
      assert.equal((await ask('why', { id })).matched, true);
      assert.ok((await ask('locate', { id, place })).extract);
      assert.match((await client.request('bquery/extract', { root: uriOf(root), id })).text, /The ferryman was/);
    } finally {
      await client.stop();
    }
  });
});
