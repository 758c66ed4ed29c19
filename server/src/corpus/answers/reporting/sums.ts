/** Adds up the figures of parts of a corpus that share no document, family or copy. */
import type { Answer, Request } from '../../questions/questions';
import type { Tallies, Tally } from '../../questions/reporting';
import { inOrder } from './groups';

/** Terms times groups. */
const MOST_ROWS = 500_000;
/** Where more documents than this have nearly every term, the terms are merely common. */
export const MOST_LIKE_LISTS = 5;

/** `likeLists` may hold more than a report shows. */
export type Figures = Omit<Answer<'tally'>, 'wasLeftOut'>;

export function checkRows(groups: number, { terms, by }: Request<'tally'>): void {
  if (groups * terms.length > MOST_ROWS) {
    throw new Error(`There are ${groups} values of ${by}, which are too many to list for each of ${terms.length} terms.`);
  }
}

export function reportOf(figures: Figures, wasLeftOut: boolean): Answer<'tally'> {
  return { ...figures, wasLeftOut, likeLists: figures.likeLists.length <= MOST_LIKE_LISTS ? figures.likeLists.sort() : [] };
}

export function sumOf(a: Figures, b: Figures, request: Request<'tally'>): Figures {
  const names = inOrder([...a.groups, ...b.groups].map(({ name }) => name));
  checkRows(names.length, request);
  const [inA, inB] = [a, b].map(({ groups }) => new Map(groups.map(({ name }, index) => [name, index])));
  const byName = <Item, Sum>(ofA: Item[], ofB: Item[], add: (items: Item[], name: string | null) => Sum): Sum[] => {
    return names.map((name) => add([ofA[inA.get(name) ?? -1], ofB[inB.get(name) ?? -1]].filter(Boolean), name));
  };
  const both = (ofA: Tallies, ofB: Tallies): Tallies => ({ ...total([ofA, ofB]), groups: byName(ofA.groups, ofB.groups, total) });
  return {
    searched: a.searched + b.searched,
    inFamilies: a.inFamilies + b.inFamilies,
    likeLists: [...a.likeLists, ...b.likeLists],
    groups: byName(a.groups, b.groups, (groups, name) => ({ name, documents: sumBy(groups, 'documents') })),
    terms: a.terms.map((term, index) => {
      const other = b.terms[index];
      return 'refusal' in term ? term : 'refusal' in other ? other : { ...both(term, other), caveats: term.caveats };
    }),
    any: both(a.any, b.any),
  };
}

function total(tallies: Tally[]): Tally {
  const [hits, unique, withFamilies, uniqueWithFamilies] = (['hits', 'unique', 'withFamilies', 'uniqueWithFamilies'] as const)
    .map((key) => sumBy(tallies, key));
  return { hits, unique, withFamilies, uniqueWithFamilies };
}

function sumBy<Key extends string>(items: Record<Key, number>[], key: Key): number {
  return items.reduce((sum, item) => sum + item[key], 0);
}
