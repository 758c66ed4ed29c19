/** The hits that are copies of other hits. */
import type { Narrowed } from '../../corpus/questions/documents';
import type { Query } from '../../query/model';
import type { OpenCorpus } from '../open-corpus';
import { stampOf } from '../testing/lists';
import { type Copies, copiesOf, decisionsOf, duplicatesIn } from './duplicates';

/** Finding duplicates reads every document, so past these it waits until the user asks. */
const UNASKED = { documents: 20_000, ms: 3000 };

const found = new WeakMap<OpenCorpus, { state: string; copies: Copies }>();
const tooSlow = new WeakSet<OpenCorpus>();

/** Changes whenever the groups may have. */
export const stateOf = (corpus: OpenCorpus): string => `${corpus.status.version} ${stampOf(decisionsOf(corpus).path)}`;

function known(corpus: OpenCorpus): Copies | undefined {
  const last = found.get(corpus);
  return last?.state === stateOf(corpus) ? last.copies : undefined;
}

export async function copiesIn(corpus: OpenCorpus, signal?: AbortSignal): Promise<Copies> {
  const state = stateOf(corpus);
  const copies = known(corpus) ?? copiesOf(await duplicatesIn(corpus, {}, signal));
  found.set(corpus, { state, copies });
  return copies;
}

/** Whether they are found only when the user asks. */
export const mustBeAskedFor = (corpus: OpenCorpus): boolean =>
  (corpus.status.documents > UNASKED.documents || tooSlow.has(corpus)) && !known(corpus);

/** Undefined if they cannot be found quickly. It never rejects, since nobody asked. */
export async function copiesIfQuick(corpus: OpenCorpus, signal?: AbortSignal): Promise<Copies | undefined> {
  if (!corpus.status.complete || mustBeAskedFor(corpus)) return known(corpus);
  const timeUp = AbortSignal.timeout(UNASKED.ms);
  return copiesIn(corpus, AbortSignal.any(signal ? [signal, timeUp] : [timeUp])).catch(() => {
    if (timeUp.aborted) tooSlow.add(corpus);
    return undefined;
  });
}

/** Of each group's hits, all but one. So a group is found by any of its copies. The one kept is a `preferred` one if it can be. */
export async function surplusOf(
  corpus: OpenCorpus,
  copies: Copies,
  { query, filter }: Narrowed,
  signal?: AbortSignal,
  preferred: ReadonlySet<string> = new Set(),
): Promise<string[]> {
  if (copies.length === 0) return [];
  const narrowed = { query, filter: { ...filter, ids: filter?.ids ?? copies.flat() } };
  const hits = new Set((await (await corpus.backend).ask('ids', narrowed, signal)).ids);
  return copies.flatMap((ids) => {
    const hit = ids.filter((id) => hits.has(id));
    const kept = hit.find((id) => preferred.has(id)) ?? hit[0];
    return hit.filter((id) => id !== kept);
  });
}

/** The same list, with each group once. Near misses are left as they are. */
export async function withoutDuplicates(
  corpus: OpenCorpus,
  listed: Narrowed,
  preferred: readonly string[],
  signal?: AbortSignal,
): Promise<Narrowed & { leftOut: number }> {
  const surplus = new Set(await surplusOf(corpus, await copiesIn(corpus, signal), listed, signal, new Set(preferred)));
  if (surplus.size === 0) return { ...listed, leftOut: 0 };
  const everything: Query = { kind: 'everything', range: listed.query.range, files: undefined };
  const all = listed.filter?.ids ?? (await (await corpus.backend).ask('ids', { query: everything }, signal)).ids;
  return { query: listed.query, filter: { ...listed.filter, ids: all.filter((id) => !surplus.has(id)) }, leftOut: surplus.size };
}
