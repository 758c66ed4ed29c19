import { has } from '../index/bits';
import { firstAbove, IntList } from '../text/int-list';
import { type Area, documentsOf, DocumentArea } from './area';
import { ANY_SPAN } from './cover';
import type { ClusterPlan } from './plan';
import { slotsInReach } from './reach';
import type { SpanFinder } from './span-finder';
import { filter, sorted, type Spans, spansOf } from './spans';

/** Finds a word for each term of a cluster, rarest term first, going back when a choice leads nowhere. */
export class Clusters {
  /** By term, like the next two. */
  private readonly lists: Spans[] = [];
  /** The index in its list of the occurrence that is being tried, or -1. */
  private readonly chosen: number[];
  /** The nearest equal term before it, or -1. Equal terms take their words in order, or every shuffle would be tried. */
  private readonly twins: number[];
  private readonly order: number[];
  /** The most slots between the starts of two members. */
  private readonly reach: number;

  constructor(
    private readonly finder: SpanFinder,
    private readonly plan: ClusterPlan,
    area: Area,
  ) {
    const { sizes } = finder;
    const { segment } = sizes.view;
    const { terms, slack } = plan;
    this.order = [...terms.keys()].sort((a, b) => sizes.rarityOf(terms[a]) - sizes.rarityOf(terms[b]));
    let searched = area.documents();
    for (const term of this.order) {
      this.lists[term] = sorted(finder.spans(terms[term], ANY_SPAN, searched));
      searched = new DocumentArea(segment, documentsOf(segment, this.lists[term]));
    }
    this.chosen = terms.map(() => -1);
    this.twins = terms.map(({ id }, term) => terms.slice(0, term).findLastIndex((other) => other.id === id));
    this.reach = slotsInReach(segment, terms.reduce((words, term) => words + sizes.widthOf(term), slack));
  }

  /** A match for each word at which one starts, or else just one for each document. */
  spans(isEachWanted: boolean): Spans {
    const { segment } = this.finder.sizes.view;
    const [starts, ends] = [new IntList(), new IntList()];
    for (const term of isEachWanted ? this.order : this.order.slice(0, 1)) {
      let next = 0;
      this.lists[term].starts.forEach((start, index) => {
        if (start < next || !this.matchWith(term, index, isEachWanted ? start : 0)) return;
        starts.push(Math.min(...this.chosen.map((at, member) => this.lists[member].starts[at])));
        ends.push(Math.max(...this.chosen.map((at, member) => this.lists[member].ends[at])));
        if (!isEachWanted) next = segment.documents.starts[segment.documentAt(start) + 1];
      });
    }
    return spansOf(starts.view(), ends.view(), new Int32Array(starts.length).fill(1), false);
  }

  /** By term, its occurrences in any match, or else in just one. */
  members(isEachWanted: boolean): Spans[] {
    const { lists, order: [rarest] } = this;
    if (isEachWanted) return lists.map((list, term) => filter(list, (_start, _end, index) => this.matchWith(term, index, 0)));
    const { documents, sizes: { view } } = this.finder;
    lists[rarest].starts.some((start, index) =>
      (!documents || has(documents, view.segment.documentAt(start))) && this.matchWith(rarest, index, 0));
    return lists.map((list, term) => filter(list, (_start, _end, index) => index === this.chosen[term]));
  }

  /** Whether a match has this occurrence of the term, and nothing before `floor`. It is then in `chosen`. */
  private matchWith(term: number, index: number, floor: number): boolean {
    const { divisions } = this.finder.sizes.view.segment.flows;
    const flow = divisions.indexAt(this.lists[term].starts[index]);
    this.chosen.fill(-1);
    return this.choose(term, index, Math.max(floor, divisions.starts[flow]), divisions.starts[flow + 1] - 1);
  }

  /** Every member must start from `floor` to `ceiling`. */
  private choose(term: number, index: number, floor: number, ceiling: number): boolean {
    const { lists, chosen } = this;
    this.finder.sizes.work.triedPairs(chosen.length);
    if (!this.isFree(term, index)) return false;
    chosen[term] = index;
    const start = lists[term].starts[index];
    const [first, last] = [Math.max(floor, start - this.reach), Math.min(ceiling, start + this.reach)];
    const open = this.order.filter((other) => chosen[other] < 0);
    const firstOf = (other: number): number => firstAbove(lists[other].starts, first - 1);
    if (open.length === 0 && this.slackUsed() <= this.plan.slack) return true;
    if (open.length > 0 && open.every((other) => lists[other].starts[firstOf(other)] <= last)) {
      for (let at = firstOf(open[0]); lists[open[0]].starts[at] <= last; at++) if (this.choose(open[0], at, first, last)) return true;
    }
    chosen[term] = -1;
    return false;
  }

  private isFree(term: number, index: number): boolean {
    const { starts, ends } = this.lists[term];
    return this.chosen.every((at, other) => {
      if (at < 0) return true;
      const [isAfter, isBefore] = [starts[index] > this.lists[other].ends[at], ends[index] < this.lists[other].starts[at]];
      return this.twins[term] === other ? isAfter : this.twins[other] === term ? isBefore : isAfter || isBefore;
    });
  }

  private slackUsed(): number {
    const glued = this.finder.sizes.view.segment.marks('glued');
    const wordsAt = (edge: 'starts' | 'ends'): number[] =>
      this.chosen.map((at, term) => this.lists[term][edge][at]).map((slot) => slot - glued.indexAt(slot));
    const firsts = wordsAt('starts');
    const lasts = wordsAt('ends');
    if (this.plan.counting === 'moves') {
      // A member takes one place, even where `goodwill` has found good-will.
      const partsBefore = (word: number): number => firsts.reduce((sum, first, term) => sum + (first < word ? lasts[term] - first : 0), 0);
      const shifts = firsts.map((word, term) => word - partsBefore(word) - term);
      return Math.max(...shifts) - Math.min(...shifts);
    }
    return lasts.reduce((others, word, term) => others - (word - firsts[term] + 1), Math.max(...lasts) - Math.min(...firsts) + 1);
  }
}
