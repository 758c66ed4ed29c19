/** Which of a search's documents are news. */
import { hash } from 'node:crypto';
import type { Answer } from '../../corpus/questions/questions';
import type { Match } from '../../corpus/questions/testing';
import type { AlertState, Unread } from '../../review/alert-format';
import { addToGroup } from '../../text/groups';

export interface Arrivals {
  arrived: Unread[];
  /** How many documents match only because the search was changed. */
  widened: number;
}

const FINGERPRINT_LENGTH = 10;

const short = (fingerprint: string): string => fingerprint.slice(0, FINGERPRINT_LENGTH);
const isRecord = ({ part }: Match): boolean => part.includes('#');

/** A record is the same in any export that gives it the same key and title. A file is the same wherever its bytes are. */
function digestOf(match: Match): string {
  const { part, title, fingerprint } = match;
  return hash('sha1', isRecord(match) ? `${part} ${title}` : `${fingerprint} ${part}`, 'base64url').slice(0, 16);
}

/** Brings `state` up to date with what the search finds now. A state that has no search yet takes it all as known. */
export function noteArrivals(state: AlertState, search: string, { matches, fingerprints }: Answer<'matches'>, at: string): Arrivals {
  const seen = new Map(Object.entries(state.seen));
  const present = new Set(matches.map(({ id }) => id));
  const known = new Set(seen.values());
  const left = new Map<string, string[]>();
  for (const [id, digest] of seen) if (!present.has(id)) addToGroup(left, digest, id);
  const earlierFiles = new Set(state.files.split(' '));
  const outcome: Arrivals = { arrived: [], widened: 0 };

  for (const match of matches.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const { id, title, fingerprint } = match;
    const digest = digestOf(match);
    const formerId = seen.has(id) ? undefined : left.get(digest)?.pop();
    const isKnown = formerId !== undefined || (isRecord(match) ? known.has(digest) : seen.has(id));
    seen.set(id, digest);
    if (formerId !== undefined) {
      seen.delete(formerId);
      for (const entry of state.unread) if (entry.id === formerId) entry.id = id;
    }
    if (isKnown || state.search === '') continue;
    if (search !== state.search && earlierFiles.has(short(fingerprint))) outcome.widened++;
    else outcome.arrived.push({ id, title, at });
  }

  const arrivedIds = new Set(outcome.arrived.map(({ id }) => id));
  state.unread = [...state.unread.filter(({ id }) => !arrivedIds.has(id)), ...outcome.arrived];
  // What has gone is remembered, since a file that is being rewritten comes back. What an earlier search found is not.
  state.seen = Object.fromEntries([...seen].filter(([id]) => search === state.search || present.has(id)));
  state.files = fingerprints.map(short).sort().join(' ');
  state.search = search;
  return outcome;
}
