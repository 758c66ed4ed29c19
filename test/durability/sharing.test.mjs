import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { BQUERY, Sandbox } from '../support/cli.mjs';
import { LspClient, uriOf } from '../support/lsp-client.mjs';

describe('one corpus in two editors and the command', () => {
  it('gives each the right count at every step, though an editor is killed', async () => {
    const sandbox = new Sandbox(Object.fromEntries(Array.from({ length: 200 }, (_, number) => [`${number}.txt`, 'lease'])));
    const uri = uriOf(sandbox.path('q.bq'));
    const start = async () => {
      const editor = await LspClient.start({ folders: [sandbox.root], cacheDir: sandbox.cacheDir });
      await editor.open(uri, 'lease');
      return editor;
    };
    const editors = await Promise.all([start(), start()]);
    const shows = (editor, count) => editor.titlesWhen(uri, ([title]) => title === `${count} documents`);
    try {
      await Promise.all(editors.map((editor) => shows(editor, 200)));
      const indexDir = join(sandbox.cacheDir, readdirSync(sandbox.cacheDir)[0]);
      const command = async (...args) => JSON.parse(
        (await promisify(execFile)(process.execPath, [BQUERY, ...args, '--index-dir', indexDir, '--json'], { cwd: sandbox.root })).stdout,
      );
      for (let step = 1; step <= 4; step++) {
        sandbox.write(`${step}.txt`, 'other');
        if (step === 2) {
          editors[0].process.kill('SIGKILL');
          editors[0] = await start();
        }
        const [{ lines }] = await Promise.all([
          command('count', '-e', 'lease'), command('index', '.'), ...editors.map((editor) => shows(editor, 200 - step)),
        ]);
        assert.equal(lines[0].count, 200 - step);
      }
      await Promise.all(editors.map((editor) => editor.stop()));
      await command('index', '.');
      assert.equal(readdirSync(indexDir).length, 1);
    } finally {
      await Promise.all(editors.map((editor) => editor.stop()));
      sandbox.remove();
    }
  });
});
