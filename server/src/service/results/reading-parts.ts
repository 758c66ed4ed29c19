/** A document cut into blocks and parts. Only the part that is read is made into text, so a huge document costs little more. */
import type { Occurrence } from '../../corpus/questions/documents';
import type { Place } from '../../protocol/messages';
import type { ReadingBlock, ReadingMark } from '../../protocol/results';
import type { Document, FieldValue } from '../../text/document';
import { withoutSpellings } from '../../text/patent-number';
import { fieldsInReadingOrder } from '../documents/extracted-text';
import { type Block, blocksOf, reflowAround } from '../documents/reflow';

/** In characters. Nearly every opinion, patent and message is one part. */
const PART_LENGTH = 150_000;
const LONGEST_BLOCK = 10_000;
/** What a block costs besides its text, so that a list of a million short lines has parts too. */
const BLOCK_COST = 60;

interface PlacedBlock extends Block, Pick<ReadingBlock, 'section' | 'field'> {
  source: FieldValue;
  /** Its index among the document's values. A date that has no text of its own has none. */
  value?: number;
  occurrences: (Occurrence & { hit?: number })[];
}

export class ReadingParts {
  readonly parts: PlacedBlock[][] = [[]];
  /** In reading order, with the part that each is in. */
  readonly hits: { place: Occurrence; part: number }[] = [];
  private room = PART_LENGTH;

  constructor(
    document: Document,
    occurrences: Occurrence[],
    private readonly isHit: (occurrence: Occurrence) => boolean,
  ) {
    const indexes = new Map(document.values.map((value, index) => [value, index]));
    const byValue = document.values.map((): Occurrence[] => []);
    for (const occurrence of occurrences) byValue[occurrence.value].push(occurrence);
    const add = (source: FieldValue, blocks: Omit<PlacedBlock, 'source' | 'occurrences'>[]): void => {
      const value = indexes.get(source);
      this.addValue(
        blocks.map((block) => ({ ...block, source, value, occurrences: [] })),
        value === undefined ? [] : byValue[value],
      );
    };
    // A patent's number is indexed in many spellings, of which one is enough to read.
    const numbers = new Set(withoutSpellings(document.values.flatMap(({ field, text }) => (field === 'pn' ? text : []))));
    const shown = document.values.filter(({ field, text }, index) => field !== 'pn' || numbers.has(text) || byValue[index].length > 0);
    const { short, long } = fieldsInReadingOrder({ ...document, values: shown });
    for (const [field, values] of short) for (const source of values) add(source, [{ field, start: 0, end: source.text.length }]);
    for (const [section, values] of long) {
      for (const source of values) {
        const blocks = blocksOf(source).flatMap((block) => cutShort(source.text, block));
        add(
          source,
          blocks.map((block, index) => (source === values[0] && index === 0 ? { ...block, section } : block)),
        );
      }
    }
  }

  /** The part that holds a place, or else the first. */
  partAt({ value, start }: Place): number {
    return Math.max(
      0,
      this.parts.findIndex((blocks) => blocks.some((block) => block.value === value && block.start <= start && start < block.end)),
    );
  }

  blocksIn(part: number): ReadingBlock[] {
    const blocks = this.parts[part].map(({ source, start, end, section, landmark, field, occurrences }) => {
      const extents = occurrences.map((occurrence): [number, number] => [
        Math.max(start, occurrence.start) - start,
        Math.min(end, occurrence.end) - start,
      ]);
      const { text, extents: moved } = reflowAround(source.text.slice(start, end), extents);
      const marks = occurrences.map(({ value, start, end, concept, hit }, index): ReadingMark => {
        return { start: moved[index][0], end: moved[index][1], concept, hit, place: { value, start, end } };
      });
      return { section, landmark, field, text, marks };
    });
    return blocks.filter(({ text, section, landmark }) => text || section || landmark);
  }

  /** A phrase that runs over several blocks is one hit, with a mark in each. */
  private addValue(blocks: PlacedBlock[], occurrences: PlacedBlock['occurrences']): void {
    let next = 0;
    for (const block of blocks) {
      if (this.room <= 0) {
        this.parts.push([]);
        this.room = PART_LENGTH;
      }
      this.room -= block.end - block.start + BLOCK_COST;
      this.parts.at(-1)!.push(block);
      if (occurrences[next - 1]?.end > block.start) block.occurrences.push(occurrences[next - 1]);
      for (; occurrences[next]?.start < block.end; next++) {
        const occurrence = occurrences[next];
        if (this.isHit(occurrence)) occurrence.hit = this.hits.push({ place: occurrence, part: this.parts.length - 1 }) - 1;
        block.occurrences.push(occurrence);
      }
    }
  }
}

/** A paragraph without end is cut at spaces. */
function cutShort(text: string, block: Block): Block[] {
  const pieces = [{ ...block }];
  for (let last = pieces[0]; last.end - last.start > LONGEST_BLOCK; last = pieces.at(-1)!) {
    const longest = text.slice(last.start, last.start + LONGEST_BLOCK).replace(/[\ud800-\udbff]$/, '');
    const cut = last.start + (longest.lastIndexOf(' ') + 1 || longest.length);
    pieces.push({ start: cut, end: last.end });
    last.end = cut;
  }
  return pieces;
}
