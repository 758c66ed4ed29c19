/** The figures of a search-term report. */
import { addAll, type Bits, bitsOf, copyOf, has, keepOnly, membersOf, newBits, removeAll, sizeOf } from '../../../index/bits';
import type { ReportingQuestions, Tallies, Tally } from '../../questions/reporting';
import type { Answerers } from '../answerers';
import { Axis, type Groups, merger, widener } from './axis';

/** Terms times groups. */
const MOST_ROWS = 500_000;
/** Where more documents than this have nearly every term, the terms are merely common. */
const LIKE_A_LIST = { fewestTerms: 10, share: 0.8, mostDocuments: 5 };

/** Which documents some term has, and which several have. */
class Overlap {
  readonly any: Bits;
  private readonly several: Bits;

  constructor(size: number) {
    [this.any, this.several] = [newBits(size), newBits(size)];
  }

  add(documents: Bits): void {
    addAll(this.several, keepOnly(copyOf(documents), this.any));
    addAll(this.any, documents);
  }

  uniqueIn(documents: Bits): Bits {
    return removeAll(copyOf(documents), this.several);
  }
}

export const tally: Answerers<ReportingQuestions>['tally'] = async ({ terms, scope, without, by, copies = [] }, inquiry, sources) => {
  const axis = new Axis(inquiry);
  const searched = await axis.matching(inquiry.planner.plan(scope));
  const leftOut = axis.placesOf(without === undefined ? [] : [without]).filter((place) => has(searched, place));
  removeAll(searched, bitsOf(axis.size, leftOut));
  const groups = by === undefined ? undefined : await axis.groupsIn(searched, by, sources);
  if (groups && groups.names.length * terms.length > MOST_ROWS) {
    throw new Error(
      `There are ${groups.names.length} values of ${by}, which are too many to list for each of ${terms.length} terms.`,
    );
  }
  const families = axis.familiesIn(searched);
  const addFamilies = widener(families, axis.size);
  const alike = axis.setsIn(searched, copies);
  const once = merger(alike, axis.size);
  if (groups) for (const members of alike) groups.of[members[0]] = [...new Set(members.flatMap((place) => groups.of[place]))];

  const [ofHits, ofFamilies] = [new Overlap(axis.size), new Overlap(axis.size)];
  const found = [];
  for (const term of terms) {
    found.push(
      await inquiry.answer(term, async (plan) => {
        const matches = keepOnly(await axis.matching(plan), searched);
        const [hits, widened] = [once(matches), once(addFamilies(matches))];
        ofHits.add(hits);
        ofFamilies.add(widened);
        return { hits, widened };
      }),
    );
  }

  const talliesOf = (hits: Bits, widened: Bits): Tallies => {
    const sets = [hits, ofHits.uniqueIn(hits), widened, ofFamilies.uniqueIn(widened)];
    const byGroup = sets.map((documents) => sizesByGroup(documents, groups));
    return { ...tallyOf(sets.map(sizeOf)), groups: byGroup[0].map((_, group) => tallyOf(byGroup.map((sizes) => sizes[group]))) };
  };
  const tallied = [];
  for (const answer of found) {
    if (inquiry.pacer.isDue()) await inquiry.pacer.pause();
    tallied.push({
      ...('refusal' in answer ? { refusal: answer.refusal } : talliesOf(answer.hits, answer.widened)),
      caveats: answer.caveats,
    });
  }
  return {
    searched: sizeOf(once(searched)),
    inFamilies: sizeOf(once(bitsOf(axis.size, families.flat()))),
    wasLeftOut: leftOut.length > 0,
    likeLists: foundByNearlyAll(found.flatMap((answer) => ('hits' in answer ? [answer.hits] : [])), axis),
    groups: sizesByGroup(once(searched), groups).map((documents, group) => ({ name: groups!.names[group], documents })),
    terms: tallied,
    any: talliesOf(ofHits.any, ofFamilies.any),
  };
};

function foundByNearlyAll(terms: Bits[], axis: Axis): string[] {
  if (terms.length < LIKE_A_LIST.fewestTerms) return [];
  const finders = new Int32Array(axis.size);
  const places: number[] = [];
  const enough = Math.ceil(terms.length * LIKE_A_LIST.share);
  for (const hits of terms) for (const place of membersOf(hits)) if (++finders[place] === enough) places.push(place);
  return places.length <= LIKE_A_LIST.mostDocuments ? places.map((place) => axis.idAt(place)).sort() : [];
}

function tallyOf([hits, unique, withFamilies, uniqueWithFamilies]: number[]): Tally {
  return { hits, unique, withFamilies, uniqueWithFamilies };
}

function sizesByGroup(documents: Bits, groups: Groups | undefined): number[] {
  if (!groups) return [];
  const sizes = groups.names.map(() => 0);
  for (const document of membersOf(documents)) for (const group of groups.of[document]) sizes[group]++;
  return sizes;
}
