/** A document set out for reading, for the formats that an editor cannot show. syntaxes/ colours the same marks. */
import type { Section } from '../../protocol/corpus';
import type { Place } from '../../protocol/messages';
import { formatDays } from '../../text/dates';
import type { Document, FieldValue } from '../../text/document';
import { addToGroup } from '../../text/groups';
import { softenHyphens } from '../../text/hyphens';
import { blocksOf, findInBlocks, reflow } from './reflow';
import type { Position, TextRange } from '../strategy';

/** A field with more characters than this has a section, and not a line at the top. */
const MOST_ON_ONE_LINE = 200;
const SEPARATOR = '; ';

type Finder = (offset: number, side: 'start' | 'end') => Position;

export class ExtractedText {
  readonly sections: Section[] = [];
  private readonly lines: string[] = [];
  private readonly finders = new Map<FieldValue, Finder>();

  constructor(private readonly document: Document) {
    const { short, long } = fieldsInReadingOrder(document);
    for (const [field, values] of short) this.addLine(field, values);
    for (const [field, values] of long) this.addSection(field, values);
  }

  get text(): string {
    return `${this.lines.join('\n')}\n`;
  }

  /** The top, if there is no place or the document has since lost it. */
  rangeOf(place: Place | undefined): TextRange {
    const value = place && this.document.values[place.value];
    const finder = value && this.finders.get(value);
    if (!finder) return { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };
    const start = finder(place.start, 'start');
    return { start, end: place.end > place.start ? finder(place.end, 'end') : start };
  }

  private addLine(field: string, values: FieldValue[]): void {
    const line = this.lines.length;
    let text = `${field}: `;
    for (const value of values) {
      if (value !== values[0]) text += SEPARATOR;
      const { length } = text;
      this.finders.set(value, (offset) => ({ line, character: length + reflow(value.text.slice(0, offset)).length }));
      text += reflow(value.text).trimEnd();
    }
    this.lines.push(text);
  }

  private addSection(field: string, values: FieldValue[]): void {
    this.addGap();
    const section: Section = { name: field, line: this.lines.length, landmarks: [] };
    this.sections.push(section);
    this.lines.push(`━━ ${field} ━━`);
    const isSpaced = !isList(values);
    for (const value of values) {
      const [blocks, source] = [blocksOf(value), softenHyphens(value.text)];
      const lineOfBlock = blocks.map(({ start, end, landmark }) => {
        const text = reflow(source.slice(start, end)).trimEnd();
        if (landmark) this.addLandmark(section, reflow(landmark));
        else if (text && isSpaced && this.lines.length - 1 !== (section.landmarks.at(-1) ?? section).line) this.addGap();
        if (text) this.lines.push(text);
        return this.lines.length - 1;
      });
      this.finders.set(value, (offset, side) => {
        const { block, character } = findInBlocks(source, blocks, offset, side);
        return { line: lineOfBlock[block], character };
      });
    }
  }

  private addLandmark(section: Section, name: string): void {
    this.addGap();
    section.landmarks.push({ name, line: this.lines.length });
    this.lines.push(`── ${name} ──`);
  }

  private addGap(): void {
    if (this.lines.length > 0) this.lines.push('');
  }
}

/** Short fields first, then prose, then long lists: an abstract should not be below pages of references. */
export function fieldsInReadingOrder(document: Document): Record<'short' | 'long', [field: string, values: FieldValue[]][]> {
  const fields = [...valuesByField(document)];
  const long = fields.filter(([, values]) => !fitsOneLine(values));
  return {
    short: fields.filter(([, values]) => fitsOneLine(values)),
    long: long.sort(([, a], [, b]) => Number(isList(a)) - Number(isList(b))),
  };
}

/** The title first, and a date among the rest even where the file gave it no text. */
function valuesByField({ values, dates }: Document): Map<string, FieldValue[]> {
  const written = new Set(values.map(({ field }) => field));
  const unwritten = dates.filter(({ field }) => !written.has(field)).map((date) => ({ field: date.field, text: formatDays(date) }));
  const fields = new Map<string, FieldValue[]>(written.has('title') ? [['title', []]] : []);
  for (const value of [...values, ...unwritten]) addToGroup(fields, value.field, value);
  return fields;
}

function isList(values: FieldValue[]): boolean {
  return values.filter((value) => fitsOneLine([value])).length > values.length / 2;
}

function fitsOneLine(values: FieldValue[]): boolean {
  const length = values.reduce((sum, { text }) => sum + text.length + SEPARATOR.length, 0);
  return values.every(({ field, landmarks }) => field !== 'text' && !landmarks?.length) &&
    (length <= MOST_ON_ONE_LINE || values[0].field === 'title');
}
