/** Single words, all in one sentence or all in one paragraph. */
import { add, addEach, type Bits, has, keepByKey } from '../../index/bits';
import type { Marks } from '../../index/marks';
import { type Area, documentsOf, inZone, ReachArea } from '../area';
import { ANY_SPAN } from '../cover';
import { isLarge, isOneWord, type NearPlan, type Plan, type TermPlan } from '../plan';
import { unitStartsOf } from '../reach';
import { scratch, scratchBits, trim } from '../scratch';
import type { Sizes } from '../sizes';
import type { SpanFinder } from '../span-finder';
import { slotSpans, type Spans } from '../spans';
import type { Shortcut } from './shortcut';

/** Words that are in more than one unit in this many rule out too little to be worth a zone. */
const SPARSE = 6;

export function sameUnit(plan: Plan, finder: SpanFinder): Shortcut | undefined {
  if (plan.kind !== 'near' || plan.proximity.unit === 'word' || isLarge(plan)) return undefined;
  const terms: TermPlan[] = [];
  const gather = (part: Plan): boolean => {
    if (isOneWord(part)) return terms.push(part) > 0;
    if (part.kind !== 'near') return false;
    const { unit, distance, ordered, negated } = part.proximity;
    return unit === plan.proximity.unit && distance === 0 && !ordered && !negated && gather(part.left) && gather(part.right);
  };
  if (!gather(plan)) return undefined;
  return { documents: withAllInOneUnit(finder, plan, terms), doubtfulEntries: ambiguousEntries(finder.sizes, terms), isSuperset: true };
}

function withAllInOneUnit(finder: SpanFinder, { proximity }: NearPlan, terms: TermPlan[]): Bits {
  const { sizes } = finder;
  const { segment } = sizes.view;
  const starts = unitStartsOf(segment, proximity.unit);
  const lists: Spans[] = [];
  let area: Area = finder.whole;
  for (const term of terms.toSorted((a, b) => sizes.rarityOf(a) - sizes.rarityOf(b))) {
    const spans = finder.spans(term, ANY_SPAN, area);
    if (spans.starts.length === 0) return sizes.view.noDocuments();
    lists.push(spans);
    if (spans.starts.length * SPARSE < starts.slots.length) area = new ReachArea(segment, spans, proximity, 0);
  }

  // The last list has been narrowed most, so the exact units are read only around it.
  let kept = lists.pop()!.starts;
  const zone = area.zone();
  for (const spans of lists) kept = inUnits(kept, starts, unitsOf(starts, (zone ? inZone(spans, zone) : spans).starts));
  return documentsOf(segment, slotSpans(kept, false));
}

/** Few enough to stay in the processor's first cache. */
const someUnits = new Int32Array(512);

function unitsOf(starts: Marks, slots: Int32Array): Bits {
  const [found, units] = [scratchBits(starts.slots.length), someUnits];
  for (let first = 0; first < slots.length; first += units.length) {
    addEach(found, units, starts.indexesAt(slots, first, units));
  }
  return found;
}

function inUnits(slots: Int32Array, starts: Marks, wanted: Bits): Int32Array {
  const [kept, units] = [scratch(slots.length), someUnits];
  let count = 0;
  for (let first = 0; first < slots.length; first += units.length) {
    count = keepByKey(wanted, 0, units, slots.subarray(first, first + starts.indexesAt(slots, first, units)), kept, count);
  }
  return trim(kept, count);
}

/** The entries whose slots may stand for two of the terms, which is no match. */
function ambiguousEntries(sizes: Sizes, terms: TermPlan[]): number[] {
  const seen = scratchBits(sizes.view.segment.dictionary.size);
  const ambiguous: number[] = [];
  for (const term of terms) {
    const entries = sizes.entriesOf(term.steps[0].words);
    for (const entry of entries.extras) ambiguous.push(entry);
    for (const entry of entries.plain) {
      if (has(seen, entry)) ambiguous.push(entry);
      add(seen, entry);
    }
  }
  return ambiguous;
}
