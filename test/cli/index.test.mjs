import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { HOST_DOCUMENTS, Sandbox } from '../support/cli.mjs';

const filesIn = (folder) =>
  existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()) : [];

describe('bquery index and clear', () => {
  let sandbox;
  beforeEach(() =>
    (sandbox = new Sandbox({ ...HOST_DOCUMENTS, 'two.jsonl': '{"id":1,"title":"a"}\n{"id":2,"title":"b"}\n', 'q.bq': 'host' })));
  afterEach(() => sandbox.remove());

  it('counts documents and files', () => {
    const { fields, ...figures } = sandbox.json(['index', sandbox.root]);
    assert.deepEqual(figures, { documents: 7, files: 6, formats: { 'Plain text': 5, 'JSON Lines': 2 }, skipped: [], status: 0 });
    assert.deepEqual([fields.text, fields.title], [5, 7]);
    assert.match(sandbox.run(['index']).stdout, /by format:\n {2}5 {2}Plain text\n {2}2 {2}JSON Lines\n\n.*by field:\n[^]* {2}5 {2}text\n/);
  });

  it('lists what it cannot read, and indexes the rest', () => {
    sandbox.write('binary.txt', Buffer.from([1, 0, 0, 2]));
    const { documents, skipped, status } = sandbox.json(['index', '.']);
    assert.deepEqual([status, documents, skipped], [0, 7, [{ path: 'binary.txt', reason: 'it holds binary data, not text' }]]);
    assert.match(sandbox.run(['index']).stdout, /1 file left out.*\n {2}it holds binary data, not text \(1 file\)\n {4}binary\.txt\n$/);
    for (const command of ['count', 'search']) {
      assert.match(sandbox.run([command, '-e', 'host']).stdout, /Searched 7 documents\. Any duplicates are counted\. 1 file left out/);
    }
  });

  it('gives no figures or counts while bquery.json has a mistake', () => {
    sandbox.write('bquery.json', '{"exclude": "near.txt"}');
    for (const args of [['index'], ['count', 'q.bq'], ['search', 'q.bq'], ['check', 'q.bq'], ['analyze', 'near.txt']]) {
      const { status, stdout, stderr } = sandbox.run(args);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, /"exclude" in bquery\.json must be a list of patterns/);
    }
    sandbox.write('bquery.json', '{"exclude": ["near.txt"]}');
    assert.equal(sandbox.json(['count', 'q.bq']).lines[0].count, 3);
  });

  it('refuses a folder that does not exist', () => {
    const { status, stderr } = sandbox.run(['index', 'nowhere']);
    assert.deepEqual([status, stderr], [2, 'bquery: There is no folder nowhere.\n']);
  });

  it('keeps the index in --index-dir until it is cleared', () => {
    const indexDir = join(sandbox.folder, 'index');
    sandbox.run(['index', '.', '--index-dir', indexDir]);
    assert.notEqual(filesIn(indexDir).length, 0);
    assert.deepEqual(sandbox.json(['clear', '.', '--index-dir', indexDir]), { cleared: sandbox.root, status: 0 });
    assert.deepEqual([filesIn(indexDir).length, filesIn(sandbox.cacheDir).length, filesIn(sandbox.root).length], [0, 0, 7]);
  });
});
