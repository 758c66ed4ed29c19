// Builds the extension and packs it. Usage: node scripts/package.mjs [FILE.vsix]
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runNode } from './setup/processes.mjs';
import { readJson, root, toolScript } from './setup/project.mjs';

const PAGE = 'dist/marketplace.md';
const { repository } = readJson(join(root, 'package.json'));

/** The Marketplace takes pictures from the repository. Until package.json names one, they go inside the page. */
function marketplacePage() {
  const inside = (path) => `data:image/png;base64,${readFileSync(join(root, path), 'base64')}`;
  const page = readFileSync(join(root, 'client/marketplace.md'), 'utf8');
  return page.replace(/(?<=\]\()\.\.\/(.+?\.png)/g, (_link, path) => (repository ? path : inside(path)));
}

if (!runNode(['scripts/prepare.mjs'])) process.exit(1);
writeFileSync(join(root, PAGE), marketplacePage());
const packed = runNode([
  toolScript('@vscode/vsce', 'vsce'),
  ...['package', '--no-dependencies', '--readme-path', PAGE],
  ...(repository ? [] : ['--allow-missing-repository', '--no-rewrite-relative-links']),
  ...(process.argv[2] ? ['--out', process.argv[2]] : []),
]);
rmSync(join(root, PAGE));
process.exit(packed ? 0 : 1);
