/** A MeSH file as tables that need no work to open. Each is lines of text in UTF-8. */
import type { Source } from '../../formats/source';
import { writeColumns } from '../../index/columns';
import { nameKey } from '../../query/labels';
import type { Cancellation } from '../../search/work';
import { addToGroup } from '../../text/groups';
import { Pacer } from '../pacer';
import { type Descriptor, descriptorsIn } from './descriptors';

/** A stored copy with another number is made again. */
export const PACKING_VERSION = 2;

/** `keys` and `tree` are sorted, and each of their lines ends with a tab and a descriptor's number. The others are by descriptor. */
export type MeshColumn = 'names' | 'nameKeys' | 'details' | 'keys' | 'tree';
export type Details = [treeNumbers: string[], entryTerms: string[], note: string];

/** It lets searches in every few milliseconds. */
export async function packMesh(source: Source, cancellation: Cancellation): Promise<Uint8Array> {
  const pacer = new Pacer();
  const forEach = async <T>(items: Iterable<T>, visit: (item: T) => void): Promise<void> => {
    for (const item of items) {
      visit(item);
      if (pacer.isDue()) await pacer.pause().then(() => cancellation.throwIfAborted());
    }
  };
  const bytesOf = async (groups: Iterable<string[]>): Promise<Uint8Array> => {
    const parts: Buffer[] = [];
    await forEach(groups, (lines) => parts.push(Buffer.from(lines.map((line) => `${line}\n`).join(''))));
    return Buffer.concat(parts);
  };

  const byName = new Map<string, Descriptor>();
  await forEach(descriptorsIn(source), (found) =>
    byName.get(found.name)?.treeNumbers.push(...found.treeNumbers) ?? byName.set(found.name, found));
  if (byName.size === 0) throw new Error('it holds no headings');

  const [keys, tree, details, nameKeys] = [new SortedLines(), new SortedLines(), [] as string[][], [] as string[]];
  await forEach([...byName.values()].entries(), ([number, { name, treeNumbers, entryTerms, permutations, note }]) => {
    for (const key of new Set([name, ...entryTerms, ...permutations].map(nameKey))) keys.add(`${key}\t${number}`);
    for (const treeNumber of treeNumbers) tree.add(`${treeNumber}\t${number}`);
    nameKeys.push(nameKey(name));
    details.push([JSON.stringify([treeNumbers, entryTerms, note] satisfies Details)]);
  });
  const columns: Record<MeshColumn, Uint8Array> = {
    names: await bytesOf([[...byName.keys()]]),
    nameKeys: await bytesOf([nameKeys]),
    details: await bytesOf(details),
    keys: await bytesOf(keys.inOrder()),
    tree: await bytesOf(tree.inOrder()),
  };
  return writeColumns({}, columns);
}

/** Sorts a few lines at a time, by their beginnings. */
class SortedLines {
  private readonly groups = new Map<string, string[]>();

  add(line: string): void {
    addToGroup(this.groups, line.slice(0, 2), line);
  }

  *inOrder(): Generator<string[]> {
    for (const beginning of [...this.groups.keys()].sort()) yield this.groups.get(beginning)!.sort();
  }
}
