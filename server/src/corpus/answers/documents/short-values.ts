/** The values that documents can be filtered by, such as a court, a journal or an author. */
import { add, type Bits, copyOf, keepOnly, membersOf, newBits, removeAll } from '../../../index/bits';
import type { Segment } from '../../../index/segment';
import { CUSTODIAN } from '../../../query/labels';
import type { Matcher } from '../../../search/matcher';
import type { SegmentView } from '../../../search/segment-view';
import type { Inquiry } from '../inquiry';
import type { Sources } from '../sources';

const LONGEST_VALUE = 200;

/** Undefined for a value that is too long to filter by. */
export function shortValueOf(text: string): string | undefined {
  return text.length <= LONGEST_VALUE ? text.replace(/\s+/g, ' ').trim() : undefined;
}

/** One field in one segment. Only custodians are in the index. For the others, documents are read when they are first asked about. */
export class ShortValues {
  readonly texts: string[] = [];
  /** By document, indexes into `texts`. */
  readonly ofDocument: (number[] | undefined)[] = [];
  private readonly indexes = new Map<string, number>();

  constructor(readonly known: Bits) {}

  set(document: number, texts: string[]): void {
    this.ofDocument[document] = [...new Set(texts)].map((text) => this.indexOf(text));
    add(this.known, document);
  }

  indexOf(text: string): number {
    let index = this.indexes.get(text);
    // A slice of a document would keep all its text in memory, so this is a copy.
    if (index === undefined) this.indexes.set(this.texts[(index = this.texts.push([...text].join('')) - 1)], index);
    return index;
  }
}

function custodiansIn(view: SegmentView): ShortValues {
  const { segment } = view;
  const values = new ShortValues(view.documentsWith('custodian', false));
  for (const label of segment.labels.startingWith(CUSTODIAN)) {
    const name = shortValueOf(label.slice(CUSTODIAN.length));
    if (name === undefined) continue;
    const index = values.indexOf(name);
    for (const flow of segment.labels.flowsOf(label)) {
      const own = (values.ofDocument[segment.documentAt(segment.flows.divisions.starts[flow])] ??= []);
      if (!own.includes(index)) own.push(index);
    }
  }
  return values;
}

const remembered = new WeakMap<Segment, Map<string, ShortValues>>();

/** It knows at least the wanted documents, unless their files have changed. */
export async function shortValuesOf(
  { pacer }: Inquiry,
  sources: Sources,
  { view, sizes }: Matcher,
  field: string,
  wanted: Bits,
): Promise<ShortValues> {
  const fields = remembered.get(view.segment) ?? new Map<string, ShortValues>();
  const values = fields.get(field) ?? (field === 'custodian' ? custodiansIn(view) : new ShortValues(newBits(view.segment.documents.size)));
  remembered.set(view.segment, fields.set(field, values));
  const unread = removeAll(keepOnly(copyOf(wanted), view.documentsWith(field, false)), values.known);
  for (const number of membersOf(unread)) {
    if (pacer.isDue()) await pacer.pause();
    sizes.work.checkCancelled();
    const document = await sources.documentAt(view, number);
    if (document) values.set(number, document.values.flatMap((value) => (value.field === field ? (shortValueOf(value.text) ?? []) : [])));
  }
  return values;
}
