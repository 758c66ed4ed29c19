// Installs the npm packages on a fresh clone, and again when the lock file has moved on.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, run } from './processes.mjs';
import { readJson, root } from './project.mjs';

function isInstalled([folder, { version, optional }]) {
  const manifest = join(root, folder, 'package.json');
  // An optional package is usually another platform's binary.
  return existsSync(manifest) ? readJson(manifest).version === version : optional === true;
}

/** Returns whether the packages are now in place. */
export function installDependencies() {
  const locked = Object.entries(readJson(join(root, 'package-lock.json')).packages);
  if (locked.filter(([folder]) => folder !== '').every(isInstalled)) return true;
  console.log('Installing packages…');
  // No package needs its install script, and some of those would fetch or compile native code.
  const options = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  // `npm install --global` hands that setting down to the scripts that it runs.
  return run(findProgram('npm') ?? 'npm', ['ci', ...options, '--global=false', '--location=project']);
}
