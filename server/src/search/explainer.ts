import { Clusters } from './clusters';
import { type Demand, EVERY_SPAN } from './cover';
import { Partners } from './partners';
import type { ClusterPlan, NearPlan, Plan } from './plan';
import type { SpanFinder } from './span-finder';
import { filter, type Spans } from './spans';

/** Some spans: their ends, by their start. */
class SpanSet extends Map<number, Set<number>> {
  add(start: number, end: number): this {
    return this.set(start, (this.get(start) ?? new Set()).add(end));
  }

  holds(start: number, end: number): boolean {
    return this.get(start)?.has(end) ?? false;
  }
}

/** A plan that shares its parts has so many paths that walking one must count as work. */
const COST_OF_A_STEP = 100;

/** Walks down from the spans that counted to the occurrences of terms that they were made of. */
export class Explainer {
  /** By the id of the term's plan. */
  readonly occurrences: [term: string, spans: Spans][] = [];

  /** Unless it is thorough, it follows one pair at each connector, which takes no more work than a count. */
  constructor(
    private readonly finder: SpanFinder,
    private readonly isThorough: boolean,
  ) {}

  explainSpan(plan: Plan, demand: Demand, start: number, end: number): void {
    this.explain(plan, demand, new SpanSet().add(start, end));
  }

  /** Without `wanted`, every span counts. */
  explain(plan: Plan, demand: Demand, wanted?: SpanSet): void {
    if (wanted?.size === 0) return;
    this.finder.sizes.work.triedPairs(COST_OF_A_STEP);
    if (plan.kind === 'or') return plan.operands.forEach((operand) => this.explain(operand, demand, wanted));
    if (plan.kind === 'near' && !plan.proximity.negated) return this.explainPairs(plan, demand, wanted);
    if (plan.kind === 'cluster') return this.explainCluster(plan);
    const spans = filter(this.finder.spans(plan, demand), (start, end) => !wanted || wanted.holds(start, end));
    if (plan.kind !== 'near' && plan.kind !== 'atLeast') return void this.occurrences.push([plan.id, spans]);
    const passed = new SpanSet();
    spans.starts.forEach((start, index) => passed.add(start, spans.ends[index]));
    this.explain(plan.kind === 'near' ? plan.left : plan.operand, EVERY_SPAN, passed);
  }

  private explainCluster(plan: ClusterPlan): void {
    const members = new Clusters(this.finder, plan, this.finder.whole).members(this.isThorough);
    plan.terms.forEach((term, index) => this.occurrences.push([term.id, members[index]]));
  }

  private explainPairs(plan: NearPlan, demand: Demand, wanted: SpanSet | undefined): void {
    const { left, right, ordered, reach } = this.finder.sides(plan, demand);
    const paired = [new SpanSet(), new SpanSet()];
    [left, right].forEach((own, side) => {
      const others = side === 0 ? right : left;
      const partners = new Partners(own, others, !ordered ? 'either' : side === 0 ? 'after' : 'before', reach, this.finder.sizes.work);
      own.starts.forEach((start, index) => {
        if (!this.isThorough && (paired[0].size > 0 || !wanted?.has(start))) return;
        const end = own.ends[index];
        partners.open(index);
        let other = partners.take();
        while (other >= 0 && wanted && !wanted.holds(Math.min(start, others.starts[other]), Math.max(end, others.ends[other]))) {
          other = partners.take();
        }
        if (other < 0) return;
        paired[side].add(start, end);
        paired[1 - side].add(others.starts[other], others.ends[other]);
      });
    });
    const demands = this.finder.demandsBelow(plan, demand);
    [plan.left, plan.right].forEach((part, side) => this.explain(part, demands[side], paired[side]));
  }
}
