import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';

export const OUTSIDE_WORKSPACE = 'it is outside this workspace, and is read only once you trust the workspace';

/** Whether `path` is `folder` or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== '..' && !isAbsolute(steps);
}

const real = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path);

/** Without folders, everything may be read. The name is judged first, since even to look at a network path contacts its host. */
export function mayRead(path: string, confinedTo: readonly string[] | undefined): boolean {
  return !confinedTo ||
    (confinedTo.some((folder) => isWithin(folder, path)) && confinedTo.some((folder) => isWithin(real(folder), real(path))));
}
