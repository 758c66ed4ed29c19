/** Where matches are wanted. It only saves work: matches elsewhere may be given too, or not. */
import { add, addRange, type Bits, has, keepByKey, membersOf, newBits } from '../index/bits';
import type { Zone } from '../index/packed-list';
import type { Segment } from '../index/segment';
import type { Proximity } from '../query/model';
import { scratch, trim } from './scratch';
import { filter, slotSpans, type Spans } from './spans';
import { emptyZone, zoneInReach } from './zones';

export interface Area {
  /** A wanted term or phrase lies wholly in this. */
  zone(): Zone | undefined;
  /** The area widened to whole documents, which is what a group needs. */
  documents(): Area;
}

export const EVERYWHERE: Area = { zone: () => undefined, documents: () => EVERYWHERE };

const DOCUMENT_SHIFT = 5;

export class DocumentArea implements Area {
  private made: Zone | undefined;

  constructor(
    private readonly segment: Segment,
    private readonly wanted: Bits,
  ) {}

  zone(): Zone {
    if (this.made) return this.made;
    const zone = (this.made = emptyZone(this.segment, DOCUMENT_SHIFT));
    const { starts } = this.segment.documents;
    for (const document of membersOf(this.wanted)) {
      addRange(zone.cells, starts[document] >> DOCUMENT_SHIFT, starts[document + 1] >> DOCUMENT_SHIFT);
    }
    return zone;
  }

  documents(): Area {
    return this;
  }
}

/** What is in reach of some spans, and `margin` slots more. */
export class ReachArea implements Area {
  private made: Zone | undefined;
  private whole: Area | undefined;

  constructor(
    private readonly segment: Segment,
    private readonly spans: Spans,
    private readonly proximity: Proximity,
    private readonly margin: number,
  ) {}

  zone(): Zone {
    return (this.made ??= zoneInReach(this.segment, this.spans, this.proximity, this.margin));
  }

  documents(): Area {
    return (this.whole ??= new DocumentArea(this.segment, documentsOf(this.segment, this.spans)));
  }
}

export function documentsOf(segment: Segment, { starts }: Spans): Bits {
  const found = newBits(segment.documents.size);
  const bounds = segment.documents.starts;
  for (let index = 0, first = 0, end = 0; index < starts.length; index++) {
    if (starts[index] >= first && starts[index] < end) continue;
    const document = segment.documentAt(starts[index]);
    add(found, document);
    first = bounds[document];
    end = bounds[document + 1];
  }
  return found;
}

/** The spans that start in the zone. */
export function inZone(spans: Spans, zone: Zone): Spans {
  const { starts } = spans;
  if (spans.ends !== starts || spans.groups) return filter(spans, (start) => has(zone.cells, start >> zone.shift));
  const kept = scratch(starts.length);
  return slotSpans(trim(kept, keepByKey(zone.cells, zone.shift, starts, starts, kept, 0)), spans.isSorted);
}
