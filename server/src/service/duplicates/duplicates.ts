import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { Pacer } from '../../corpus/pacer';
import type { Decision, Duplicates } from '../../protocol/duplicates';
import { DECISIONS_FILE, DECISIONS_FORMAT, type Decisions, type Named } from '../../review/duplicates-format';
import { WorkFile } from '../../review/work-file';
import type { OpenCorpus } from '../open-corpus';
import { steadily } from '../reporting/subject';
import { readSavedQuery } from '../strategy';
import { filesLeftOut } from '../wording';
import { workOf } from './compare';
import { decide } from './decide';
import { type Compared, groupsOf } from './groups';

/** Kept while someone is reviewing, so that a decision does not read every document again. */
const lastRead = new LRUCache<OpenCorpus, Compared & { version: number }>({
  max: 2,
  ttl: 300_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

export const decisionsOf = ({ root }: OpenCorpus): WorkFile<Decisions> =>
  new WorkFile(join(root, DECISIONS_FILE), DECISIONS_FORMAT, readSavedQuery);

/** Stores the decision, if there is one, and gives the groups as they then are. */
export async function duplicatesIn(corpus: OpenCorpus, decision: Decision, signal?: AbortSignal): Promise<Duplicates> {
  const compared = await read(corpus, signal);
  const named = (id: string): Named => {
    const place = compared.places.get(id);
    if (place === undefined) throw new Error(`No document has the id ${id}.`);
    return { id, title: compared.documents[place].title };
  };
  const file = decisionsOf(corpus);
  // Merely looking must not tidy the file, and so write it.
  if (Object.values(decision).some((value) => value !== undefined)) await file.update((decisions) => decide(decisions, decision, named));
  const found = groupsOf(compared, file.read());
  const { skipped } = corpus.status;
  if (skipped > 0) found.caveats.push(`What could not be read was not compared: ${filesLeftOut(skipped)}.`);
  return found;
}

async function read(corpus: OpenCorpus, signal?: AbortSignal): Promise<Compared> {
  const backend = await corpus.backend;
  const known = lastRead.get(corpus);
  if (known && known.version === (await backend.count([])).version) return known;
  const { documents, version } = await steadily(backend, () => backend.ask('particulars', {}, signal));
  // The groups must not depend on the order in which files were indexed.
  documents.sort((a, b) => (a.id < b.id ? -1 : 1));
  const [works, pacer] = [[] as Compared['works'], new Pacer()];
  for (const { citation } of documents) {
    if (pacer.isDue()) await pacer.pause();
    signal?.throwIfAborted();
    works.push(citation && workOf(citation));
  }
  const compared = { documents, works, places: new Map(documents.map(({ id }, place) => [id, place])), version };
  lastRead.set(corpus, compared);
  return compared;
}

/** Each group's ids, the copy to keep first. */
export type Copies = string[][];

export const copiesOf = ({ groups }: Duplicates): Copies => groups.map(({ documents }) => documents.map(({ id }) => id));

/** Gives a function that names each document's group once. So a group is a hit when any of its copies is. */
export function collapser(groups: Copies): (ids: Iterable<string>) => Set<string> {
  const firsts = new Map(groups.flatMap((ids) => ids.map((id) => [id, ids[0]] as const)));
  return (ids) => new Set(Array.from(ids, (id) => firsts.get(id) ?? id));
}
