import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { examine } from '../../../corpus/files/discovery';
import { hasReceipt, type Originals, readReceipt, writeReceipt } from '../../../corpus/files/exports';
import { isIgnoredFile } from '../../../formats/ignored';
import { renameOver } from '../../../review/rename-over';
import { isWithin } from '../../corpora/paths';
import type { Export } from './export';

/** The user's own work: queries, what is kept beside them, and settings. */
const NEVER_REPLACED = /\.bq$|\.bq\.[^.]+\.json$|^bquery\.json$/i;

function isAmongDocuments(path: string, folder: string): boolean {
  return (isWithin(realpathSync.native(folder), path) || isWithin(folder, path)) && !isIgnoredFile(basename(path));
}

/** An id starts with its file's path, which may itself hold the signs that follow it. */
function originalsOf(ids: string[], folder: string): Originals {
  const sizes = new Map<string, number>();
  for (const id of ids) {
    for (const { index } of id.matchAll(/[#!]|$/g)) {
      const path = id.slice(0, index);
      if (sizes.has(path)) break;
      const finding = examine(folder, path);
      if (typeof finding !== 'object') continue;
      sizes.set(path, finding[0]);
      break;
    }
  }
  return Object.fromEntries(sizes);
}

/** For an export that another program saves: keeps it out of the index, and says whether that was needed. */
export function keepUnindexed(path: string, folder: string, copied: string[] = []): boolean {
  const isNeeded = isAmongDocuments(path, folder);
  if (isNeeded) writeReceipt(path, { bytes: statSync(path).size, originals: originalsOf(copied, folder) });
  return isNeeded;
}

/** Writes all of an export or none of it. Among the documents in `folder`, it is never indexed and replaces none. */
export async function saveExport(content: Export['content'], asked: string, folder: string, copied: string[] = []): Promise<void> {
  const existing = statSync(asked, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) return writeFile(asked, content);
  if (!existsSync(dirname(asked))) throw new Error(`There is no folder ${dirname(asked)}.`);
  const path = existing ? realpathSync.native(asked) : join(realpathSync.native(dirname(asked)), basename(asked));
  const name = basename(path);
  const wouldBeIndexed = isAmongDocuments(path, folder) || isAmongDocuments(asked, folder);
  if (NEVER_REPLACED.test(name)) throw new Error(`${name} is a name for a search or what is kept with it. Choose another for the export.`);
  const earlier = existing && wouldBeIndexed && readReceipt(path);
  if (earlier && (!hasReceipt(path) || Object.keys(earlier.originals).some((original) => !examine(folder, original))))
    throw new Error(`${name} is one of the documents, and the export would replace it. Choose another name.`);

  const temporary = join(dirname(path), `${randomUUID()}.bq.tmp`);
  try {
    await writeFile(temporary, content, { mode: existing?.mode });
    if (wouldBeIndexed) writeReceipt(path, { bytes: statSync(temporary).size, originals: originalsOf(copied, folder) });
    await renameOver(temporary, path).catch((error: unknown) => {
      // The earlier export stays, and so must a receipt that fits it.
      if (earlier) writeReceipt(path, earlier);
      throw error;
    });
  } finally {
    await rm(temporary, { force: true });
  }
}
