// Opens the extension on the sample corpus, in the best editor at hand.
// Usage: npm start [-- desktop | browser | terminal]
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { configFile, installCodeServer, installExtension, startCodeServer, windowUrl } from './editors/code-server.mjs';
import { findDesktopEditor } from './editors/desktop.mjs';
import { createProfile } from './editors/profile.mjs';
import { packExtension } from './packaging/extension.mjs';
import { run, runNode } from './setup/processes.mjs';
import { root, sampleCorpus, toolsDir } from './setup/project.mjs';

const sampleQuery = join(sampleCorpus, 'lawyer.bq');

function openOnDesktop() {
  const editor = findDesktopEditor();
  if (!editor) return false;
  console.log('Opening the sample corpus in VS Code…');
  return run(editor, ['--new-window', `--extensionDevelopmentPath=${root}`, sampleCorpus, sampleQuery]);
}

async function openInBrowser() {
  if (!(await installCodeServer())) return false;
  const profile = join(toolsDir, 'profile');
  const vsix = join(profile, 'bquery.vsix');
  if (!existsSync(profile)) await createProfile(profile);
  const withoutFileList = { stdio: ['ignore', 'ignore', 'inherit'] };
  if (!packExtension(vsix, withoutFileList) || !installExtension(profile, vsix)) return false;

  const { port } = await startCodeServer(profile, ['--auth', 'password']);
  const password = /^password: *(.*)$/m.exec(readFileSync(configFile(profile), 'utf8'))?.[1];
  console.log('\nBoolean Query is running in code-server, for this computer only. Press Ctrl+C to stop it.\n');
  console.log(`  Open:     ${windowUrl(port, sampleCorpus, { openFile: sampleQuery })}`);
  console.log(`  Password: ${password ?? `see ${configFile(profile)}`}\n`);
  // Leaving through `exit` stops the server too.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(0));
  return true;
}

function printInTerminal() {
  console.log('\nFor live counts and results as you type, install VS Code (https://code.visualstudio.com)');
  console.log('and run npm start again. Here is sample-corpus/lawyer.bq in the terminal.\n');
  const bquery = (...args) => runNode(['dist/bquery.js', ...args, sampleQuery, '--corpus', sampleCorpus]);
  return bquery('count') && bquery('search', '--limit', '5');
}

const WAYS = { desktop: openOnDesktop, browser: openInBrowser, terminal: printInTerminal };

async function openFirstThatWorks(names) {
  for (const name of names) {
    try {
      if (await WAYS[name]()) return true;
    } catch (error) {
      console.error(error.message);
    }
  }
  console.error(`The sample could not be opened (tried: ${names.join(', ')}).`);
  return false;
}

const choice = process.argv[2];
if (choice && !Object.hasOwn(WAYS, choice)) {
  console.error(`There is no way "${choice}". The ways are: ${Object.keys(WAYS).join(', ')}.`);
  process.exit(2);
}
const built = runNode(['scripts/prepare.mjs']);
if (!built || !(await openFirstThatWorks(choice ? [choice] : Object.keys(WAYS)))) process.exit(1);
