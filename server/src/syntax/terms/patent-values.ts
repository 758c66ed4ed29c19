/** Patent numbers and inventors' names, as searchers write them. */
import type { Query } from '../../query/model';
import { clusterOf } from '../cluster';
import type { Line } from '../line';
import { rewrite, shown } from '../problems';

/** A phrase in quotes, or else a number with its country or kind set apart. */
const SPACED_NUMBER =
  /["“][^"“”]*["”]|(?<![\w-])(?:(?!OR)[A-Z]{2} +[A-Z]{0,2}\d[\d,/]{4,}(?: +[A-Z]\d?)?|[A-Z]{0,4}\d[\d,/]{4,} +[A-Z]\d?)(?![\w!*])/gi;

/** With a space as OR, `US` or `B2` would find every patent that has it. */
export function checkPatentNumbers({ range }: Query, line: Line): void {
  for (const { 0: written, index } of line.source(range).matchAll(SPACED_NUMBER)) {
    if (/^["“]/.test(written)) continue;
    const place = { start: range.start + index, end: range.start + index + written.length };
    const message = `A space means OR, so each part of ${shown(written)} would find patents by itself. Put the number in quotes.`;
    line.error('spaced-number', place, message, rewrite(place, `"${written}"`));
  }
}

/** Patents give the first name first, and offices list the family name first. Such a name is found in any order, around a middle name. */
export function inAnyOrder(names: Query, isTurned: (name: Query) => boolean): Query {
  if (names.kind === 'brackets') return { ...names, operand: inAnyOrder(names.operand, isTurned) };
  if (names.kind === 'or' || names.kind === 'and') return { ...names, operands: names.operands.map((name) => inAnyOrder(name, isTurned)) };
  return names.kind === 'term' && !names.anchor && isTurned(names) ? clusterOf(names, 'between', 1) : names;
}
