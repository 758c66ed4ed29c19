// Whatever the manual names exists, and whatever the product offers is in the manual.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { LINT_CODES } from '../../server/src/service/lint/finding.ts';
import { BQUERY } from '../support/cli.mjs';
import { PAGES, ROOT, wordsOf } from './pages.mjs';

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
const { contributes, scripts } = readJson('package.json');
const pageAt = (path) => PAGES.find((page) => page.path === path);
const MANUAL = PAGES.filter(({ path }) => path.startsWith('docs/'));
const WHOLE = MANUAL.map(({ text }) => text).join('\n').replace(/\s+/g, ' ');
const help = (...args) => execFileSync(process.execPath, [BQUERY, ...args, '--help'], { encoding: 'utf8' });

/** What `faultsIn` finds on any page, each with its page. */
const faults = (faultsIn) => PAGES.flatMap((page) => faultsIn(page).map((fault) => `${page.path}: ${fault}`));

function leadsSomewhere(link, from) {
  const [file, anchor] = link.split('#');
  const path = file ? posix.join(posix.dirname(from), file) : from;
  return anchor ? pageAt(path)?.anchors.includes(anchor) : existsSync(join(ROOT, path));
}

/** The commands that start with this program, in blocks and within sentences. */
function commandsOn({ blocks, code }, program) {
  const lines = blocks.filter(({ language }) => ['sh', 'console'].includes(language)).flatMap(({ content }) => content.split('\n'));
  return [...lines.map((line) => line.replace(/^\$ /, '')), ...code].filter((line) => line.startsWith(`${program} `));
}

describe('the manual', () => {
  /** By command, its options. */
  let options;
  before(() => {
    const names = help().split('Commands:')[1].match(/(?<=^ {2})[a-z-]+/gm).filter((name) => name !== 'help');
    options = new Map(names.map((name) => [name, help(name).match(/(?<=^ {2}(?:-\w, )?)--?[\w-]+/gm)]));
  });

  it('has no link that leads nowhere', () => {
    assert.deepEqual(faults(({ path, links }) => links.filter((link) => !/^[a-z]+:/.test(link) && !leadsSomewhere(link, path))), []);
  });

  it('has each page that the code names', () => {
    const sources = readdirSync(join(ROOT, 'server/src'), { recursive: true }).filter((name) => name.endsWith('.ts'));
    const read = (name) => readFileSync(join(ROOT, 'server/src', name), 'utf8');
    const named = [
      ...sources.flatMap((name) => read(name).match(/(?<=docs\/)[\w-]+\.md/g) ?? []),
      ...read('service/diagnostics.ts').match(/[\w-]+\.md/g),
    ];
    assert.deepEqual(named.filter((name) => !pageAt(`docs/${name}`)), []);
  });

  it('lists every page in its contents', () => {
    const { links } = pageAt('docs/README.md');
    assert.deepEqual(MANUAL.map(({ path }) => posix.basename(path)).filter((name) => !links.includes(name)), ['README.md']);
  });

  it('says what each block is, so that no example escapes its test', () => {
    assert.deepEqual(faults(({ blocks }) => blocks.filter(({ language }) => !language).map(({ line }) => `line ${line}`)), []);
  });

  it('shows only commands and options that exist', () => {
    const isRight = (command) => {
      const [, name, ...words] = wordsOf(command);
      if (['help', '--help', '--version'].includes(name)) return true;
      return options.has(name) && words.every((word) => !/^--?[a-z][\w-]*$/i.test(word) || options.get(name).includes(word));
    };
    assert.deepEqual(faults((page) => commandsOn(page, 'bquery').filter((command) => !isRight(command))), []);
    const known = [...options.values()].flat();
    const alone = ({ code }) => code.flatMap((text) => /^--[a-z][\w-]*/i.exec(text) ?? []);
    assert.deepEqual(alone(pageAt('docs/command-line.md')).filter((option) => !known.includes(option)), []);
    assert.deepEqual(faults((page) => commandsOn(page, 'npm run').filter((command) => !scripts[wordsOf(command)[2]])), []);
  });

  it('describes every command and option', () => {
    const { code } = pageAt('docs/command-line.md');
    assert.deepEqual([...options.keys()].filter((name) => !code.some((text) => text.split(' ')[0] === name)), []);
    const forPrograms = ['-h', '--help', '--node-ipc', '--clientProcessId', '--query', '--output'];
    const all = new Set([...options.values()].flat().filter((option) => !forPrograms.includes(option)));
    assert.deepEqual([...all].filter((option) => !new RegExp(`[ \`[]${option}(?![\\w-])`).test(WHOLE)), []);
  });

  it("names each of the editor's commands by its title", () => {
    const titles = contributes.commands.map(({ title }) => title);
    assert.deepEqual(titles.filter((title) => !WHOLE.includes(`${title}**`)), []);
    const named = ({ text }) => text.replace(/\s+/g, ' ').match(/(?<=\*\*Boolean Query: )[^*]+/g) ?? [];
    assert.deepEqual(faults((page) => named(page).filter((title) => !titles.includes(title))), []);
  });

  it('describes every setting, and no other', () => {
    const named = PAGES.flatMap(({ code }) => code.filter((text) => /^bquery\.(?!js(?:on)?$)[\w.]+$/.test(text)));
    assert.deepEqual([...new Set(named)].sort(), Object.keys(contributes.configuration.properties).sort());
    const keys = Object.keys(readJson('syntaxes/bquery.schema.json').properties).filter((key) => key !== '$schema');
    assert.deepEqual(keys.filter((key) => !pageAt('docs/formats.md').code.includes(key)), []);
  });

  it('has a section for each lint rule, and no other', () => {
    assert.deepEqual(pageAt('docs/lint.md').text.match(/(?<=^### ).*/gm).sort(), LINT_CODES.toSorted());
  });
});
