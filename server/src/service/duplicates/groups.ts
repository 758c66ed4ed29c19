/** From links and the user's decisions to groups. */
import type { Particulars } from '../../corpus/questions/duplicates';
import type { Copy, Duplicates } from '../../protocol/duplicates';
import type { Decisions, Named } from '../../review/duplicates-format';
import { quantity } from '../wording';
import { conflict, type Work } from './compare';
import { citationLinks, exactLinks, type Link } from './links';

/** Every document, in the order of their ids. `places` gives each id's place in the lists. */
export interface Compared {
  documents: Particulars[];
  works: (Work | undefined)[];
  places: Map<string, number>;
}

/** `works` has one of each kind that could conflict, so that a thousand equal copies cost no more than one. */
interface Cluster {
  members: number[];
  works: Map<string, Work>;
  reasons: Set<string>;
  /** Which of the user's lists of different documents have a member here. */
  lists?: Set<number>;
}

const kindOf = ({ pmid, doi, marks, pages, volume, year, author, abstract }: Work): string =>
  [pmid, doi, marks, pages, volume, year, author, abstract].join(' ');

export function groupsOf({ documents, works, places }: Compared, decisions: Decisions): Duplicates {
  const clusters: (Cluster | undefined)[] = new Array(documents.length);
  const clusterAt = (place: number): Cluster => {
    const work = works[place];
    return (clusters[place] ??= { members: [place], works: new Map(work && [[kindOf(work), work]]), reasons: new Set() });
  };
  const areJoined = (a: number, b: number): boolean => clusters[a] !== undefined && clusters[a] === clusters[b];
  const clash = (a: number, b: number): boolean =>
    [...clusterAt(a).works.values()].some((one) => [...clusterAt(b).works.values()].some((other) => conflict(one, other)));
  const areDifferent = (a: number, b: number): boolean => {
    const [mine, theirs] = [clusters[a]?.lists, clusters[b]?.lists];
    return mine !== undefined && theirs !== undefined && [...mine].some((list) => theirs.has(list));
  };
  const join = (a: number, b: number, reason: string): void => {
    if (areJoined(a, b)) return;
    const [small, large] = [clusterAt(a), clusterAt(b)].sort((x, y) => x.members.length - y.members.length);
    for (const member of small.members) (clusters[member] = large).members.push(member);
    for (const [kind, work] of small.works) large.works.set(kind, work);
    for (const each of [...small.reasons, reason]) large.reasons.add(each);
    for (const list of small.lists ?? []) (large.lists ??= new Set()).add(list);
  };

  const lapsed = new Set<string>();
  const placesOf = (named: Named[]): number[] =>
    named.flatMap(({ id, title }) => {
      const place = places.get(id);
      if (place !== undefined && documents[place].title === title) return place;
      lapsed.add(id);
      return [];
    });
  const separated = new Set(placesOf(decisions.separated));
  const free = documents.map((document, place) => (separated.has(place) ? { ...document, hasText: false } : document));
  const different = (decisions.different ?? []).map(placesOf).filter(({ length }) => length > 1);
  different.forEach((members, list) => members.forEach((place) => (clusterAt(place).lists ??= new Set()).add(list)));
  const doubts: Link[] = [];
  for (const { a, b, reason } of exactLinks(free)) if (!areDifferent(a, b)) join(a, b, reason);
  for (const link of citationLinks(works.map((work, place) => (separated.has(place) ? undefined : work)), areJoined)) {
    if (link.isSure && !clash(link.a, link.b) && !areDifferent(link.a, link.b)) join(link.a, link.b, link.reason);
    else doubts.push(link);
  }
  for (const named of decisions.merged) {
    const [first, ...others] = placesOf(named).filter((place) => !separated.has(place));
    for (const other of others) join(first, other, 'Merged by you');
  }

  const copyAt = (place: number): Copy => {
    const { id, title, byline, custodians, citation } = documents[place];
    return { id, title, byline, year: citation?.year, custodians };
  };
  // The copy that is kept is the one that a screener can best judge and cite.
  const worthAt = (place: number): number => (works[place]?.abstract ? 2 : 0) + (works[place]?.doi || works[place]?.pmid ? 1 : 0);
  const bestFirst = (a: number, b: number): number => worthAt(b) - worthAt(a) || a - b;
  const groups = [...new Set(clusters)].flatMap((cluster) =>
    cluster && cluster.members.length > 1
      ? { reason: [...cluster.reasons].join('; '), documents: cluster.members.toSorted(bestFirst).map(copyAt) }
      : [],
  );
  const pairOf = ({ a, b }: Link): string => [a, b].map((place) => clusterAt(place).members[0]).sort().join();
  const undecided = doubts.filter(({ a, b }) => !areJoined(a, b) && !areDifferent(a, b));
  const open = new Map(undecided.map((link) => [pairOf(link), link]));
  return {
    documents: documents.length,
    distinct: groups.reduce((left, group) => left - group.documents.length + 1, documents.length),
    removedInRecord: decisions.removedInRecord,
    groups,
    possible: [...open.values()].map(({ a, b, reason }) => ({ reason, documents: [a, b].map(copyAt) })),
    different: different.map((members) => ({ reason: 'Different, as you said', documents: members.map(copyAt) })),
    separated: [...separated].map(copyAt),
    caveats: lapsed.size > 0 ? [`Your decisions on ${quantity(lapsed.size, 'document')} that changed or went are not applied.`] : [],
  };
}
