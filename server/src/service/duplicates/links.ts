/** The pairs of documents that are alike. Only neighbours under some key are compared, so the work stays linear. */
import { hash } from 'node:crypto';
import type { Particulars } from '../../corpus/questions/duplicates';
import { addToGroup } from '../../text/groups';
import { compare, type Likeness, type Work } from './compare';

/** Between two places in the list of documents. */
export type Link = Likeness & { a: number; b: number };

const NEIGHBOURS = 6;
const KEY_LETTERS = 24;
/** The surest first, since an earlier link wins over one that conflicts with it. */
const KEYS: ((work: Work) => string)[] = [
  ({ pmid }) => pmid,
  ({ doi }) => doi,
  ({ accession }) => accession,
  ({ title }) => title.slice(0, KEY_LETTERS),
  ({ title }) => title.slice(-KEY_LETTERS),
];

function sharing(size: number, keyOf: (place: number) => string | undefined): Map<string, number[]> {
  const byKey = new Map<string, number[]>();
  for (let place = 0; place < size; place++) {
    const key = keyOf(place);
    if (key) addToGroup(byKey, key, place);
  }
  return byKey;
}

/** A member of a family is a copy only if its whole family is, so that no message loses an attachment. */
export function* exactLinks(documents: Particulars[]): Iterable<Link> {
  const familyDigests = new Map<string | undefined, string>();
  for (const [head, members] of sharing(documents.length, (place) => documents[place].family)) {
    if (members.length > 1) familyDigests.set(head, hash('sha256', members.map((place) => documents[place].digest).sort().join()));
  }
  const keyOf = (place: number): string | undefined => {
    const { hasText, digest, family, citation } = documents[place];
    return hasText && citation?.title !== '' ? digest + (familyDigests.get(family) ?? '') : undefined;
  };
  for (const [a, ...others] of sharing(documents.length, keyOf).values()) {
    for (const b of others) yield { a, b, isSure: true, reason: 'Same text and fields' };
  }
}

export function* citationLinks(works: (Work | undefined)[], areJoined: (a: number, b: number) => boolean): Iterable<Link> {
  const order = works.map((work) => (work ? `${work.title} ${work.author} ${work.year} ${work.pages}` : ''));
  for (const keyOf of KEYS) {
    for (const block of sharing(works.length, (place) => works[place] && keyOf(works[place])).values()) {
      block.sort((a, b) => Number(order[a] > order[b]) - Number(order[a] < order[b]));
      for (const [at, b] of block.entries()) {
        for (const a of block.slice(Math.max(0, at - NEIGHBOURS), at)) {
          const likeness = areJoined(a, b) ? undefined : compare(works[a]!, works[b]!);
          if (likeness) yield { a, b, ...likeness };
        }
      }
    }
  }
}
