import { add, addRange, type Bits, has, hasAnyIn, membersOf, newBits, sizeOf } from '../index/bits';
import type { Marks } from '../index/marks';
import { isSearchedByDefault } from '../query/fields';
import { forEachStarts, type Frequencies } from '../search/frequencies';
import { highlightsOf } from '../search/highlights';
import type { Matcher } from '../search/matcher';
import type { Plan } from '../search/plan';
import { forEachReason } from '../search/reasons';
import { releaseScratch, scratch } from '../search/scratch';
import type { SegmentView } from '../search/segment-view';
import { IntList } from '../text/int-list';
import { FrequencyMemory, type Units } from './units';

const UNLISTED = -1;

/** The paragraphs of the fields that a bare term searches. A document without any has an empty one, so that it can be listed. */
export class Paragraphs implements Units {
  readonly lengths: Int32Array;
  readonly live: Bits;
  readonly liveCount: number;
  readonly liveLength: number;
  private readonly starts: Int32Array;
  private readonly documents: Int32Array;
  private readonly numbers: Int32Array;
  /** Each document's first unit, and then the number of units. */
  private readonly firsts: Int32Array;
  private readonly marks: Marks;
  private readonly unitOfMark: Int32Array;
  private readonly memory = new FrequencyMemory();

  constructor(private readonly view: SegmentView) {
    const { documents: table, flows, fields } = view.segment;
    const { slots } = (this.marks = view.segment.marks('paragraphStarts'));
    const isSearched = fields.map(isSearchedByDefault);
    const [starts, lengths, documents, numbers] = [new IntList(), new IntList(), new IntList(), new IntList()];
    const countsByField = new Int32Array(fields.length);
    const addUnit = (start: number, length: number, document: number, number: number): void => {
      starts.push(start);
      lengths.push(length);
      documents.push(document);
      numbers.push(number);
    };
    this.firsts = new Int32Array(table.size + 1);
    this.unitOfMark = new Int32Array(slots.length).fill(UNLISTED);
    for (let document = 0, mark = 0; document < table.size; document++) {
      countsByField.fill(0);
      for (; slots[mark] < table.starts[document + 1]; mark++) {
        const flow = flows.divisions.indexAt(slots[mark]);
        const field = flows.fields[flow];
        if (!isSearched[field]) continue;
        this.unitOfMark[mark] = starts.length;
        addUnit(
          slots[mark],
          Math.min(slots[mark + 1], flows.divisions.starts[flow + 1] - 1) - slots[mark],
          document,
          ++countsByField[field],
        );
      }
      if (starts.length === this.firsts[document]) addUnit(table.starts[document], 0, document, 1);
      this.firsts[document + 1] = starts.length;
    }
    [this.starts, this.lengths, this.documents, this.numbers] = [starts.view(), lengths.view(), documents.view(), numbers.view()];
    this.live = this.allOf(view.live);
    this.liveCount = sizeOf(this.live);
    this.liveLength = view.liveLength;
  }

  documentOf(unit: number): number {
    return this.documents[unit];
  }

  /** Its first and last slots, from the document's first. */
  placeOf(unit: number): { first: number; last: number } {
    const first = this.starts[unit] - this.view.segment.documents.starts[this.documents[unit]];
    return { first, last: first + this.lengths[unit] - 1 };
  }

  /** Its field, and its number from 1 among that field's paragraphs. The empty one of a document without any has no field. */
  nameOf(unit: number): { paragraph: number; field?: string } {
    const { flows, fields } = this.view.segment;
    if (this.lengths[unit] === 0) return { paragraph: 1 };
    return { paragraph: this.numbers[unit], field: fields[flows.fields[flows.divisions.indexAt(this.starts[unit])]] };
  }

  /** Those that hold a word of a match. No document is lost: where none of its paragraphs does, its first stands for it. */
  within(matcher: Matcher, documents: Bits, plans: Plan[]): Bits {
    const found = newBits(this.lengths.length);
    forEachReason(matcher, plans, documents, (plan, matches) => {
      if (plan.kind === 'term') {
        for (const unit of this.frequencies(matcher, plan).units) if (has(matches, this.documents[unit])) add(found, unit);
        return;
      }
      for (const [document, highlights] of highlightsOf(matcher, plan, matches)) {
        for (const { start } of highlights) {
          const unit = this.unitOfMark[this.marks.indexAt(this.view.segment.documents.starts[document] + start)];
          if (unit !== UNLISTED) add(found, unit);
        }
      }
    });
    for (const document of membersOf(documents)) {
      if (!hasAnyIn(found, this.firsts[document], this.firsts[document + 1] - 1)) add(found, this.firsts[document]);
    }
    return found;
  }

  count(matcher: Matcher, term: Plan): number {
    return this.frequencies(matcher, term).units.length;
  }

  /** An occurrence belongs to the paragraph in which it starts. */
  frequencies(matcher: Matcher, term: Plan): Frequencies {
    return this.memory.get(term, () => {
      const [units, counts] = [new IntList(), new IntList()];
      forEachStarts(matcher, term, undefined, (starts) => {
        const [some, theirs] = [scratch(starts.length), scratch(starts.length)];
        for (let index = 0, count = this.tally(starts, some, theirs); index < count; index++) {
          if (!has(this.live, some[index])) continue;
          units.push(some[index]);
          counts.push(theirs[index]);
        }
      });
      return { units: units.view(), counts: counts.view() };
    });
  }

  readFrequencies(entry: number, units: Int32Array, counts: Int32Array): number {
    const { postings } = this.view.segment;
    releaseScratch();
    const slots = scratch(postings.occurrencesOf(entry));
    postings.readSlots(entry, undefined, slots, 0);
    return this.tally(slots, units, counts);
  }

  /** Writes the units of the ascending slots, and how many slots each has. Returns how many there are. */
  private tally(slots: Int32Array, units: Int32Array, counts: Int32Array): number {
    let count = 0;
    for (let index = 0; index < slots.length; index++) {
      const unit = this.unitOfMark[this.marks.indexAt(slots[index])];
      if (unit === UNLISTED) continue;
      if (count === 0 || units[count - 1] !== unit) [units[count], counts[count++]] = [unit, 0];
      counts[count - 1]++;
    }
    return count;
  }

  private allOf(documents: Bits): Bits {
    const units = newBits(this.lengths.length);
    for (const document of membersOf(documents)) addRange(units, this.firsts[document], this.firsts[document + 1] - 1);
    return units;
  }
}
