import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isWithin } from '../../corpus/files/confinement';

export { isWithin };

export const CORPUS_MARKER = 'bquery.json';

/** The nearest folder, from this one upwards, that has a `bquery.json`. */
export function markedRoot(start: string): string | undefined {
  for (let folder = start; ; folder = dirname(folder)) {
    if (existsSync(join(folder, CORPUS_MARKER))) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}

/** The corpus root of a file in an editor. A file that is not saved anywhere has no path. */
export function rootInWorkspace(path: string | undefined, folders: readonly string[]): string | undefined {
  if (path === undefined) return folders[0];
  const innermostFirst = folders.toSorted((a, b) => b.length - a.length);
  return markedRoot(dirname(path)) ?? innermostFirst.find((folder) => isWithin(folder, path));
}
