import { add, addAll, type Bits, copyOf, isEmpty, keepOnly, removeAll, sizeOf } from '../index/bits';
import type { FileScope } from '../query/model';
import { documentsOf } from './area';
import { needsSlots } from './conditions';
import { ANY_SPAN } from './cover';
import { documentsWhere } from './facts';
import { inParts } from './in-parts';
import { Partners } from './partners';
import { isLarge, isOneWord, type NearPlan, type Plan, type TermPlan } from './plan';
import type { SegmentView } from './segment-view';
import { fewWords } from './shortcuts/few-words';
import { sameUnit } from './shortcuts/same-unit';
import { Sizes } from './sizes';
import { SpanFinder } from './span-finder';
import type { Work } from './work';

/** Searching only some documents gives a result that cannot be remembered, so it must save much. */
const NARROW_SHARE = 1 / 4;
/** Words this rare are quicker to read again than to remember. */
const FEW_PATTERNS = 20;
const FEW_OCCURRENCES = 20_000;

/** Finds the documents of one segment that match a plan. */
export class Matcher {
  readonly sizes: Sizes;

  constructor(
    readonly view: SegmentView,
    work: Work,
  ) {
    this.sizes = new Sizes(view, work);
  }

  /** The result must not be changed. It is right for the live documents, or for those of them that are `within`. */
  documents(plan: Plan, within?: Bits): Bits {
    if (isPlainWord(plan) && plan.steps[0].words.patterns.size <= FEW_PATTERNS && this.sizes.rarityOf(plan) < FEW_OCCURRENCES) {
      return this.matchWord(plan);
    }
    const { matches } = this.view.memory;
    let documents = matches.get(plan.id);
    if (documents) return documents;
    this.sizes.work.checkCancelled();
    if (within && !isLarge(plan) && !isPlainWord(plan) && sizeOf(within) < this.view.liveCount * NARROW_SHARE) {
      return this.match(plan, within);
    }
    // A copy, or it would keep the buffer that it shares with passing results.
    matches.set(plan.id, (documents = this.match(plan, undefined).slice()));
    return documents;
  }

  /** How many live documents match. */
  count(plan: Plan): number {
    const { segment, liveCount } = this.view;
    if (isPlainWord(plan) && !plan.conditions.files && liveCount === segment.documents.size && plan.steps[0].words.patterns.size === 1) {
      const { plain, extras } = this.sizes.entriesOf(plan.steps[0].words);
      const listed = plain.length === 1 && extras.length === 0 ? segment.postings.documentsListedFor(plain[0]) : 0;
      if (listed > 0) return listed;
    }
    return this.view.countLive(this.documents(plan));
  }

  /** The documents that hold any of the entries. */
  holding(entries: number[], found = this.view.noDocuments()): Bits {
    this.view.segment.postings.addDocuments(entries, found);
    return found;
  }

  /** Like `documents`, but the result is not remembered. */
  match(plan: Plan, within: Bits | undefined): Bits {
    const { view } = this;
    switch (plan.kind) {
      case 'or':
        return plan.operands.reduce((found, operand) => addAll(found, this.documents(operand, within)), view.noDocuments());
      case 'and':
        return this.matchAll(plan.operands, within);
      case 'someOf':
        return this.matchSome(plan.least, plan.operands, within);
      case 'not':
        return removeAll(this.inFiles(copyOf(view.live), plan.files), this.documents(plan.operand, within));
      case 'prefer':
        return this.inFiles(copyOf(view.live), plan.files);
      case 'fact':
        return this.inFiles(documentsWhere(view, plan.fact), plan.files);
      default: {
        if (isPlainWord(plan)) return this.matchWord(plan);
        const found = view.noDocuments();
        inParts(this.sizes, within, (finder) => {
          const matched = this.matchInText(plan, finder);
          addAll(found, finder.documents ? keepOnly(matched, finder.documents) : matched);
        });
        return found;
      }
    }
  }

  private matchWord(plan: TermPlan): Bits {
    const { plain, extras } = this.sizes.entriesOf(plan.steps[0].words);
    const found = this.holding(plain);
    return this.inFiles(extras.length > 0 ? this.holding(extras, found) : found, plan.conditions.files);
  }

  private matchAll(operands: Plan[], within: Bits | undefined): Bits {
    const found = copyOf(within ?? this.view.live);
    const ranked = operands.map((operand) => ({ operand, rarity: this.sizes.rarityOf(operand) }));
    for (const { operand } of ranked.sort((a, b) => a.rarity - b.rarity || 0)) {
      if (isEmpty(keepOnly(found, this.documents(operand, found)))) break;
    }
    return found;
  }

  private matchSome(least: number, operands: Plan[], within: Bits | undefined): Bits {
    if (least > operands.length) return this.view.noDocuments();
    // The documents that match at least 0, 1, 2… of the operands so far.
    const levels = [this.view.live, ...Array.from({ length: least }, () => this.view.noDocuments())];
    for (const operand of operands) {
      const documents = this.documents(operand, within);
      for (let level = least; level > 0; level--) addAll(levels[level], keepOnly(copyOf(documents), levels[level - 1]));
    }
    return levels[least];
  }

  private matchInText(plan: Plan, finder: SpanFinder): Bits {
    const shortcut = fewWords(plan, finder) ?? sameUnit(plan, finder);
    if (!shortcut) return this.matchBySpans(plan, finder);
    const { documents, doubtfulEntries, isSuperset } = shortcut;
    if (doubtfulEntries.length === 0) return documents;
    const doubtful = this.holding(doubtfulEntries);
    if (isSuperset) keepOnly(doubtful, documents);
    if (finder.documents) keepOnly(doubtful, finder.documents);
    if (isEmpty(doubtful)) return documents;
    return addAll(removeAll(documents, doubtful), this.matchBySpans(plan, new SpanFinder(this.sizes, doubtful)));
  }

  private matchBySpans(plan: Plan, finder: SpanFinder): Bits {
    return plan.kind === 'near' && !plan.proximity.negated
      ? this.withAnyPair(plan, finder)
      : documentsOf(this.view.segment, finder.spans(plan, ANY_SPAN));
  }

  /** Stops at each document's first pair. */
  private withAnyPair(plan: NearPlan, finder: SpanFinder): Bits {
    const { segment } = this.view;
    const { left, right, ordered, reach } = finder.sides(plan, ANY_SPAN);
    const [own, others, side] = left.starts.length <= right.starts.length
      ? [left, right, 'after' as const]
      : [right, left, 'before' as const];
    const partners = new Partners(own, others, ordered ? side : 'either', reach, this.sizes.work);
    const found = this.view.noDocuments();
    for (let index = 0, documentEnd = 0; index < own.starts.length; index++) {
      if (own.starts[index] < documentEnd) continue;
      partners.open(index);
      if (partners.take() < 0) continue;
      const document = segment.documentAt(own.starts[index]);
      add(found, document);
      documentEnd = segment.documents.starts[document + 1];
    }
    return found;
  }

  inFiles(documents: Bits, files: FileScope): Bits {
    return files ? keepOnly(documents, this.view.documentsIn(files)) : documents;
  }
}

/** Whether the lists of documents answer it, with no slot read. */
export function isPlainWord(plan: Plan): plan is TermPlan & { length: 1 } {
  return isOneWord(plan) && !needsSlots(plan.conditions);
}
