import { type EntrySet, entrySetOf } from './entries';
import { type EntryStep, occurrencesByWord } from './phrase';
import { isLarge, type Plan, type TermPlan, type Words } from './plan';
import type { SegmentView } from './segment-view';
import { stopSlotsOf } from './stop-slots';
import type { Work } from './work';

/** A guess at how much rarer a group is than its rarer side. */
const GROUP_RARITY = 8;

/** What a segment's dictionary says about one query's plans, before any list is read. */
export class Sizes {
  private readonly entrySets = new Map<Words, EntrySet>();
  private widths: Map<string, number> | undefined;

  constructor(
    readonly view: SegmentView,
    readonly work: Work,
  ) {}

  entriesOf(words: Words): EntrySet {
    let set = this.entrySets.get(words);
    if (!set) this.entrySets.set(words, (set = entrySetOf(this.view, words, this.work)));
    return set;
  }

  stepsOf({ steps }: TermPlan): EntryStep[] {
    return steps.map(({ from, to, words }) => ({ from, to, entries: this.entriesOf(words) }));
  }

  /** Roughly how many matches there are. It only decides what is read first. */
  rarityOf(plan: Plan): number {
    if (isLarge(plan)) return Infinity;
    switch (plan.kind) {
      case 'term':
        if (plan.length === 1) return this.entriesOf(plan.steps[0].words).occurrences;
        return occurrencesByWord(plan.length, this.stepsOf(plan)).reduce((least, count) => Math.min(least, count));
      case 'or':
      case 'someOf':
        return plan.operands.reduce((sum, operand) => sum + this.rarityOf(operand), 0);
      case 'and':
        return Math.min(...plan.operands.map((operand) => this.rarityOf(operand)));
      case 'near':
        return plan.proximity.negated
          ? this.rarityOf(plan.left)
          : Math.min(this.rarityOf(plan.left), this.rarityOf(plan.right)) / GROUP_RARITY;
      case 'atLeast':
        return this.rarityOf(plan.operand);
      case 'cluster':
        return Math.min(...plan.terms.map((term) => this.rarityOf(term))) / GROUP_RARITY;
      case 'values':
      case 'fact':
        return this.view.liveCount;
      default:
        return Infinity;
    }
  }

  /** At least the slots of the longest term or phrase among the plan's spans; 0 if all are groups. */
  widthOf(plan: Plan): number {
    switch (plan.kind) {
      case 'term': {
        const filling = plan.stopWords ? stopSlotsOf(this.view.segment, plan.stopWords).longestRun : 0;
        return plan.length * (filling + plan.steps.reduce((widest, { words }) => Math.max(widest, this.entriesOf(words).width), 1));
      }
      case 'or':
        this.widths ??= new Map();
        if (!this.widths.has(plan.id)) {
          this.widths.set(plan.id, plan.operands.reduce((widest, operand) => Math.max(widest, this.widthOf(operand)), 0));
        }
        return this.widths.get(plan.id)!;
      case 'near':
        return plan.proximity.negated ? this.widthOf(plan.left) : 0;
      case 'atLeast':
        return this.widthOf(plan.operand);
      default:
        return 0;
    }
  }
}
