/** Finds documents again after their files were renamed, moved or exported anew. */
import { posix } from 'node:path';
import { membersOf } from '../../../index/bits';
import type { SegmentView } from '../../../search/segment-view';
import type { KnownDocument } from '../../questions/asking';
import type { Snapshot } from '../../snapshot';
import { numbersIn } from '../documents/numbers';
import type { Inquiry } from '../inquiry';

interface Present extends KnownDocument {
  /** What follows the file's path in the id: `#key`, `!member` or nothing. */
  part: string;
}

/** A whole file is listed under its fingerprint, and a part of one under that part. */
const listings = new WeakMap<SegmentView, Map<string | undefined, number[]>>();

export async function whereabouts(
  { known }: { known: KnownDocument[] },
  { snapshot }: Inquiry,
): Promise<{ found: (KnownDocument | null)[] }> {
  const ids = known.map(({ id }) => id);
  const present = new Map(
    snapshot.views.flatMap((view) => numbersIn(view, ids).map((number) => describe(snapshot, view, number))).map((it) => [it.id, it]),
  );
  const found = known.map((was) => {
    const there = present.get(was.id);
    // An unfinished index may lack the document and hold a copy of it.
    const isSettled = !snapshot.provenance.complete || was.fingerprint === undefined || there?.fingerprint === was.fingerprint
      || (there?.part && there.title === was.title);
    const now = isSettled ? there : (movedTo(snapshot, was, there !== undefined) ?? there);
    return now ? { id: now.id, title: now.title, fingerprint: now.fingerprint } : null;
  });
  return { found };
}

/** A path may hold # and ! too, so any of them could start the part. */
export function partsOf(id: string): string[] {
  return Array.from(id.matchAll(/[#!]/g), ({ index }) => id.slice(index));
}

function movedTo(snapshot: Snapshot, was: KnownDocument, isIdInUse: boolean): Present | undefined {
  const keys = [was.fingerprint, ...partsOf(was.id)];
  const { base, name } = posix.parse(was.id);
  const candidates = snapshot.views
    .flatMap((view) => keys.flatMap((key) => listingOf(snapshot, view).get(key) ?? []).map((number) => describe(snapshot, view, number)))
    .filter(({ fingerprint, part, title }) => fingerprint === was.fingerprint || (part[0] === '#' && title === was.title))
    // The document was edited, and this is a backup of it.
    .filter(({ id }) => !(isIdInUse && spaced(posix.basename(id)).includes(spaced(name))))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return candidates.find(({ id }) => posix.basename(id) === base) ?? candidates.find(({ fingerprint }) => fingerprint === was.fingerprint)
    ?? candidates[0];
}

function spaced(name: string): string {
  return ` ${name} `.replace(/[^\p{L}\p{N}]+/gu, ' ');
}

function listingOf(snapshot: Snapshot, view: SegmentView): Map<string | undefined, number[]> {
  let listing = listings.get(view);
  if (!listing) {
    listings.set(view, (listing = new Map()));
    for (const number of membersOf(view.live)) {
      const { part, fingerprint } = describe(snapshot, view, number);
      if (!listing.get(part || fingerprint)?.push(number)) listing.set(part || fingerprint, [number]);
    }
  }
  return listing;
}

function describe({ files }: Snapshot, view: SegmentView, number: number): Present {
  const table = view.segment.documents;
  const { path, hash } = files.get(view)![table.files[number]];
  const id = table.idOf(number);
  return { id, title: table.titleOf(number), fingerprint: hash, part: id.slice(path.length) };
}
