import type { Bits } from '../index/bits';
import { type Area, DocumentArea, EVERYWHERE, inZone, ReachArea } from './area';
import { Clusters } from './clusters';
import { satisfying } from './conditions';
import { ANY_SPAN, cover, type Demand, EVERY_SPAN, type Sides } from './cover';
import { Partners } from './partners';
import { phraseSpans, wordSpans } from './phrase';
import { type AtLeastPlan, isLarge, type NearPlan, type Plan, type TermPlan } from './plan';
import { reachOf } from './reach';
import type { Sizes } from './sizes';
import { filter, NO_SPANS, sorted, type Spans, union } from './spans';
import { stopWordFiller } from './stop-slots';
import { valueSpans } from './values';

/** Finds the spans of plans in some documents of a segment. Its results last until the scratch memory is released. */
export class SpanFinder {
  private remembered: Map<string, Spans> | undefined;
  readonly whole: Area;

  /** Without `documents`, it searches them all. It may also give true spans of others. */
  constructor(
    readonly sizes: Sizes,
    readonly documents: Bits | undefined,
  ) {
    this.whole = documents ? new DocumentArea(sizes.view.segment, documents) : EVERYWHERE;
  }

  spans(plan: Plan, demand: Demand, area = this.whole): Spans {
    if (!isLarge(plan)) return this.find(plan, demand, area);
    const key = `${plan.id} ${demand.exactStarts} ${demand.exactEnds} ${demand.edges}`;
    this.remembered ??= new Map();
    if (!this.remembered.has(key)) this.remembered.set(key, this.find(plan, demand, this.whole));
    return this.remembered.get(key)!;
  }

  /** The rarer side is read first, and the other only around it. */
  sides(plan: NearPlan, demand: Demand, area = this.whole): Sides {
    const { sizes } = this;
    const { segment } = sizes.view;
    const { proximity, left, right } = plan;
    const { ordered, negated } = proximity;
    const isLeftFirst = negated || sizes.rarityOf(left) <= sizes.rarityOf(right);
    const [first, second] = isLeftFirst ? [left, right] : [right, left];
    const [leftDemand, rightDemand] = this.demandsBelow(plan, demand);
    const around = (spans: Spans, other: Plan): ReachArea =>
      new ReachArea(segment, spans, proximity, Math.max(sizes.widthOf(other) - 1, 0));

    let firstSpans = this.spans(first, isLeftFirst ? leftDemand : rightDemand, negated ? area : area.documents());
    const secondSpans = firstSpans.starts.length > 0
      ? this.spans(second, isLeftFirst ? rightDemand : leftDemand, around(firstSpans, second))
      : NO_SPANS;
    if (!negated && !firstSpans.groups && secondSpans.starts.length * 2 < firstSpans.starts.length) {
      firstSpans = inZone(firstSpans, around(secondSpans, first).zone());
    }
    const [leftSpans, rightSpans] = isLeftFirst ? [firstSpans, secondSpans] : [secondSpans, firstSpans];
    return { left: sorted(leftSpans), right: sorted(rightSpans), ordered, reach: reachOf(segment, proximity) };
  }

  /** What a connector needs of its left and right sides. */
  demandsBelow({ proximity: { ordered, negated }, left, right }: NearPlan, above: Demand): [Demand, Demand] {
    const { exactStarts, exactEnds, edges } = negated ? ANY_SPAN : above;
    return [
      negated ? EVERY_SPAN : { exactStarts, exactEnds: exactEnds || ordered, edges: edges + this.sizes.widthOf(right) },
      { exactStarts: exactStarts || ordered, exactEnds, edges: edges + this.sizes.widthOf(left) },
    ];
  }

  private find(plan: Plan, demand: Demand, area: Area): Spans {
    const { view, work } = this.sizes;
    work.checkCancelled();
    switch (plan.kind) {
      case 'term':
        return this.termSpans(plan, area);
      case 'values':
        return satisfying(view, valueSpans(view.segment, plan.wanted), plan.conditions);
      case 'cluster':
        return new Clusters(this, plan, area).spans(demand.exactStarts);
      case 'or': {
        let count = 0;
        const parts = plan.operands.map((operand) => {
          const spans = this.spans(operand, demand, area);
          work.needsSpans((count += spans.starts.length));
          return spans;
        });
        return union(parts);
      }
      case 'near':
        return plan.proximity.negated
          ? this.unpaired(plan, area)
          : cover(this.sides(plan, demand, area), demand, view.segment.slots - 1, work);
      case 'atLeast':
        return this.frequent(plan, area);
      default:
        throw new Error(`A query of the kind "${plan.kind}" has no place in the text.`);
    }
  }

  private termSpans(plan: TermPlan, area: Area): Spans {
    const { view, work } = this.sizes;
    const steps = this.sizes.stepsOf(plan);
    const fill = plan.stopWords && stopWordFiller(view.segment, plan.stopWords, work);
    const spans = plan.length === 1
      ? wordSpans(view.segment, steps[0].entries, area.zone())
      : phraseSpans(view.segment, plan.length, steps, area.zone(), fill);
    return satisfying(view, spans, plan.conditions);
  }

  private unpaired(plan: NearPlan, area: Area): Spans {
    const { left, right, ordered, reach } = this.sides(plan, ANY_SPAN, area);
    const partners = new Partners(left, right, ordered ? 'after' : 'either', reach, this.sizes.work);
    return filter(left, (_start, _end, index) => {
      partners.open(index);
      return partners.take() < 0;
    });
  }

  private frequent({ operand, times }: AtLeastPlan, area: Area): Spans {
    const { segment } = this.sizes.view;
    const spans = sorted(this.spans(operand, EVERY_SPAN, area.documents()));
    const { starts, ends } = spans;
    let [documentEnd, isFrequent] = [0, false];
    return filter(spans, (start, _end, first) => {
      if (start < documentEnd) return isFrequent;
      documentEnd = segment.documents.starts[segment.documentAt(start) + 1];
      // Of spans that overlap, the one that ends first leaves most room for others.
      let count = 0;
      for (let index = first, end = -1; index < starts.length && starts[index] < documentEnd; index++) {
        if (starts[index] > end) count++;
        if (starts[index] > end || ends[index] < end) end = ends[index];
      }
      return (isFrequent = count >= times);
    });
  }
}
