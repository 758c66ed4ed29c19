import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOST_DOCUMENTS } from '../support/cli.mjs';
import { useQueryEditor } from '../support/query-editor.mjs';

describe('language server: ranking', () => {
  let sandbox, client, uri;
  const evaluate = (params) => client.request('bquery/evaluate', { uri, ...params });
  const editor = useQueryEditor({ ...HOST_DOCUMENTS, 'q.bq': 'host /s liab!' }, { text: 'host /s liab!' });
  before(() => ({ sandbox, client, uri } = editor));

  it('lists the models with their defaults', async () => {
    const models = await client.request('bquery/rankingModels', {});
    assert.deepEqual(models.map(({ name }) => name), ['bm25', 'cosine', 'pnorm', 'fuzzy', 'bim', 'lm', 'belief', 'date', 'none']);
    assert.deepEqual(models[0].parameters.slice(0, 2).map(({ name, byDefault }) => `${name}=${byDefault}`), ['k1=1.2', 'b=0.75']);
  });

  it('compares the strict set with every model, by a file of judgments', async () => {
    const qrels = join(sandbox.folder, 'qrels.txt');
    writeFileSync(qrels, '1 0 near 1\n1 0 apart 1\n');
    const { strict, models } = await evaluate({ qrels });
    assert.deepEqual([strict.setPrecision, strict.setRecall, models.map(({ recall }) => recall)], [0.5, 0.5, Array(7).fill(1)]);
  });

  it('judges by the marks, and warns of a ranking that learns from them', async () => {
    await assert.rejects(evaluate({ line: 0 }), /Mark some results as relevant/);
    await client.request('bquery/setMark', { uri, line: 0, ids: ['sentence.txt'], mark: 'relevant' });
    const { models: [fair, taught], caveats } = await evaluate({ line: 0, rankings: ['bm25', 'bm25 feedback=on'] });
    assert.deepEqual([fair.map, taught.map], [0.5, 1]);
    assert.match(caveats.at(-1), /already seen some of the answers/);
  });
});
