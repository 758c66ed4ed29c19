/** The days that a record's dates stand for. Exports and spreadsheets write more forms than a query may. */
import { parseDays } from '../../text/dates';
import type { DayRange, DocumentDate } from '../../text/document';

export interface WrittenDate {
  field: string;
  text: string;
  /** Its key, column or tag. */
  name: string;
}

/** With "unproven", a date that shows no order is month first if it has slashes, and else day first. */
export type DayOrder = 'day first' | 'month first' | 'unproven';

interface DatedRecord {
  writtenDates: WrittenDate[];
  dayOrder: DayOrder | undefined;
  first(field: string): string | undefined;
}

const NUMERIC = /^\s*(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?:,?\s.*)?$/;
const SHORT_YEAR = /^(\s*(?:\d\d?([-/.])\d\d?\2|\d\d?[- ][a-z]{3,9}[- ]))(\d\d)(?=\s|$)/i;
const YEAR = /(?<!\d)(?:1[5-9]|20)\d\d(?!\d)/;
/** The usual forms, which need none of the repairs. */
const YEAR_FIRST = /^\d{4}(?:-\d\d){0,2}$/;
const SEVERAL_DAYS = /^\s*\d{4}-\d\d-\d\d(?:[\s;,|]+\d{4}-\d\d-\d\d)+\s*$/;
const NO_DATE = /^\W*(?:(?:n\W?[ad]|nan|null|none|unknown|undated|no date|in press|forthcoming|0+)\W*)?$/i;
/** Spreadsheets count days from the end of 1899. */
const SERIAL_DAY = /^[1-6]\d{4}(?:\.\d+)?$/;

export function readDates(record: DatedRecord): { dates: DocumentDate[]; problems: string[] } {
  const dates: DocumentDate[] = [];
  const unread: WrittenDate[] = [];
  for (const written of record.writtenDates.flatMap(eachDate)) {
    const days = daysOf(written.text, record.dayOrder);
    if (days) addDate(dates, { field: written.field, from: days.from, to: days.to });
    else if (!NO_DATE.test(written.text)) unread.push(written);
  }
  const year = dates.find(({ field, from, to }) => field === 'date' && to - from === 1231 - 101);
  if (year) {
    // Many exports give the month and day apart from the year.
    const rests = [
      ...unread.filter(({ field }) => field === 'date').map(({ text }) => text),
      `${record.first('month') ?? ''} ${record.first('day') ?? ''}`,
    ];
    const days = rests.map((rest) => withinYear(Math.floor(year.from / 10000), rest.trim())).find(Boolean);
    if (days) addDate(dates, { field: 'date', ...days });
  }
  const dated = new Set(unread.length > 0 ? dates.map(({ field }) => field) : []);
  const missed = unread.filter(({ field }) => !dated.has(field));
  return { dates, problems: missed.map(
    ({ text, name }) =>
      `${JSON.stringify(text.slice(0, 40))} in "${name}" cannot be read as a date (write 2019-03-04), so date searches miss it; the rest is indexed`,
  ) };
}

/** A patent family's export has a date for each of its publications in one cell. */
function eachDate(written: WrittenDate): WrittenDate[] {
  return SEVERAL_DAYS.test(written.text) ? written.text.match(/[\d-]+/g)!.map((text) => ({ ...written, text })) : [written];
}

/** The order that a date such as 19/05/2020 proves; "unproven" for 03/04/2019; undefined where order is no question. */
export function orderShownBy(text: string): DayOrder | undefined {
  const [, first, , second] = NUMERIC.exec(text)?.map(Number) ?? [];
  if (first === second || Math.min(first, second) > 12) return undefined;
  return first > 12 ? 'day first' : second > 12 ? 'month first' : 'unproven';
}

export function hasShortYear(text: string): boolean {
  return SHORT_YEAR.test(text);
}

function daysOf(written: string, order: DayOrder | undefined): DayRange | undefined {
  if (order === undefined || YEAR_FIRST.test(written)) return parseDays(written);
  const text = written.trim().replace(SHORT_YEAR, (_, start: string, __, year: string) => start + latestYearEndingIn(Number(year)));
  const [, first, separator, second, year] = NUMERIC.exec(text) ?? [];
  if (year) {
    const known = [orderShownBy(text), order].find((shown) => shown && shown !== 'unproven');
    return parseDays((known ? known === 'day first' : separator !== '/') ? `${year}-${second}-${first}` : `${year}-${first}-${second}`);
  }
  if (SERIAL_DAY.test(text)) return parseDays(new Date(Date.UTC(1899, 11, 30 + Math.floor(Number(text)))).toISOString());
  // A year may have been saved as a number (2,019.00), or stand in a note such as "c2019" or "2019 (in press)".
  return parseDays(text.replace(/^([12])[.,\s]?(\d{3})(?:[.,]0+)?$/, '$1$2')) ??
    (/^\D*\d{4}\D*$/.test(text) ? parseDays(YEAR.exec(text)?.[0] ?? '') : undefined);
}

function latestYearEndingIn(digits: number): number {
  const nextYear = new Date().getFullYear() + 1;
  return nextYear - ((nextYear - digits) % 100);
}

function withinYear(year: number, rest: string): DayRange | undefined {
  if (rest === '' || YEAR.test(rest)) return undefined;
  return parseDays(/^\d\d?(?: \d\d?)?$/.test(rest) ? `${year}-${rest.replace(' ', '-')}` : `${year} ${rest}`) ??
    parseDays(`${rest} ${year}`);
}

/** A year beside a full date adds nothing, and would match every other day of that year. */
function addDate(dates: DocumentDate[], date: DocumentDate): void {
  const previous = dates.findLastIndex((other) => other.field === date.field);
  if (previous >= 0 && covers(dates[previous], date)) dates[previous] = date;
  else if (previous < 0 || !covers(date, dates[previous])) dates.push(date);
}

function covers(wide: DocumentDate, narrow: DocumentDate): boolean {
  return wide.from <= narrow.from && narrow.to <= wide.to;
}
