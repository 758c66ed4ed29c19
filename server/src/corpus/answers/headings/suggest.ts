import { readHeading } from '../../../formats/labels/written-heading';
import { startingWith } from '../../../index/sorted-texts';
import { nameKey } from '../../../query/labels';
import { descriptorIn, keyIn } from '../../mesh/mesh-tree';
import type { SuggestedHeading } from '../../questions/headings';
import type { Answer, Request } from '../../questions/questions';
import { type Labelled, labelOf, meshOf } from './lookup';

/** For one or two letters there are tens of thousands, and the next letter asks again. */
const MOST_OF_MESH = 2000;

export async function suggestHeadings(request: Request<'suggestHeadings'>, records: Labelled): Promise<Answer<'suggestHeadings'>> {
  const start = nameKey(request.start);
  const mesh = request.withMesh ? meshOf(records) : undefined;
  /** By key. */
  const found = new Map<string, Partial<SuggestedHeading>>();
  const prefix = labelOf(start);
  for (const label of (await records.labelsStarting(prefix)).sort()) {
    if (!label.includes('/')) found.set(start + label.slice(prefix.length), {});
  }
  const inRecords = new Set(found.keys());
  for (const line of mesh ? startingWith(mesh.lines('keys'), start).slice(0, MOST_OF_MESH) : []) {
    const name = mesh!.nameOf(descriptorIn(line));
    const key = nameKey(name);
    if (!found.get(key)?.name) found.set(key, key.startsWith(start) ? { name } : { name, entryTerm: keyIn(line) });
  }
  const counted = [...found].map(([key, heading]) => ({ key, ...heading, documents: 0 }));
  const held = counted.filter(({ key, entryTerm }) => inRecords.has(key) || entryTerm);
  (await records.documentsWith(held.map(({ key }) => labelOf(key)))).forEach((documents, index) => (held[index].documents = documents));
  counted.sort((a, b) => b.documents - a.documents || Number(!!a.entryTerm) - Number(!!b.entryTerm) || a.key.length - b.key.length);
  const best = counted.filter(({ name, documents }) => name || documents > 0).slice(0, request.limit);
  return {
    headings: await Promise.all(best.map(async ({ key, name, ...rest }) => ({ name: name ?? (await spellingOf(key, records)), ...rest }))),
  };
}

/** The index has a heading without its capitals and punctuation, so a record is read for them. */
async function spellingOf(key: string, records: Labelled): Promise<string> {
  const values = (await records.firstWith(labelOf(key)))?.values ?? [];
  const names = values.filter(({ field }) => field === 'heading' || field === 'keyword').map(({ text }) => readHeading(text).name);
  return names.find((written) => nameKey(written) === key) ?? key;
}
