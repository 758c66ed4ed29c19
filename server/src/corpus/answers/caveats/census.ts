import { add, addAll, type Bits, copyOf, keepOnly, membersOf, removeAll } from '../../../index/bits';
import type { FileScope } from '../../../query/model';
import { keyOfFiles } from '../../../search/plan-nodes';
import type { SegmentView } from '../../../search/segment-view';
import type { Snapshot } from '../../snapshot';

/** Some documents. Equal groups have equal keys. */
export type Group = { key: string } & (
  | { kind: 'all' }
  | { kind: 'labelled'; label: string }
  | { kind: 'having'; field: string; holdsDates: boolean }
  | { kind: 'either'; a: Group; b: Group }
  | { kind: 'outside'; group: Group; of: Group }
  | { kind: 'wholeFiles'; group: Group }
);

export const ALL: Group = { kind: 'all', key: '' };
export const labelled = (label: string): Group => ({ kind: 'labelled', key: `label ${label}`, label });
export const having = (field: string, holdsDates = false): Group => ({ kind: 'having', key: `${holdsDates} ${field}`, field, holdsDates });
export const either = (a: Group, b: Group): Group => ({ kind: 'either', key: `(${a.key}|${b.key})`, a, b });
export const outside = (group: Group, of: Group = ALL): Group => ({ kind: 'outside', key: `(${of.key}-${group.key})`, group, of });
/** All of each file that has one of the group. A record may rightly have no subheading, but a whole export was made without them. */
export const wholeFiles = (group: Group): Group => ({ kind: 'wholeFiles', key: `files ${group.key}`, group });

/** Counts groups among the documents that a line searches. */
export class Census {
  private readonly reaches = new Map<string, number>();

  /** `key` is equal for equal counts. */
  constructor(private readonly counter: (key: string, group: Group, files: FileScope) => number) {}

  count(group: Group, files: FileScope): number {
    return this.counter(`${group.key} ${keyOfFiles(files)}`, group, files);
  }

  /** "3 of 80 documents have …", or no sentence if there are none. */
  tell(group: Group, files: FileScope, verb: 'have' | 'are', rest: string): string[] {
    const count = this.count(group, files);
    if (count === 0) return [];
    const all = this.count(ALL, files);
    const sentence = `${count} of ${all} documents ${count > 1 ? verb : verb === 'have' ? 'has' : 'is'} ${rest}.`;
    // What every document lacks is why a line finds nothing, so it goes even before what cannot be counted.
    this.reaches.set(sentence, count === all ? Number.MAX_VALUE : count);
    return [sentence];
  }

  /** How many documents a caveat is about. */
  reachOf(caveat: string): number {
    return this.reaches.get(caveat) ?? Number.MAX_SAFE_INTEGER;
  }
}

const remembered = new WeakMap<Snapshot, Map<string, number>>();

export function censusOf(snapshot: Snapshot): Census {
  const counts = remembered.get(snapshot) ?? new Map<string, number>();
  remembered.set(snapshot, counts);
  return new Census((key, group, files) => {
    const countIn = (view: SegmentView): number =>
      view.countLive(files ? keepOnly(copyOf(membersIn(view, group)), view.documentsIn(files)) : membersIn(view, group));
    if (!counts.has(key)) counts.set(key, snapshot.views.reduce((sum, view) => sum + countIn(view), 0));
    return counts.get(key)!;
  });
}

function membersIn(view: SegmentView, group: Group): Bits {
  switch (group.kind) {
    case 'all':
      return view.live;
    case 'labelled':
      return view.documentsLabelled(group.label);
    case 'having':
      return view.documentsWith(group.field, group.holdsDates);
    case 'either':
      return addAll(copyOf(membersIn(view, group.a)), membersIn(view, group.b));
    case 'outside':
      return removeAll(copyOf(membersIn(view, group.of)), membersIn(view, group.group));
    case 'wholeFiles': {
      const { files } = view.segment.documents;
      const [wanted, found] = [new Set(membersOf(membersIn(view, group.group)).map((document) => files[document])), view.noDocuments()];
      files.forEach((file, document) => wanted.has(file) && add(found, document));
      return found;
    }
  }
}
