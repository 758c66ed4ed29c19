import type { Divisions } from '../index/divisions';
import type { Marks } from '../index/marks';
import type { Segment } from '../index/segment';
import type { Proximity, Unit } from '../query/model';
import { stopSlotsOf } from './stop-slots';

/** How far a connector reaches from a slot. */
export interface Reach {
  /** The last slot in reach. It may lie in another flow, or past the segment's end. */
  after(slot: number): number;
  /** The first slot in reach, likewise. */
  before(slot: number): number;
  /** Whether two slots in reach of each other are in one flow. It reads more memory, so it is asked last. */
  connects(earlier: number, later: number): boolean;
}

export function unitStartsOf(segment: Segment, unit: Unit): Marks {
  return segment.marks(unit === 'sentence' ? 'sentenceStarts' : unit === 'value' ? 'flowStarts' : 'paragraphStarts');
}

export function reachOf(segment: Segment, { unit, distance, stopWords, inSentence }: Proximity): Reach {
  const flows = segment.flows.divisions;
  if (unit !== 'word') return new UnitReach(flows, unitStartsOf(segment, unit), distance);
  const reach = stopWords
    ? new SkippingReach(flows, segment.marks('glued'), stopSlotsOf(segment, stopWords).marks, distance)
    : new WordReach(flows, segment.mostGlued > 0 ? segment.marks('glued') : undefined, segment.slots - 1, distance);
  return inSentence ? nearerOf(reach, new UnitReach(flows, unitStartsOf(segment, 'sentence'), 0)) : reach;
}

function nearerOf(words: Reach, sentence: Reach): Reach {
  return {
    after: (slot) => Math.min(words.after(slot), sentence.after(slot)),
    before: (slot) => Math.max(words.before(slot), sentence.before(slot)),
    connects: () => true,
  };
}

/** The most slots that a distance in words can span, if every word counts. */
export function slotsInReach({ mostGlued }: Pick<Segment, 'mostGlued'>, distance: number): number {
  return distance * (mostGlued + 1) + mostGlued;
}

export function mirroredReach(reach: Reach, last: number): Reach {
  return {
    after: (slot) => last - reach.before(last - slot),
    before: (slot) => last - reach.after(last - slot),
    connects: (earlier, later) => reach.connects(last - later, last - earlier),
  };
}

/** Counts a word that is broken at a line end once. */
class WordReach implements Reach {
  constructor(
    private readonly flows: Divisions,
    private readonly glued: Marks | undefined,
    private readonly lastSlot: number,
    private readonly distance: number,
  ) {}

  after(slot: number): number {
    // It moves to the first slot of the first word out of reach.
    let at = slot;
    for (let words = this.distance + 1; words > 0 && at <= this.lastSlot; words = this.gluedIn(at - words + 1, at)) at += words;
    return at - 1;
  }

  before(slot: number): number {
    // It moves to the last slot of the first word out of reach.
    let at = slot;
    for (let words = this.distance + 1; words > 0 && at >= 0; words = this.gluedIn(at + 1, at + words)) at -= words;
    return at + 1;
  }

  connects(earlier: number, later: number): boolean {
    return this.flows.holdTogether(earlier, later);
  }

  private gluedIn(first: number, last: number): number {
    return this.glued ? this.glued.countIn(first, Math.min(last, this.lastSlot)) : 0;
  }
}

/** Does not count the stop words between two slots either. It stays in one flow. */
class SkippingReach implements Reach {
  constructor(
    private readonly flows: Divisions,
    private readonly glued: Marks,
    private readonly stops: Marks,
    private readonly distance: number,
  ) {}

  after(slot: number): number {
    const room = this.flows.starts[this.flows.indexAt(slot) + 1] - 1 - slot;
    return slot + furthest(room, (slots) => this.reaches(slot, slot + slots));
  }

  before(slot: number): number {
    const room = slot - this.flows.starts[this.flows.indexAt(slot)];
    return slot - furthest(room, (slots) => this.reaches(slot - slots, slot));
  }

  connects(): boolean {
    return true;
  }

  private reaches(earlier: number, later: number): boolean {
    return later - earlier - this.glued.countIn(earlier + 1, later) - this.stops.countIn(earlier + 1, later - 1) <= this.distance;
  }
}

/** The largest number up to `most` that is near enough, as 0 is. */
function furthest(most: number, isNear: (slots: number) => boolean): number {
  let found = 0;
  let stride = 4;
  for (; found + stride <= most && isNear(found + stride); stride *= 2) found += stride;
  while ((stride >>= 1) > 0) if (found + stride <= most && isNear(found + stride)) found += stride;
  return found;
}

class UnitReach implements Reach {
  constructor(
    private readonly flows: Divisions,
    private readonly starts: Marks,
    private readonly distance: number,
  ) {}

  after(slot: number): number {
    const { slots } = this.starts;
    return slots[Math.min(this.starts.indexAt(slot) + this.distance + 1, slots.length - 1)] - 1;
  }

  before(slot: number): number {
    return this.starts.slots[Math.max(this.starts.indexAt(slot) - this.distance, 0)];
  }

  connects(earlier: number, later: number): boolean {
    return this.distance === 0 || this.flows.holdTogether(earlier, later);
  }
}
