// Runs each page's examples in order, in a copy of the sample. CONTRIBUTING.md describes their form.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { closeSync, cpSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BQUERY, Sandbox } from '../support/cli.mjs';
import { PAGES, ROOT, wordsOf } from './pages.mjs';

const isExample = ({ language, file }) => language === 'bq' || language === 'console' || file !== undefined;
const trimmed = (text) => `${text.replace(/[ \t]+$/gm, '').trim()}\n`;

/** "…" stands for any lines where it is alone, and otherwise for any text within a line. */
function patternOf(shown) {
  const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const lines = shown.split('\n').slice(0, -1);
  return new RegExp(`^${lines.map((line) => (line.trim() === '…' ? '(?:.*\n)*?' : `${literal(line).replaceAll('…', '.*')}\n`)).join('')}$`);
}

function checkQuery(sandbox, { content, file, isWrong }) {
  const { diagnostics } = sandbox.json(['count', ...(file ? [file] : ['-e', content])]);
  const errors = diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message);
  if (isWrong) assert.notDeepEqual(errors, [], `This is shown as a mistake, and is none:\n${content}`);
  else assert.deepEqual(errors, [], `${content}\n${errors.join('\n')}`);
}

/** Both streams go to one file, in the order that a terminal would show. */
function checkCommand(sandbox, command, shown) {
  const [program, ...words] = wordsOf(command);
  assert.equal(program, 'bquery');
  const [args, target] = words.at(-2) === '>' ? [words.slice(0, -2), words.at(-1)] : [words];
  const screen = join(sandbox.folder, 'screen');
  const files = [screen, ...(target ? [sandbox.path(target)] : [])].map((path) => openSync(path, 'w'));
  const stdio = ['ignore', files.at(-1), files[0]];
  const { status } = spawnSync(process.execPath, [BQUERY, ...args], { cwd: sandbox.root, env: sandbox.env, stdio });
  files.forEach((file) => closeSync(file));
  const printed = trimmed(readFileSync(screen, 'utf8'));
  assert.equal(status, Number(/# exits with (\d)$/.exec(command)?.[1] ?? 0), `$ ${command}\nexited with ${status}:\n${printed}`);
  if (shown.trim()) assert.ok(patternOf(trimmed(shown)).test(printed), `$ ${command}\nprinted:\n${printed}\nThe page shows:\n${shown}`);
}

describe("the manual's examples", () => {
  let sandbox;
  beforeEach(() => cpSync(join(ROOT, 'sample-corpus'), (sandbox = new Sandbox()).root, { recursive: true }));
  afterEach(() => sandbox.remove());

  for (const { path, blocks } of PAGES.filter((page) => page.blocks.some(isExample))) {
    it(`run as ${path} shows them`, () => {
      for (const block of blocks) {
        if (block.file) sandbox.write(block.file, block.content);
        if (block.language === 'bq') checkQuery(sandbox, block);
        if (block.language !== 'console') continue;
        assert.match(block.content, /^\$ /, `line ${block.line}`);
        for (const [, command, shown] of block.content.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) checkCommand(sandbox, command, shown);
      }
    });
  }
});
