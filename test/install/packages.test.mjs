// What is packed must work with nothing of the checkout beside it. Both tests pack dist/ as it stands.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { packExtension } from '../../scripts/packaging/extension.mjs';
import { findProgram, run } from '../../scripts/setup/processes.mjs';
import { readJson, root, sampleCorpus } from '../../scripts/setup/project.mjs';
import { Sandbox } from '../support/cli.mjs';

const QUIET = { stdio: ['ignore', 'ignore', 'inherit'] };

/** Every path that the manifest names, such as a grammar or an icon. */
const pathsIn = (manifest) => JSON.stringify(manifest).match(/(?<="(?:\.\/)?)(?:client|dist|syntaxes)\/[^"*]+/g);

describe('installing', function () {
  this.timeout(180_000);
  let sandbox;
  beforeEach(() => cpSync(sampleCorpus, (sandbox = new Sandbox()).root, { recursive: true }));
  afterEach(() => sandbox.remove());

  /** Indexing starts the workers, and a report in Word loads a library on demand. */
  function assertDoesTheJob(folder) {
    const options = { cwd: sandbox.root, env: sandbox.env, encoding: 'utf8', stdio: 'pipe' };
    const bquery = (...args) => execFileSync(process.execPath, [join(folder, 'dist/bquery.js'), ...args], options);
    assert.equal(JSON.parse(bquery('count', '-e', 'host /s liab!', '--json')).lines[0].count, 7);
    bquery('report', 'lawyer.bq', '-o', 'record.docx');
    assert.ok(unzipSync(readFileSync(sandbox.path('record.docx')))['word/document.xml']);
    const notices = readFileSync(join(folder, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
    for (const name of ['chevrotain', 'preact', 'vscode-languageclient', 'PDF.js', 'WordNet']) assert.ok(notices.includes(name), name);
  }

  it('packs an extension of under 10 MB, with all that its manifest names', () => {
    const vsix = join(sandbox.folder, 'bquery.vsix');
    assert.ok(packExtension(vsix, QUIET));
    assert.ok(statSync(vsix).size < 10e6);
    for (const [name, bytes] of Object.entries(unzipSync(readFileSync(vsix)))) sandbox.write(join('..', name), bytes);
    const folder = join(sandbox.folder, 'extension');
    const pictures = readFileSync(join(folder, 'readme.md'), 'utf8').match(/docs\/images\/.+\.png/g);
    const wanted = [...pathsIn(readJson(join(folder, 'package.json'))), ...pictures, 'LICENSE.txt', 'sample-corpus/lawyer.bq'];
    assert.deepEqual(wanted.filter((path) => !existsSync(join(folder, path))), []);
    assertDoesTheJob(folder);
  });

  it('packs a command that installs offline', () => {
    const npm = (...args) => assert.ok(run(findProgram('npm'), [...args, '--ignore-scripts', '--loglevel=error'], QUIET));
    const { name, version } = readJson(join(root, 'package.json'));
    npm('pack', '--pack-destination', sandbox.folder);
    npm('install', '--offline', '--no-audit', '--prefix', sandbox.folder, join(sandbox.folder, `${name}-${version}.tgz`));
    assert.ok(existsSync(join(sandbox.folder, 'node_modules/.bin/bquery')));
    assertDoesTheJob(join(sandbox.folder, 'node_modules', name));
  });
});
