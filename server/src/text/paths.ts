/** Windows and macOS take a name in any letter case, and macOS in either Unicode form, for the same file. */

/** The same for all such spellings of a name. */
export const foldedName = (name: string): string => name.normalize().toLowerCase();

/** The same for all spellings that lead to one file on this system. */
export const comparablePath = (path: string): string => (process.platform === 'linux' ? path : foldedName(path));

export function isSamePath(a: string | undefined, b: string): boolean {
  return a !== undefined && comparablePath(a) === comparablePath(b);
}

/** A path that was written on Windows, as every system reads it. */
export const withSlashes = (written: string): string => written.replaceAll('\\', '/');
