// Installs OpenSearch, with its own Java, from conda-forge.
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installFromCondaForge } from '../setup/conda.mjs';
import { toolsDir } from '../setup/project.mjs';

const VERSION = '3.5.0';

/** OpenSearch refuses to run as root, and the user who runs it instead may be unable to enter root's folders. */
export const isRoot = process.getuid?.() === 0;
const prefix = join(isRoot ? '/var/cache/bquery' : toolsDir, `opensearch-${VERSION}`);
/** Written last, so that an interrupted installation is done again. */
const installedMark = join(prefix, '.installed');

export const opensearchHome = join(prefix, 'libexec', 'opensearch');
export const javaHome = join(prefix, 'lib', 'jvm');

export async function installOpenSearch() {
  if (existsSync(installedMark)) return;
  console.log(`Installing OpenSearch ${VERSION} in ${prefix}…`);
  await rm(prefix, { recursive: true, force: true });
  if (!installFromCondaForge(prefix, `opensearch=${VERSION}`)) {
    throw new Error('OpenSearch could not be installed. It needs micromamba, mamba or conda.');
  }
  // The package leaves out this empty folder, without which no node starts.
  await mkdir(join(opensearchHome, 'plugins'), { recursive: true });
  await writeFile(installedMark, '');
}
