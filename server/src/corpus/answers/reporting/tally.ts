/** The figures of a search-term report. */
import { addAll, type Bits, bitsOf, copyOf, has, keepOnly, membersOf, newBits, removeAll, sizeOf } from '../../../index/bits';
import type { Plan } from '../../../search/plan';
import type { Request } from '../../questions/questions';
import type { ReportingQuestions, Tallies, Tally } from '../../questions/reporting';
import type { Answerers } from '../answerers';
import type { Inquirer } from '../inquirer';
import { Axis } from './axis';
import { type Groups, merger, sizerOf, widener } from './groups';
import { checkRows, type Figures, MOST_LIKE_LISTS, reportOf } from './sums';

const LIKE_A_LIST = { fewestTerms: 10, share: 0.8 };

/** Some of the documents that are searched, by their places in a row, with all their families and copies. */
export interface Part {
  size: number;
  searched: Bits;
  families: number[][];
  copies: number[][];
  groups: Groups | undefined;
  idAt(place: number): string;
  matching(plan: Plan): Promise<Bits>;
}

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

export const tally: Answerers<ReportingQuestions>['tally'] = async (request, inquiry, sources) => {
  const { scope, without, by, copies = [] } = request;
  const axis = new Axis(inquiry);
  const searched = await axis.matching(inquiry.planner.plan(scope));
  const leftOut = axis.placesOf(without === undefined ? [] : [without]).filter((place) => has(searched, place));
  removeAll(searched, bitsOf(axis.size, leftOut));
  const whole: Part = {
    size: axis.size,
    searched,
    families: axis.familiesIn(searched),
    copies: axis.setsIn(searched, copies),
    groups: by === undefined ? undefined : await axis.groupsIn(searched, by, sources),
    idAt: (place) => axis.idAt(place),
    matching: (plan) => axis.matching(plan),
  };
  return reportOf(await tallyIn(whole, request, inquiry), leftOut.length > 0);
};

export async function tallyIn(part: Part, request: Request<'tally'>, inquiry: Inquirer): Promise<Figures> {
  const { size, searched, families, copies, groups } = part;
  checkRows(groups?.names.length ?? 0, request);
  const [addFamilies, once] = [widener(families, size), merger(copies, size)];
  if (groups) for (const members of copies) groups.of[members[0]] = [...new Set(members.flatMap((place) => groups.of[place]))];
  const sizesByGroup = sizerOf(groups);

  const [ofHits, ofFamilies] = [new Overlap(size), new Overlap(size)];
  const found = [];
  for (const term of request.terms) {
    found.push(
      await inquiry.answer(term, async (plan) => {
        const matches = keepOnly(await part.matching(plan), searched);
        const [hits, widened] = [once(matches), once(addFamilies(matches))];
        ofHits.add(hits);
        ofFamilies.add(widened);
        return { hits, widened };
      }),
    );
  }

  const talliesOf = (hits: Bits, widened: Bits): Tallies => {
    const sets = [hits, ofHits.uniqueIn(hits), widened, ofFamilies.uniqueIn(widened)];
    const byGroup = sets.map(sizesByGroup);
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
    inFamilies: sizeOf(once(bitsOf(size, families.flat()))),
    likeLists: foundByNearlyAll(found.flatMap((answer) => ('hits' in answer ? [answer.hits] : [])), part),
    groups: sizesByGroup(once(searched)).map((documents, group) => ({ name: groups!.names[group], documents })),
    terms: tallied,
    any: talliesOf(ofHits.any, ofFamilies.any),
  };
}

/** Enough of them to tell whether there are too many. */
function foundByNearlyAll(terms: Bits[], { size, idAt }: Part): string[] {
  if (terms.length < LIKE_A_LIST.fewestTerms) return [];
  const finders = new Int32Array(size);
  const places: number[] = [];
  const enough = Math.ceil(terms.length * LIKE_A_LIST.share);
  for (const hits of terms) for (const place of membersOf(hits)) if (++finders[place] === enough) places.push(place);
  return places.slice(0, MOST_LIKE_LISTS + 1).map(idAt);
}

function tallyOf([hits, unique, withFamilies, uniqueWithFamilies]: number[]): Tally {
  return { hits, unique, withFamilies, uniqueWithFamilies };
}
