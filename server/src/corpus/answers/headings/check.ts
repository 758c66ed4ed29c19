import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import { startingWith } from '../../../index/sorted-texts';
import { nameKey } from '../../../query/labels';
import { descriptorIn, keyIn, type MeshTree } from '../../mesh/mesh-tree';
import { Pacer } from '../../pacer';
import type { HeadingVerdict } from '../../questions/headings';
import type { Answer, Request } from '../../questions/questions';
import { type Labelled, labelOf, meshOf } from './lookup';

const MOST_NEAREST = 3;
const MOST_EDITS = 3;
/** A strategy is checked again at each keystroke. */
const remembered = new WeakMap<MeshTree, LRUCache<string, string[]>>();

export async function checkHeadings({ names }: Request<'checkHeadings'>, records: Labelled): Promise<Answer<'checkHeadings'>> {
  const [mesh, pacer] = [meshOf(records), new Pacer()];
  if (!mesh) return { verdicts: [] };
  const nearest = remembered.get(mesh) ?? new LRUCache<string, string[]>({ max: 1000, memoMethod: (key) => nearestTo(key, mesh) });
  remembered.set(mesh, nearest);
  const verdicts: HeadingVerdict[] = [];
  const unknown = names.filter((name) => mesh.find(name).length === 0);
  const counts = await records.documentsWith(unknown.map((name) => labelOf(nameKey(name))));
  for (const name of names) {
    if (pacer.isDue()) await pacer.pause();
    const [key, descriptor] = [nameKey(name), mesh.find(name).at(0)];
    if (descriptor === undefined) verdicts.push({ is: 'unknown', nearest: nearest.memo(key), documents: counts.shift()! });
    else verdicts.push(mesh.keyOf(descriptor) === key ? { is: 'heading' } : { is: 'entry term', name: mesh.nameOf(descriptor) });
  }
  return { verdicts };
}

/** The same words in another order, then misspellings, then longer names that start with it. */
function nearestTo(key: string, mesh: MeshTree): string[] {
  const keys = mesh.lines('keys');
  const words = key.split(' ');
  const inOrder = (text: string): string => text.split(' ').sort().join(' ');
  const reordered = words.flatMap((word) => startingWith(keys, `${word} `))
    .filter((line) => line[key.length] === '\t' && inOrder(keyIn(line)) === inOrder(key));
  const longer = startingWith(keys, `${key} `).sort((a, b) => a.indexOf('\t') - b.indexOf('\t'));
  const descriptors = new Set([...reordered, ...spelledLike(key, keys), ...longer].map(descriptorIn));
  return [...descriptors].slice(0, MOST_NEAREST).map((descriptor) => mesh.nameOf(descriptor));
}

/** Only names with the same first or last letters are measured, since there are a quarter of a million. */
function spelledLike(key: string, keys: string[]): string[] {
  const mostEdits = Math.min(MOST_EDITS, Math.floor((key.length + 2) / 5));
  const [start, end] = [key.slice(0, 3), key.slice(-4)];
  const found: [edits: number, line: string][] = [];
  for (const line of keys) {
    const length = line.lastIndexOf('\t');
    if (Math.abs(length - key.length) > mostEdits || !(line.startsWith(start) || line.endsWith(end, length))) continue;
    const edits = distance(key, line.slice(0, length));
    if (edits <= mostEdits) found.push([edits, line]);
  }
  return found.sort(([a], [b]) => a - b).map(([, line]) => line);
}
