/**
 * Connectors between groups. The cluster keeps only a group's shortest spans, so it can neither find every match nor rule out
 * every other document. It gives some true spans, and an outline that every true span holds.
 */
import type { Unit } from '../../query/model';
import type { ClusterPlan, NearPlan, Plan } from '../../search/plan';
import { slotsInReach } from '../../search/reach';
import { either, inAnyOrder, inOrder, type Intervals, NOWHERE, token, where, words } from './intervals';
import { mayShareSlot, type Occurrences } from './occurrences';
import { inReach, readingsOf } from './proximity';
import { JOINT, lastTokenOf, SLOT } from './tokens';

/** The occurrences of each term in a plan. */
export type TermsOf = (plan: Plan) => Occurrences[];

const UNITS: Unit[] = ['word', 'sentence', 'paragraph', 'value'];

/** With joined words too, they are true only where no two terms overlap. */
export function trueSpans(plan: Plan, termsOf: TermsOf, spans: 'plainSpans' | 'spans' = 'plainSpans'): Intervals {
  if (plan.kind === 'term') return termsOf(plan)[0][spans];
  if (plan.kind === 'or') return either(plan.operands.map((operand) => trueSpans(operand, termsOf, spans)));
  if (plan.kind !== 'near' || plan.proximity.negated) return NOWHERE;
  const { left, right, proximity } = plan;
  const sides = [left, right].map((side) => trueSpans(side, termsOf, spans));
  const hasFiller = termsOf(plan).some((term) => term.plan.stopWords);
  const areApart = !hasFiller && !mayShareSlot(readingsOf(termsOf(left)), readingsOf(termsOf(right)));
  const mayOverlap = areApart || (left.kind === 'near' && right.kind === 'near');
  return inReach((gaps) => {
    if (proximity.ordered) return inOrder(sides, gaps);
    return mayOverlap ? inAnyOrder(sides, gaps) : either([inOrder(sides, gaps), inOrder(sides.toReversed(), gaps)]);
  }, proximity, 0);
}

/** Words in their written order need as many moves as there are words among them. */
export function surelyClustered({ counting, slack }: ClusterPlan, members: Occurrences[]): Intervals {
  if (members.some(({ plan }) => plan.length > 1)) return NOWHERE;
  const areApart = members.every(({ readings }, index) => !mayShareSlot(readings, readingsOf(members.slice(0, index))));
  const join = counting === 'between' && areApart ? inAnyOrder : inOrder;
  const close = inOneValue(join(members.map(({ plainSpans }) => plainSpans), members.length - 1 + 2 * slack));
  // Two parts of a broken word have one place, so it takes a move to put one after the other.
  return counting === 'moves' ? where(close, 'not_containing', token(SLOT.broken)) : close;
}

/** The outlines of plans, in documents with at most `mostGlued` glued slots in a row. */
export class Outlines {
  /** An outline takes words near each other to lie in one sentence or paragraph. These are where they may not. */
  readonly crossings: Intervals[] = [];

  constructor(
    private readonly termsOf: TermsOf,
    private readonly mostGlued: number,
  ) {}

  of(plan: Plan): Intervals {
    switch (plan.kind) {
      case 'term':
        return this.termsOf(plan)[0].spans;
      case 'near':
        return plan.proximity.negated ? this.of(plan.left) : this.ofNear(plan);
      case 'cluster':
        return inOneValue(inAnyOrder(plan.terms.map((term) => this.anchorsOf(term)), 2 * this.slotsIn(plan) - 1 - plan.terms.length));
      default:
        return either(sourcesOf(plan).map((part) => this.of(part)));
    }
  }

  /** A slot of each occurrence. */
  private anchorsOf(term: Plan): Intervals {
    return words(readingsOf(this.termsOf(term)));
  }

  private ofNear(plan: NearPlan): Intervals {
    const { left, right, proximity } = plan;
    const sides = [this.of(left), this.of(right)];
    const join = (gaps?: number): Intervals => (proximity.ordered ? inOrder : inAnyOrder)(sides, gaps);
    if (proximity.unit === 'word') return inOneValue(join(2 * this.slotsIn(plan) - 3));
    if (!this.liesIn(left, proximity.unit) || !this.liesIn(right, proximity.unit)) return inOneValue(join());
    for (const side of [left, right]) this.noteCrossings(side, proximity.unit);
    return inReach(join, proximity, 0);
  }

  /** The most slots in one of its spans. */
  private slotsIn(plan: Plan): number {
    const reach = (distance: number): number => slotsInReach({ mostGlued: this.mostGlued }, distance);
    if (plan.kind === 'term') return this.termsOf(plan)[0].width;
    if (plan.kind === 'cluster') return plan.terms.reduce((slots, term) => slots + this.slotsIn(term) + this.mostGlued, reach(plan.slack));
    if (plan.kind !== 'near' || plan.proximity.negated) return Math.max(...sourcesOf(plan).map((part) => this.slotsIn(part)));
    const { unit, distance, stopWords } = plan.proximity;
    return unit !== 'word' || stopWords ? Infinity : this.slotsIn(plan.left) + this.slotsIn(plan.right) + Math.max(reach(distance) - 1, 0);
  }

  /** Whether each of its spans lies in one unit, but for the crossings. */
  private liesIn(plan: Plan, unit: Unit): boolean {
    if (unit === 'value' || this.slotsIn(plan) < Infinity) return true;
    if (plan.kind !== 'near' || plan.proximity.negated) return sourcesOf(plan).every((part) => this.liesIn(part, unit));
    const { unit: own, distance } = plan.proximity;
    return own !== 'word' && distance === 0 && UNITS.indexOf(own) <= UNITS.indexOf(unit) &&
      this.liesIn(plan.left, own) && this.liesIn(plan.right, own);
  }

  /** A group that is joined by a unit has noted its own. */
  private noteCrossings(plan: Plan, unit: Exclude<Unit, 'word'>): void {
    if (unit === 'value') return;
    if (plan.kind === 'term') this.crossings.push(this.termsOf(plan)[0].crossing(JOINT[unit]));
    else if (plan.kind !== 'near' || plan.proximity.negated) for (const part of sourcesOf(plan)) this.noteCrossings(part, unit);
    else if (plan.proximity.unit === 'word') {
      const readings = readingsOf(this.termsOf(plan));
      const across = inOrder([words(readings), token(JOINT[unit]), words(readings, lastTokenOf)], 2 * this.slotsIn(plan) - 4);
      this.crossings.push(across);
    }
  }
}

const inOneValue = (intervals: Intervals): Intervals => where(intervals, 'not_containing', token(JOINT.value));

/** The parts whose spans a plan passes on. */
export function sourcesOf(plan: Plan): Plan[] {
  if (plan.kind === 'or') return plan.operands;
  return plan.kind === 'atLeast' ? [plan.operand] : plan.kind === 'near' ? [plan.left] : [];
}
