import { LRUCache } from 'lru-cache';
import { add, type Bits, bitsOf, copyOf, isEmpty, membersOf, newBits, removeAll, sizeOf, sizeOfOverlap } from '../index/bits';
import type { Segment } from '../index/segment';
import { ANY_HEADING } from '../query/labels';
import { matcherOf } from '../text/globs';
import { keyOfFiles } from './plan-nodes';

/** Enough for every part of a strategy of several hundred lines. */
const MOST_MATCH_BYTES = 4_000_000;
const MOST_ENTRIES_REMEMBERED = 200_000;

interface Memory {
  /** By plan id. These may hold documents that are no longer live. */
  matches: LRUCache<string, Bits>;
  /** The entries of patterns that take a scan of the dictionary. */
  scans: LRUCache<string, number[]>;
  documentSets: LRUCache<string, Bits>;
}

/** A segment less its deleted documents, with what searches have learnt about it. */
export class SegmentView {
  readonly liveCount: number;
  /** The sum of the live documents' lengths. */
  readonly liveLength: number;
  readonly memory: Memory;
  private fields: string[] | undefined;
  private headings: Bits | undefined;

  /** `paths` are by the file numbers of the segment's documents. */
  constructor(
    readonly segment: Segment,
    readonly paths: string[],
    readonly live: Bits,
    earlier?: SegmentView,
  ) {
    this.liveCount = sizeOf(live);
    this.liveLength = membersOf(live).reduce((sum, document) => sum + segment.documents.lengthOf(document), 0);
    this.memory = earlier && isEmpty(removeAll(copyOf(live), earlier.live)) ? earlier.memory : newMemory();
  }

  /** The fields that some live document has. */
  get liveFields(): string[] {
    const { fields, documents } = this.segment;
    return (this.fields ??= this.liveCount === documents.size ? fields : fields.filter((field) =>
      [false, true].some((holdsDates) => this.countLive(this.documentsWith(field, holdsDates)) > 0)));
  }

  /** The flows that are subject headings, in whichever field. */
  get headingFlows(): Bits {
    return (this.headings ??= bitsOf(this.segment.flows.fields.length, this.segment.labels.flowsOf(ANY_HEADING)));
  }

  noDocuments(): Bits {
    return newBits(this.segment.documents.size);
  }

  countLive(documents: Bits): number {
    return sizeOfOverlap(documents, this.live);
  }

  /** The documents of the files that match a glob, or lie in a folder that does. */
  documentsIn(globs: readonly string[]): Bits {
    return this.documentSet(keyOfFiles(globs), (documents) => {
      const matches = matcherOf(globs);
      const wanted = this.paths.map((path) => matches(path));
      this.segment.documents.files.forEach((file, document) => wanted[file] && add(documents, document));
    });
  }

  documentsWith(field: string, holdsDates: boolean): Bits {
    return this.documentSet(`${holdsDates} ${field}`, (documents) => {
      if (holdsDates) return this.segment.documents.forEachDate(field, (document) => add(documents, document));
      const [flows, wanted] = [this.segment.flows, this.segment.fields.indexOf(field)];
      flows.fields.forEach((number, flow) => number === wanted && add(documents, this.segment.documentAt(flows.divisions.starts[flow])));
    });
  }

  documentsLabelled(label: string): Bits {
    const { segment } = this;
    const { starts } = segment.flows.divisions;
    return this.documentSet(`label ${label}`, (documents) =>
      segment.labels.flowsOf(label).forEach((flow) => add(documents, segment.documentAt(starts[flow]))));
  }

  private documentSet(key: string, fill: (documents: Bits) => void): Bits {
    let documents = this.memory.documentSets.get(key);
    if (!documents) {
      fill((documents = this.noDocuments()));
      this.memory.documentSets.set(key, documents.slice());
    }
    return documents;
  }
}

function newMemory(): Memory {
  const overhead = 32;
  return {
    matches: new LRUCache({
      maxSize: MOST_MATCH_BYTES, sizeCalculation: (documents, id) => documents.byteLength + id.length + overhead * 8,
    }),
    scans: new LRUCache({ maxSize: MOST_ENTRIES_REMEMBERED, sizeCalculation: (entries) => entries.length + overhead }),
    documentSets: new LRUCache({ max: 100 }),
  };
}
