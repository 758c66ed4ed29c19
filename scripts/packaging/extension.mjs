// Packs dist/ as a .vsix, with its Marketplace page.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runNode } from '../setup/processes.mjs';
import { readJson, root, toolScript } from '../setup/project.mjs';

const PAGE = 'dist/marketplace.md';
const { repository } = readJson(join(root, 'package.json'));

/** The editor shows only pictures that are online. Until there is a repository, they lose their captions, so that none shows as broken. */
function marketplacePage() {
  const page = readFileSync(join(root, 'client/marketplace.md'), 'utf8');
  return page.replace(/!\[(.*)\]\(\.\.\//g, (_image, caption) => `![${repository ? caption : ''}](`);
}

/** Returns whether it succeeded. Without `file`, vsce names it after the version. */
export function packExtension(file, options) {
  writeFileSync(join(root, PAGE), marketplacePage());
  const args = [
    ...['package', '--no-dependencies', '--readme-path', PAGE],
    ...(repository ? [] : ['--allow-missing-repository', '--no-rewrite-relative-links']),
    ...(file ? ['--out', file] : []),
  ];
  const isPacked = runNode([toolScript('@vscode/vsce', 'vsce'), ...args], options);
  rmSync(join(root, PAGE));
  return isPacked;
}
