import { BODY_KEYS } from '../../query/field-synonyms';
import { knownField } from '../../query/fields';
import type { DocumentDate, FieldValue } from '../../text/document';
import { fieldFor } from './field-names';
import { type DayOrder, readDates, type WrittenDate } from './record-dates';
import { valuesIn } from './values';

/** The keys and indexes that lead to a value inside a record. */
export type KeyPath = (string | number)[];

export interface Options {
  /** Filled with the path of each value. */
  origins?: KeyPath[];
  /** The field that the user has chosen for a key. */
  chosenField?: (key: string) => string | undefined;
}

/** A record's keys and values as fields. Every format that has named values goes through this. */
export class MappedRecord {
  readonly values: FieldValue[] = [];
  readonly writtenDates: WrittenDate[] = [];
  /** Given by a reader that has seen the file's other dates. Without it, only slashes are read, month first. */
  dayOrder: DayOrder | undefined;
  private readonly path: KeyPath = [];
  private dating: ReturnType<typeof readDates> | undefined;
  private hasBody = false;

  constructor(
    record: object = {},
    private readonly options: Options = {},
  ) {
    this.addObject(record, undefined);
  }

  get dates(): DocumentDate[] {
    return (this.dating ??= readDates(this)).dates;
  }

  /** Values that are kept as words, but could not be read as their field asks. */
  get problems(): string[] {
    return (this.dating ??= readDates(this)).problems;
  }

  first(field: string): string | undefined {
    return this.values.find((value) => value.field === field)?.text;
  }

  /** `name` is the key, column or tag that the text stands under. */
  addText(field: string, text: string, name = field): void {
    if (text.trim() === '') return;
    if (field === 'text' && BODY_KEYS.includes(name)) {
      if (this.hasBody) return;
      this.hasBody = true;
    }
    if (knownField(field)?.holds === 'dates') this.writtenDates.push({ field, text, name });
    this.dating = undefined;
    for (const value of valuesIn(field, text, name)) {
      this.values.push(value);
      this.options.origins?.push([...this.path]);
    }
  }

  private addObject(object: object, parent: string | undefined): void {
    const { hasBody } = this;
    // Each opinion of a case has a body of its own.
    this.hasBody = false;
    for (const key of Object.keys(object)) {
      const value: unknown = object[key as keyof object];
      // Citation managers write a date as {"date-parts": [[2019, 3, 4]]}.
      if (key === 'date-parts' && parent && Array.isArray(value)) this.add(parent, key, [value[0]].flat().join('-'));
      else this.add(this.options.chosenField?.(key) ?? fieldFor(key, parent), key, value);
    }
    this.hasBody = hasBody;
  }

  private add(field: string, step: string | number, value: unknown): void {
    if (value === null || value === undefined) return;
    this.path.push(step);
    if (Array.isArray(value)) value.forEach((item, index) => this.add(field, index, item));
    else if (typeof value === 'object') this.addObject(value, field);
    else this.addText(field, String(value), String(typeof step === 'string' ? step : this.path[0]));
    this.path.pop();
  }
}

/** A title for display, on one line. */
export function oneLine(title: string): string {
  return title.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}
