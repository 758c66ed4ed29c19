/** What is written inside `da(…)`: dates, `aft`, `bef` and `to`. */
import type { Dates, Query, Range } from '../../query/model';
import { parseDays } from '../../text/dates';
import type { DayRange } from '../../text/document';
import type { Line } from '../line';
import { shown } from '../problems';

export const FIRST_DAY = 10101;
export const LAST_DAY = 99991231;
/** As in `March 3, 2005`. */
const MOST_WORDS_IN_A_DATE = 3;
const AFTER = /^aft(?:er)?$/i;
const BEFORE = /^bef(?:ore)?$/i;
const TO = /^(?:to|[-–])$/i;

interface Word {
  text: string;
  range: Range;
}

/** `text` starts at `start` in the file, and `range` is all that was written. Several periods are alternatives. */
export function readPeriods(text: string, start: number, range: Range, field: string, line: Line, daysOf = parseDays): Query {
  const words = [...text.matchAll(/[^\s,]+/g)].map(
    ({ 0: word, index }): Word => ({ text: word, range: { start: start + index, end: start + index + word.length } }),
  );
  const days: DayRange[] = [];
  let at = 0;

  function readDate(): DayRange | undefined {
    for (let count = Math.min(MOST_WORDS_IN_A_DATE, words.length - at); count > 0; count--) {
      const written = words.slice(at, at + count).map((word) => word.text);
      const date = written.some((word) => TO.test(word)) ? undefined : daysOf(written.join(' '));
      if (!date) continue;
      at += count;
      return date;
    }
    if (at < words.length) {
      line.error(
        'bad-date',
        words[at].range,
        `${shown(words[at].text)} is not a date. Write \`2018\`, \`2018-03\`, \`2018-03-01\` or \`3/1/2018\` (month first), after \`aft\` or \`bef\` if you like.`,
      );
    } else {
      line.error('bad-date', words.at(-1)?.range ?? range, `${shown(words.at(-1)?.text ?? '""')} needs a date, such as \`2018\`.`);
    }
    return undefined;
  }

  function readPeriod(): DayRange | undefined {
    const keyword = words[at]?.text ?? '';
    if (AFTER.test(keyword) || BEFORE.test(keyword)) at++;
    const date = readDate();
    if (date && AFTER.test(keyword)) return { from: shifted(date.to, 1), to: LAST_DAY };
    if (date && BEFORE.test(keyword)) return { from: FIRST_DAY, to: shifted(date.from, -1) };
    if (!date || !TO.test(words[at]?.text ?? '')) return date;
    at++;
    const last = readDate();
    return last && { from: date.from, to: last.to };
  }

  do {
    const first = at;
    const period = readPeriod();
    if (!period) return { kind: 'invalid', range };
    if (period.from > period.to) {
      return line.error(
        'bad-date', { start: words[first].range.start, end: words[at - 1].range.end }, 'This period ends before it starts.',
      );
    }
    days.push(period);
  } while (at < words.length);
  return { kind: 'dates', range, field, days, files: line.settings.files };
}

/** Joins the periods under OR, `&` and brackets, so that one date must meet them all. Anything else stays a tree. */
export function foldPeriods(node: Query, line: Line): Query {
  if (node.kind === 'dates') return { ...node, days: union(node.days) };
  if (node.kind === 'except') {
    return { ...node, kept: foldPeriods(node.kept, line), removed: node.removed.map((part) => foldPeriods(part, line)) };
  }
  if (node.kind === 'brackets' || node.kind === 'not') {
    const operand = foldPeriods(node.operand, line);
    return node.kind === 'brackets' && operand.kind === 'dates' ? { ...operand, range: node.range } : { ...node, operand };
  }
  if (node.kind !== 'or' && node.kind !== 'and') return node;
  const operands = node.operands.map((operand) => foldPeriods(operand, line));
  const periods = operands.filter((operand) => operand.kind === 'dates');
  if (periods.length === 0) return { ...node, operands };
  const days = node.kind === 'or' ? union(periods.flatMap((period) => period.days)) : intersection(periods);
  if (days.length === 0) return line.error('bad-date', node.range, 'No date is in all of these periods. For either period, write OR.');
  const joined: Dates = { ...periods[0], range: node.range, days };
  return periods.length === operands.length
    ? joined
    : { ...node, operands: [joined, ...operands.filter((operand) => operand.kind !== 'dates')] };
}

export function isEveryDay({ days }: Dates): boolean {
  return days[0].from === FIRST_DAY && days[0].to === LAST_DAY;
}

/** Ascending and disjoint. */
function union(days: DayRange[]): DayRange[] {
  const merged: DayRange[] = [];
  for (const { from, to } of days.toSorted((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else merged.push({ from, to });
  }
  return merged;
}

/** Each operand's days are disjoint, so a day is in all of them where that many ranges are open. */
function intersection(periods: Dates[]): DayRange[] {
  const edges = periods.flatMap(({ days }) => days.flatMap(({ from, to }) => [{ day: from, change: 1 }, { day: to, change: -1 }]));
  edges.sort((a, b) => a.day - b.day || b.change - a.change);
  const shared: DayRange[] = [];
  let open = 0;
  edges.forEach(({ day, change }, i) => {
    open += change;
    if (open === periods.length) shared.push({ from: day, to: edges[i + 1].day });
  });
  return shared;
}

export function shifted(day: number, by: number): number {
  const date = new Date(0);
  date.setUTCFullYear(Math.floor(day / 10000), (Math.floor(day / 100) % 100) - 1, (day % 100) + by);
  return date.getUTCFullYear() * 10000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}
