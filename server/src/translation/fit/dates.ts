/** Dates, to the day or the year, as the target has them. */
import { knownField } from '../../query/fields';
import type { Dates, Query } from '../../query/model';
import type { DialectTable, FieldTag } from '../../syntax/databases/table';
import type { DayRange } from '../../text/document';
import { writableTags } from '../target';
import type { Fitting } from './fitting';
import { NOTHING, or } from './nodes';

/** One period, under the tag that says it. */
export type TaggedDates = Dates & { code: string; byYear: boolean };

export const yearOf = (day: number): number => Math.floor(day / 10000);

const isWholeYears = ({ from, to }: DayRange): boolean => from % 10000 === 101 && to % 10000 === 1231;
const takesYears = ({ description }: FieldTag): boolean => /\byear\b/i.test(description);

function tagsFor(field: string, table: DialectTable): FieldTag[] {
  // Ovid's date of publication is text, such as "2010 Jan", in which no period can be searched.
  const isText = (tag: FieldTag): boolean => table.headings?.style === 'ovid' && field === 'date' && !takesYears(tag);
  return writableTags(table, 'dates').filter((tag) => tag.fields[0] === field && !isText(tag));
}

export function fitDates(dates: Dates, at: Fitting): Query {
  const { table } = at.target;
  const { field } = dates;
  const tags = tagsFor(field, table);
  const isOpen = at.can('nesting') || at.can('ranges');
  if (tags.length === 0 && !isOpen) {
    return at.drop(
      `cannot search by ${knownField(field)?.plainName ?? (field === 'date' ? field : `${field} date`)} in a query`,
      at.show(dates),
    );
  }
  return or(dates.days.map((period) => {
    const tag = tags.find((each) => takesYears(each) === isWholeYears(period)) ?? tags[0];
    const byYear = tag !== undefined && takesYears(tag);
    const days = byYear && !isWholeYears(period) ? inYears(period, dates, at) : period;
    const fitted: TaggedDates = { ...dates, days: [days], files: undefined, code: tag?.codes[0] ?? field, byYear };
    return days.from > days.to ? NOTHING : fitted;
  }));
}

function inYears({ from, to }: DayRange, dates: Dates, at: Fitting): DayRange {
  at.broader('searches this date only by year', `${at.show(dates)} is ${at.widens ? 'widened' : 'cut'} to whole years`);
  const [first, last] = at.widens ? [0, 0] : [from % 10000 === 101 ? 0 : 1, to % 10000 === 1231 ? 0 : -1];
  return { from: (yearOf(from) + first) * 10000 + 101, to: (yearOf(to) + last) * 10000 + 1231 };
}
