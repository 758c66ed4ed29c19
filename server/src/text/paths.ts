/** Windows and macOS take a name in any letter case, and macOS in either Unicode form, for the same file. */
import { relative, sep } from 'node:path';

/** The same for all such spellings of a name. */
export const foldedName = (name: string): string => name.normalize().toLowerCase();

/** The same for all spellings that lead to one file on this system. */
export const comparablePath = (path: string): string => (process.platform === 'linux' ? path : foldedName(path));

export function isSamePath(a: string | undefined, b: string): boolean {
  return a !== undefined && comparablePath(a) === comparablePath(b);
}

/** A path that was written on Windows, as every system reads it. */
export const withSlashes = (written: string): string => written.replaceAll('\\', '/');

/** The way from a folder to a file, with "/" on every system, as ids and stored files have it. */
export const pathFrom = (folder: string, file: string): string => relative(folder, file).replaceAll(sep, '/');
