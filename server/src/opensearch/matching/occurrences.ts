/** Where a term stands. A joined word covers several slots, so each way to spell the term in slots is a rule of its own. */
import type { Conditions, Step, TermPlan } from '../../search/plan';
import { ALL, type Filter, NONE } from './filters';
import { either, holding, inAnyOrder, inARow, inOrder, type Intervals, token, tokens, where, words } from './intervals';
import { fieldMark, JOINT, lastTokenOf, plainReadingsOf, type Reading, SLOT, tokenOf } from './tokens';

export type Edge = 'first' | 'last';
type StepReadings = Pick<Step, 'from' | 'to'> & { readings: Reading[] };

/** Readings of one width, or the stop words between two words. */
interface Piece {
  readings: Reading[];
  width: number;
  isFiller?: true;
}

type Spelling = Piece[];

const MOST_SPELLINGS = 24;
const MOST_PIECES = 200;
/** How many joined words and stop words a listed spelling may have. The first that gives few enough spellings is taken. */
const ALLOWANCES = [Infinity, 4, 3, 2, 1, 0];

const isOdd = ({ width, isFiller }: Piece): boolean => width > 1 || isFiller === true;
const widthOf = (spelling: Spelling): number => spelling.reduce((sum, { width }) => sum + width, 0);

/** Two words can share a slot only if these are equal, since only a footnote number gives one slot two readings. */
const slotKeyOf = ({ word }: Reading): string => word.replace(/(?<=.)\p{N}+$/u, '');

export class Occurrences {
  readonly readings: Reading[];
  /** The documents that may hold a spelling which is not listed. */
  readonly unlisted: Filter = ALL;
  private readonly spellings: Spelling[] = [];

  constructor(
    readonly plan: TermPlan,
    readonly steps: StepReadings[],
  ) {
    this.readings = steps.flatMap(({ readings }) => readings);
    const stops = plan.stopWords && plainReadingsOf(plan.stopWords);
    for (const allowance of plan.length > MOST_PIECES ? [] : ALLOWANCES.slice(stops ? 1 : 0)) {
      const spellings = this.spell(allowance, stops && { readings: stops, width: 1, isFiller: true });
      if (!spellings) continue;
      this.spellings = spellings;
      this.unlisted = allowance === Infinity ? NONE : holding(this.withOddPieces(allowance + 1, stops ?? []));
      break;
    }
  }

  /** The most slots in a listed spelling. */
  get width(): number {
    return Math.max(1, ...this.spellings.map(widthOf));
  }

  /** Each occurrence holds one of these. */
  get spans(): Intervals {
    return this.spansOf(this.spellings);
  }

  /** The occurrences that have no joined word, and those that have. */
  get plainSpans(): Intervals {
    return this.spansOf(this.spellings.filter((spelling) => spelling.every(({ width }) => width === 1)));
  }

  get joinedSpans(): Intervals {
    return this.spansOf(this.spellings.filter((spelling) => spelling.some(({ width }) => width > 1)));
  }

  /** The occurrences with a boundary inside. */
  crossing(mark: string): Intervals {
    const longer = this.spellings.filter(({ length }) => length > 1);
    return either(longer.map((spelling) => where(this.spansOf([spelling]), 'containing', token(mark))));
  }

  /** Those of the points that lie in an occurrence. */
  covering(points: Intervals): Intervals {
    return either(this.spellings.map((spelling) => where(points, 'contained_by', this.spanOf(spelling))));
  }

  /** The first or last slot of each occurrence. Where a word comes twice in a phrase, the cluster may not tell which one it has. */
  edges(edge: Edge): { sure: Intervals; doubtful: Intervals } {
    const { conditions } = this.plan;
    const tokensAt = (readings: Reading[]): Intervals => words(readings, edge === 'first' ? tokenOf : lastTokenOf);
    const [sure, doubtful]: Intervals[][] = [[], []];
    const isAnyReading = (spelling: Spelling): boolean => spelling.length === 1 && conditions.capitals.length === 0 && !conditions.anchor;
    sure.push(tokensAt(this.spellings.filter(isAnyReading).flatMap(([{ readings }]) => readings)));
    for (const spelling of this.spellings.filter((one) => !isAnyReading(one))) {
      const [slots, span] = [slotsOf(spelling), this.spanOf(spelling)];
      const [outer, ...inner] = edge === 'first' ? spelling : spelling.toReversed();
      const points = slots.length === 1 ? span : where(tokensAt(outer.readings), 'contained_by', span);
      const isClear = slots.length === spelling.length && !mayShareSlot(outer.readings, inner.flatMap(({ readings }) => readings));
      if (isClear) {
        sure.push(points);
        continue;
      }
      const rest = inARow(edge === 'first' ? slots.slice(1) : slots.slice(0, -1));
      sure.push(where(points, 'not_contained_by', rest));
      doubtful.push(where(points, 'contained_by', rest));
    }
    return { sure: inFields(either(sure), conditions), doubtful: inFields(either(doubtful), conditions) };
  }

  private spansOf(spellings: Spelling[]): Intervals {
    return inFields(either(spellings.map((spelling) => this.spanOf(spelling))), this.plan.conditions);
  }

  private spanOf(spelling: Spelling): Intervals {
    const { capitals, anchor } = this.plan.conditions;
    let span = inARow(slotsOf(spelling));
    if (anchor) span = where(span, 'containing', token(SLOT.first));
    if (anchor === 'whole') span = where(span, 'containing', token(SLOT.last));
    for (const wanted of capitals) span = where(span, wanted === 'none' ? 'not_containing' : 'containing', token(SLOT.capital));
    return capitals.includes('all') ? where(span, 'contained_by', inOrder([token(JOINT.upperStart), token(JOINT.upperEnd)])) : span;
  }

  /** Undefined if there are too many. */
  private spell(allowance: number, filler: Piece | undefined): Spelling[] | undefined {
    const { length } = this.plan;
    const isAllowed = (spelling: Spelling): boolean => spelling.filter(isOdd).length <= allowance;
    const runs: Spelling[] = filler ? Array.from({ length: allowance + 1 }, (_, run) => Array(run).fill(filler)) : [[]];
    // By the word that they start at.
    const endings = new Map<number, Spelling[]>([[length, [[]]]]);
    for (let word = length - 1; word >= 0; word--) {
      let found = this.steps.filter(({ from }) => from === word).flatMap(({ to, readings }) => {
        const widths = [...new Set(readings.map(({ width }) => width))];
        const pieces = widths.map((width) => ({ width, readings: readings.filter((reading) => reading.width === width) }));
        return pieces.flatMap((piece) => endings.get(to)!.map((ending) => [piece, ...ending]));
      });
      if (word > 0) found = found.flatMap((ending) => runs.map((run) => [...run, ...ending]));
      endings.set(word, (found = found.filter(isAllowed)));
      if (length > 1 && (found.length > MOST_SPELLINGS || found.flat().length > MOST_PIECES)) return undefined;
    }
    return endings.get(0);
  }

  /** The term's first word, with so many joined words or stop words close by. */
  private withOddPieces(count: number, stops: Reading[]): Intervals {
    const odd = words([...this.readings.filter(({ width }) => width > 1), ...stops]);
    const firsts = words(this.steps.flatMap(({ from, readings }) => (from === 0 ? readings : [])));
    const widest = this.readings.reduce((most, { width }) => Math.max(most, width), 1);
    const gaps = 2 * (this.plan.length + count * widest);
    return count === 1 ? odd : inAnyOrder([firsts, inOrder(Array(count).fill(odd), gaps)], gaps);
  }
}

function slotsOf(spelling: Spelling): Intervals[] {
  return spelling.flatMap(({ readings, width, isFiller }) => {
    const first = words(readings);
    return isFiller ? [where(first, 'not_containing', token(SLOT.broken))] : [first, ...Array(width - 1).fill(token(SLOT.joined))];
  });
}

/** Of readings that each cover one slot. */
export function mayShareSlot(some: Reading[], others: Reading[]): boolean {
  const keys = new Set(some.map(slotKeyOf));
  return others.some((other) => keys.has(slotKeyOf(other)));
}

function inFields(intervals: Intervals, { fields }: Conditions): Intervals {
  if (fields === undefined || fields === 'all') return intervals;
  // Many exports keep their headings among the keywords.
  const headings = fields.includes('heading') && !fields.includes('keyword') ? [JOINT.heading] : [];
  return where(intervals, 'contained_by', inOrder([tokens([...fields.map(fieldMark), ...headings]), token(JOINT.value)]));
}
