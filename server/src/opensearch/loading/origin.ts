/** An index follows one folder on one machine. Every other copy of the workspace only searches it. */
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir, hostname } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import type { BackendOptions } from '../../corpus/backend';
import { isIgnoredFile, isIgnoredFolder } from '../../formats/ignored';

export interface Origin {
  host: string;
  /** Tells one user from another. */
  user: string;
  folder: string;
  /** Another `bquery.json` may choose other files of the same folder. */
  settingsDir: string;
}

const real = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path);

export function originOf({ root, settingsDir = root }: BackendOptions): Origin {
  return { host: hostname(), user: String(process.getuid?.() ?? homedir()), folder: real(root), settingsDir: real(settingsDir) };
}

/** An index whose ledger has been lost has no origin, and is nobody's until someone replaces it. */
export function isHere(origin: Origin | undefined, options: BackendOptions): boolean {
  return isDeepStrictEqual(origin, originOf(options));
}

export function loadedFrom(name: string, origin: Origin | undefined): string {
  return `The cluster's index "${name}" is loaded from ${origin ? `${origin.folder} on ${origin.host}` : 'a folder that it no longer knows'}`;
}

/** Someone with files of their own could take the counts to be of those. Only the top of the folder is looked at. */
export function noticeForOthers({ root, cluster }: BackendOptions, origin: Origin): string | undefined {
  const entries = existsSync(root) ? readdirSync(root, { withFileTypes: true }) : [];
  if (entries.every((entry) => (entry.isDirectory() ? isIgnoredFolder(entry.name) : isIgnoredFile(entry.name)))) return undefined;
  return `${loadedFrom(cluster!.index, origin)}. Counts are of those documents; changes to the files here do not reach it.`;
}
