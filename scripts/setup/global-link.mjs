import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readJson, root } from './project.mjs';

/**
 * `npm install --global git+URL` builds in a temporary clone, and by mistake links that clone where the package belongs.
 * The package is then unpacked through the link, and deleted with the clone. An empty folder in the link's place keeps it.
 */
export function undoLinkToTemporaryClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(root).startsWith('git-clone')) return;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', readJson(join(root, 'package.json')).name);
  if (!existsSync(place) || realpathSync(place) !== realpathSync(root)) return;
  unlinkSync(place);
  mkdirSync(place);
}
