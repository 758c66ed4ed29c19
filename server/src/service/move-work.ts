import { existsSync, readdirSync, renameSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isSamePath } from '../text/paths';

/** Moves what is kept beside a query, such as its marks and runs, after it. Nothing at the new place is replaced. */
export function moveWork(oldQueryPath: string, newQueryPath: string): void {
  const [folder, query] = [dirname(oldQueryPath), basename(oldQueryPath)];
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const suffix = name.slice(query.length);
    const isWork = name.startsWith(query) && /^\.[^.]+\.json$/.test(suffix);
    // Where only the letter case changes, what is at the new place may be this file itself.
    const isFree = isSamePath(oldQueryPath, newQueryPath) || !existsSync(newQueryPath + suffix);
    if (isWork && isFree) renameSync(oldQueryPath + suffix, newQueryPath + suffix);
  }
}
