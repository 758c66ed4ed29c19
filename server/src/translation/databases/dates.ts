/** One period, as each database writes it. */
import type { DialectTable } from '../../syntax/databases/table';
import { FIRST_DAY, LAST_DAY, shifted } from '../../syntax/terms/periods';
import type { DayRange } from '../../text/document';
import { type TaggedDates, yearOf } from '../fit/dates';
import { joined, type Piece, plain, surrounded } from '../pieces';
import { connectorOf } from '../target';

/** What stands for an open end where both must be written. */
const [EARLIEST, LATEST] = [10000101, 30001231];
/** Ovid lists each decade, so its open ends are nearer. */
const OVID_DAYS: DayRange = { from: 17000101, to: 20991231 };

function written(day: number, form: string): string {
  const [, year, month, date] = /(....)(..)(..)/.exec(String(day).padStart(8, '0'))!;
  return form.replace('Y', year).replace('M', month).replace('D', date);
}

export function printDates({ days: [period], code, byYear }: TaggedDates, table: DialectTable): Piece {
  const isWholeYears = period.from % 10000 === 101 && period.to % 10000 === 1231;
  const between = (form: string, separator: string): string =>
    [
      ...new Set([Math.max(period.from, EARLIEST), Math.min(period.to, LATEST)].map((day) => written(day, byYear ? 'Y' : form))),
    ].join(separator);
  /** The bounds that are not open; a period with neither still asks for a date. */
  const bounds = (after: (day: number) => string, before: (day: number) => string): string[] => [
    ...(period.from > FIRST_DAY || period.to === LAST_DAY ? [after(Math.max(period.from, EARLIEST))] : []),
    ...(period.to < LAST_DAY ? [before(period.to)] : []),
  ];
  // Joined, even alone, so that it gets brackets: a number at the end of a line could be taken for a count of hits.
  const both = (parts: string[]): Piece => ({ ...joined(connectorOf(table, 'and')!, parts.map(plain)), joint: 'date' });
  const outside = (after: string, before: string, form: string): Piece =>
    both(bounds((day) => after + written(shifted(day, -1), form), (day) => before + written(shifted(day, 1), form)));
  switch (table.name) {
    case 'pubmed': return plain(`${between(isWholeYears ? 'Y' : 'Y/M/D', ':')}[${code}]`);
    case 'ovid': return surrounded('', joined('or', beginningsOf(period, byYear).map(plain)), `.${code}.`);
    case 'embase': return plain(`[${between('Y', '-')}]/${code}`);
    case 'ebsco': return both([`${code} ${between('YMD', '-')}`]);
    case 'wos': return plain(`${code}=(${between('Y-M-D', byYear ? '-' : '/')})`);
    case 'scopus':
      return yearOf(period.from) === yearOf(period.to)
        ? both([`${code} = ${yearOf(period.from)}`])
        : outside(`${code} > `, `${code} < `, 'Y');
    case 'westlaw': return plain(`${code}(${outside('aft ', 'bef ', isWholeYears ? 'Y' : 'M/D/Y').text})`);
    case 'lexis': return outside(`${code} aft `, `${code} bef `, 'M/D/Y');
    case 'uspto':
      return plain(
        `@${code}${bounds((day) => `>=${written(day, byYear ? 'Y' : 'YMD')}`, (day) => `<=${written(day, byYear ? 'Y' : 'YMD')}`).join('')}`,
      );
    case 'espacenet': return both(bounds((day) => `${code}>=${written(day, 'YMD')}`, (day) => `${code}<=${written(day, 'YMD')}`));
    default: {
      const [from, to] = isoBounds(period, table.name === 'solr');
      return plain(`${code}:[${from ?? '*'} TO ${to ?? '*'}]`);
    }
  }
}

export function isoBounds({ from, to }: DayRange, hasTimes: boolean): [string | undefined, string | undefined] {
  return [
    from > FIRST_DAY ? written(from, 'Y-M-D') + (hasTimes ? 'T00:00:00Z' : '') : undefined,
    to < LAST_DAY ? written(to, 'Y-M-D') + (hasTimes ? 'T23:59:59.999Z' : '') : undefined,
  ];
}

/** What follows `limit 3 to` in Ovid. */
export function printDateLimit({ days: [{ from, to }], code, byYear }: TaggedDates): string {
  if (!byYear) return `${code}=${Math.max(from, OVID_DAYS.from)}-${Math.min(to, OVID_DAYS.to)}`;
  return `${code}="${yearOf(Math.max(from, OVID_DAYS.from))} - ${to === LAST_DAY ? 'Current' : yearOf(to)}"`;
}

/** Outside a limit, Ovid searches a date as a word, so a period is the fewest beginnings that make it up: `199*`, `"2000"`. */
function beginningsOf(period: DayRange, byYear: boolean): string[] {
  const [from, to] = [Math.min(Math.max(period.from, OVID_DAYS.from), period.to), Math.max(Math.min(period.to, OVID_DAYS.to), period.from)];
  const length = byYear ? 4 : 8;
  const visit = (start: string): string[] => {
    const [month, day] = [start.slice(4, 6), start.slice(6)];
    if (month.padEnd(2, '0') > '12' || month === '00' || day.padEnd(2, '0') > '31' || day === '00') return [];
    const clamped = (digits: string, last: boolean): number => {
      const [ownMonth, ownDay] = [digits.slice(4, 6), digits.slice(6)].map(Number);
      return Number(digits.slice(0, 4)) * 10000 +
        (last ? Math.min(ownMonth, 12) * 100 + Math.min(ownDay, 31) : Math.max(ownMonth, 1) * 100 + Math.max(ownDay, 1));
    };
    const [low, high] = [clamped(start.padEnd(8, '0'), false), clamped(start.padEnd(8, '9'), true)];
    if (high < from || low > to) return [];
    if (start.length === length) return [`"${start}"`];
    const isLastDay = high > to && start.length >= 6 && Math.floor(shifted(to, 1) / 100) !== Math.floor(to / 100) &&
      Math.floor(high / 100) === Math.floor(to / 100);
    return start.length >= 2 && low >= from && (high <= to || isLastDay)
      ? [`${start}*`]
      : [...'0123456789'].flatMap((digit) => visit(start + digit));
  };
  return visit('');
}
