import type { Document, Link } from '../text/document';
import { IntList } from '../text/int-list';
import { Tokenizer } from '../text/tokenizer';
import { copyInto, GLUED, HAS_CAPITAL, HAS_LOWER_CASE, STARTS_PARAGRAPH, STARTS_SENTENCE, type Tokens } from '../text/tokens';
import { type Column, writeColumns } from './columns';
import { invert } from './invert';
import { LabelsWriter } from './labels';
import type { SegmentColumn, SegmentFacts, SlotColumn } from './layout';
import { borrow, giveBack } from './spare-arrays';
import { StoredDocumentsWriter } from './stored-documents';

const FLAGS_PADDING = 3;

/** Gathers documents, and gives the bytes of one segment. */
export class SegmentWriter {
  private readonly tokenizer: Tokenizer;
  private readonly entries = new IntList();
  private flags: Uint8Array;
  private readonly extraEntries = new IntList();
  private readonly extraSlots = new IntList();
  private readonly flowStarts = new IntList();
  private readonly flowFields = new IntList();
  private readonly documentStarts = new IntList();
  private readonly lengthTotals = new IntList();
  private readonly files = new IntList();
  private readonly dates = new IntList();
  private readonly names: string[] = [];
  private readonly links: [document: number, links: Link[]][] = [];
  private readonly families: [document: number, head: string][] = [];
  private readonly labels = new LabelsWriter();
  private readonly stored = new StoredDocumentsWriter();
  private readonly fields = new Map<string, number>();
  private length = 0;

  constructor(
    private readonly isSearchedByDefault: (field: string) => boolean,
    expectedSlots: number,
  ) {
    this.tokenizer = new Tokenizer(isSearchedByDefault, expectedSlots);
    this.entries.items = borrow(expectedSlots);
    this.flags = new Uint8Array(expectedSlots + FLAGS_PADDING);
  }

  get slots(): number {
    return this.entries.length;
  }

  get documents(): number {
    return this.files.length;
  }

  /** If the document cannot be split into words, it throws and nothing is added. `labels` are by value. */
  add({ links, ...document }: Document, file: number, isStored: boolean, labels: string[][]): void {
    const tokens = this.tokenizer.tokenize(document.values);
    this.stored.add(isStored ? document : undefined);
    for (const { field, from, to } of document.dates) {
      for (const cell of [this.documents, this.numberOf(field), from, to]) this.dates.push(cell);
    }
    if (links) this.links.push([this.documents, links]);
    if (document.family !== undefined) this.families.push([this.documents, document.family]);
    this.documentStarts.push(this.slots);
    this.lengthTotals.push(this.length);
    this.files.push(file);
    this.names.push(document.id, document.title);
    tokens.flows.forEach(({ value, firstSlot }, index) => {
      const { field } = document.values[value];
      if (tokens.flows[index - 1]?.value !== value) for (const label of labels[value]) this.labels.add(label, this.flowStarts.length);
      this.flowStarts.push(this.slots + firstSlot);
      this.flowFields.push(this.numberOf(field));
      if (this.isSearchedByDefault(field)) this.length += (tokens.flows[index + 1]?.firstSlot ?? tokens.count) - firstSlot - 1;
    });
    this.addSlots(tokens);
  }

  finish(): Uint8Array {
    this.documentStarts.push(this.slots);
    this.flowStarts.push(this.slots);
    this.lengthTotals.push(this.length);
    const nameStarts = new Int32Array(this.names.length + 1);
    this.names.forEach((name, index) => (nameStarts[index + 1] = nameStarts[index] + name.length + 1));
    const documentStarts = this.documentStarts.view();
    const occurrences = {
      entries: this.entries.view(), extraEntries: this.extraEntries.view(), extraSlots: this.extraSlots.view(), documentStarts,
    };
    const columns: Record<SegmentColumn, Column> = {
      ...invert(this.tokenizer.vocabulary, occurrences),
      ...this.slotColumns(),
      ...this.labels.finish(),
      ...this.stored.finish(),
      documentStarts,
      lengthTotals: this.lengthTotals.view(),
      files: this.files.view(),
      names: this.names.map((name) => `${name}\n`).join(''),
      nameStarts,
      dates: this.dates.view(),
      links: JSON.stringify(this.links),
      families: JSON.stringify(this.families),
    };
    giveBack(this.entries.items);
    return writeColumns({ slots: this.slots, fields: [...this.fields.keys()] } satisfies SegmentFacts, columns);
  }

  private addSlots({ count, entries, flags, extraEntries, extraSlots }: Tokens): void {
    const first = this.slots;
    for (let extra = 0; extra < extraSlots.length; extra++) {
      this.extraEntries.push(extraEntries.items[extra]);
      this.extraSlots.push(first + extraSlots.items[extra]);
    }
    this.entries.append(entries.subarray(0, count));
    if (this.slots + FLAGS_PADDING > this.flags.length) {
      this.flags = copyInto(new Uint8Array(this.entries.items.length + FLAGS_PADDING), this.flags);
    }
    this.flags.set(flags.subarray(0, count), first);
  }

  private slotColumns(): Record<SlotColumn, Column> {
    const { flags, slots } = this;
    const room = borrow(slots + 1);
    // Few slots have a flag, so four are looked at together.
    const fours = new DataView(flags.buffer);
    const slotsWhere = (flag: number, value: number, isEndAdded = false): Int32Array => {
      let count = 0;
      const [wanted, flipped] = [flag, flag ^ value].map((byte) => Math.imul(byte, 0x01010101));
      for (let first = 0; first < slots; first += 4) {
        for (let rest = (fours.getInt32(first, true) ^ flipped) & wanted; rest !== 0; rest &= (rest - 1) | 0) {
          const slot = first + ((31 - Math.clz32(rest & -rest)) >> 3);
          if (slot < slots) room[count++] = slot;
        }
      }
      room[count] = slots;
      return room.slice(0, isEndAdded ? count + 1 : count);
    };
    const columns = {
      sentenceStarts: slotsWhere(STARTS_SENTENCE, STARTS_SENTENCE, true),
      paragraphStarts: slotsWhere(STARTS_PARAGRAPH, STARTS_PARAGRAPH, true),
      flowStarts: this.flowStarts.view(),
      flowFields: this.flowFields.view(),
      glued: slotsWhere(GLUED, GLUED),
      withCapital: slotsWhere(HAS_CAPITAL, HAS_CAPITAL),
      withoutLowerCase: slotsWhere(HAS_LOWER_CASE, 0),
    };
    giveBack(room);
    return columns;
  }

  private numberOf(field: string): number {
    if (!this.fields.has(field)) this.fields.set(field, this.fields.size);
    return this.fields.get(field)!;
  }
}
