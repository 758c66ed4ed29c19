import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { isIgnoredFile, isIgnoredFolder } from '../../formats/ignored';
import { reasonFor } from '../../formats/read';
import { pathFrom } from '../../text/paths';
import { Pacer } from '../pacer';
import type { Settings } from '../settings';
import { mayRead, OUTSIDE_WORKSPACE } from './confinement';
import { asExport, readReceipt, RECEIPT } from './exports';
import { type Stamp, stampOf } from './stamp';

/** A file's stamp, or the reason why it is left out. */
export type Finding = Stamp | string;

export interface Listing {
  /** By path from the root, with "/". */
  findings: Map<string, Finding>;
  /** The paths of the folders that were read; the root's is "". */
  folders: Set<string>;
  /** The exports with a receipt, and their originals. A change to one of these can change what another is found to be. */
  entangled: Set<string>;
}

/** Undefined if there is no such file. */
export function examine(root: string, path: string): Finding | undefined {
  try {
    const stats = statSync(`${root}${sep}${path}`, { throwIfNoEntry: false });
    if (!stats) return undefined;
    return stats.isFile() ? stampOf(stats) : 'it is not a regular file';
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOTDIR' ? undefined : reasonFor(error);
  }
}

/** Lists the corpus. `beforeReading` hears of each folder in time to watch it. Throws if the root cannot be read. */
export async function discover(
  root: string,
  settings: Settings,
  beforeReading: (folder: string) => void,
  confinedTo?: readonly string[],
): Promise<Listing> {
  const listing: Listing = { findings: new Map(), folders: new Set(), entangled: new Set() };
  const realRoot = realpathSync.native(root);
  /** The real paths of the folders that were read, and of the files that were reached by a link. */
  const reached = new Set<string>();
  const links: string[] = [];
  const exports: string[] = [];
  const pacer = new Pacer();

  const addFile = (path: string, hasReceipt = false): void => {
    if (!settings.isFileIncluded(path)) return;
    if (hasReceipt) return void exports.push(path);
    const finding = examine(root, path);
    if (finding) listing.findings.set(path, finding);
  };

  const addFolder = async (folder: string, realFolder: string): Promise<void> => {
    if (reached.has(realFolder) || (folder !== '' && settings.isFolderExcluded(folder))) return;
    reached.add(realFolder);
    beforeReading(folder);
    let entries: Dirent[];
    try {
      entries = readdirSync(realFolder, { withFileTypes: true });
    } catch (error) {
      if (folder === '') throw error;
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') listing.findings.set(`${folder}/`, reasonFor(error));
      return;
    }
    listing.folders.add(folder);
    const receipts = new Set(entries.map(({ name }) => name).filter((name) => name.endsWith(RECEIPT)));
    for (const entry of entries) {
      const path = folder ? `${folder}/${entry.name}` : entry.name;
      if (entry.name.includes('\ufffd') && !examine(root, path)) {
        listing.findings.set(path, 'its name is not valid Unicode; rename it');
      } else if (entry.isSymbolicLink()) {
        links.push(path);
      } else if (entry.isDirectory()) {
        await (isIgnoredFolder(entry.name) || addFolder(path, join(realFolder, entry.name)));
      } else if (!isIgnoredFile(entry.name) && !reached.has(`${realFolder}${sep}${entry.name}`)) {
        addFile(path, receipts.has(entry.name + RECEIPT));
      }
      if (pacer.isDue()) await pacer.pause();
    }
  };

  const addLink = async (path: string): Promise<void> => {
    const name = path.slice(path.lastIndexOf('/') + 1);
    let target: string;
    let isFolder: boolean;
    try {
      target = realpathSync.native(join(root, path));
      isFolder = statSync(target).isDirectory();
    } catch {
      if (!isIgnoredFile(name) && settings.isFileIncluded(path)) listing.findings.set(path, 'it is a link that leads nowhere');
      return;
    }
    if (!mayRead(join(root, path), confinedTo)) {
      const isWanted = isFolder
        ? !isIgnoredFolder(name) && !settings.isFolderExcluded(path)
        : !isIgnoredFile(name) && settings.isFileIncluded(path);
      if (isWanted) listing.findings.set(path, OUTSIDE_WORKSPACE);
      return;
    }
    const leadsAboveRoot = join(realRoot, sep).startsWith(join(target, sep));
    if (isFolder) return isIgnoredFolder(name) || leadsAboveRoot ? undefined : addFolder(path, target);
    const isListed = reached.has(target) || listing.findings.has(pathFrom(realRoot, target));
    if (isIgnoredFile(name) || isListed) return;
    reached.add(target);
    // Its folder's watch hears nothing of a change to the target.
    beforeReading(path);
    addFile(path);
  };

  await addFolder('', realRoot);
  // Links come last, so that a file is counted once, and under its own name where it has one here.
  for (const link of links) await addLink(link);
  const judged = exports.map((path) => {
    const receipt = readReceipt(join(root, path));
    for (const other of [path, ...Object.keys(receipt.originals)]) listing.entangled.add(other);
    return [path, asExport(receipt, examine(root, path), listing.findings)] as const;
  });
  for (const [path, finding] of judged) if (finding) listing.findings.set(path, finding);
  return listing;
}
