import { findProgram, run } from './processes.mjs';

/** Installs one package from conda-forge in a new folder. Returns whether it could. */
export function installFromCondaForge(home, nameAndVersion) {
  const conda = findProgram('micromamba', 'mamba', 'conda');
  const args = ['create', '--yes', '--quiet', '--prefix', home, '--override-channels', '--channel', 'conda-forge'];
  return conda !== undefined && run(conda, [...args, nameAndVersion]);
}
