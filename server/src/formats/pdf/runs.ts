/** Joins the library's scraps of text into runs, and runs into rows. */
import type { Extent } from '../../text/document';

export interface TextItem {
  str: string;
  dir: string;
  transform: number[];
  width: number;
  height: number;
}

/** Text on one baseline, in points. However the page is turned, `left` grows along the text and `y` down the lines. */
export interface Run {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  /** Its place in the order of drawing. */
  order: number;
  /** Raised numbers and signs in `text`, such as call a footnote. */
  marks: Extent[];
}

/** In ems, as the next two. */
const WORD_SPACE = 0.15;
/** A wider gap may be a gutter or a margin. */
const WIDEST_SPACE = 0.8;
const SAME_BASELINE = 0.55;
const MARK = /^,?(?:(?:\d{1,3}|[a-z]|[*∗†‡]{1,3})(?:[,–-] ?|$))+$/;
/** A unit, an element or a variable, whose raised number is part of it. */
const TAKES_A_POWER = /(?:^|[^\p{L}'’])(?:\p{L}|[cdkmnµμ]m|Ca|Mg|Fe|Zn|Cu|Mn)$/u;
const RIGHT_TO_LEFT = /^[^\p{L}]*[\p{Script=Hebrew}\p{Script=Arabic}]/u;

/** The runs of each direction of writing on a page, the one with the most text first. */
export function runsByDirection(items: TextItem[]): Run[][] {
  const directions = new Map<number, Run[]>();
  let afterSpace = false;
  items.forEach((item, order) => {
    const text = item.str.trim();
    if (text === '') return void (afterSpace ||= item.str !== '');
    const angle = angleOf(item);
    if (!directions.has(angle)) directions.set(angle, []);
    const runs = directions.get(angle)!;
    const [last, run] = [runs.at(-1), runOf(item, text, angle, order)];
    if (last && isDropCapital(last, run)) Object.assign(last, { y: run.y, size: run.size, right: run.left });
    if (last && continues(last, run)) append(last, run, afterSpace);
    else runs.push(run);
    afterSpace = false;
  });
  const lengthOf = (runs: Run[]): number => runs.reduce((sum, { text }) => sum + text.length, 0);
  return [...directions.values()].sort((a, b) => lengthOf(b) - lengthOf(a));
}

/** In twelfths of a half turn, so that the lines of a crooked scan stay together. */
function angleOf({ transform, dir }: TextItem): number {
  return (Math.round((Math.atan2(transform[1], transform[0]) * 12) / Math.PI) + (dir === 'ttb' ? 18 : 24)) % 24;
}

function runOf({ transform: [, , c, d, x, y], dir, width, height }: TextItem, text: string, angle: number, order: number): Run {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 12), Math.sin((angle * Math.PI) / 12)];
  const left = x * cos + y * sin;
  const size = (dir === 'ttb' ? width : Math.abs(d * cos - c * sin)) || 1;
  return { text, left, right: left + Math.abs(dir === 'ttb' ? height : width), y: x * sin - y * cos, size, order, marks: [] };
}

function isDropCapital(last: Run, run: Run): boolean {
  return last.text.length === 1 && last.size > 1.8 * run.size && last.y - run.y > 0.8 * run.size &&
    Math.abs(run.left - last.right) < run.size && /\p{Lu}/u.test(last.text);
}

function sharesBaseline(one: Run, other: Run): boolean {
  return Math.abs(one.y - other.y) < Math.min(SAME_BASELINE * Math.max(one.size, other.size), Math.min(one.size, other.size));
}

function continues(last: Run, run: Run): boolean {
  const gap = run.left - last.right;
  return sharesBaseline(last, run) && gap < WIDEST_SPACE * run.size && gap > -0.7 * run.size &&
    run.left > last.left + 0.1 * run.size && !RIGHT_TO_LEFT.test(run.text);
}

function isRaisedMark(run: Run, beside: Run): boolean {
  return run.size < 0.9 * beside.size && beside.y - run.y > 0.12 * beside.size && MARK.test(run.text);
}

function append(run: Run, next: Run, afterSpace: boolean): void {
  const gap = Math.max(next.left - run.right, run.left - next.right);
  const startsWithMark = isRaisedMark(run, next);
  if (startsWithMark) run.marks = [[0, run.text.length]];
  const isMark = isRaisedMark(next, run) && !TAKES_A_POWER.test(run.text.slice(-3));
  if (afterSpace || startsWithMark || gap > WORD_SPACE * Math.max(run.size, next.size)) run.text += ' ';
  const at = run.text.length;
  if (isMark) run.marks.push([at, at + next.text.length]);
  else for (const [start, end] of next.marks) run.marks.push([at + start, at + end]);
  // Small capitals and raised signs do not set the size of a line, and nor does a large bullet.
  if (next.size > run.size ? startsWithMark || /\p{L}/u.test(next.text) : at <= 2 && next.text.length > 3 && !/[\p{L}\d]/u.test(run.text)) {
    [run.size, run.y] = [next.size, next.y];
  }
  run.text += next.text;
  [run.left, run.right] = [Math.min(run.left, next.left), Math.max(run.right, next.right)];
}

/** The runs of each baseline, from the top. */
export function rowsOf(runs: Run[]): Run[][] {
  const rows: Run[][] = [];
  let largest: Run | undefined;
  for (const run of runs.toSorted((a, b) => a.y - b.y)) {
    if (largest && sharesBaseline(largest, run)) rows.at(-1)!.push(run);
    else rows.push([(largest = run)]);
    if (run.size > largest.size) largest = run;
  }
  for (const row of rows) row.sort((a, b) => a.left - b.left);
  return rows;
}

/** A row as one run, without the second printing that stands in for bold type. */
export function joinRow(row: Run[]): Run {
  if (row.length === 1) return row[0];
  const once = row.filter((run, at) => run.text !== row[at - 1]?.text || run.left - row[at - 1].left > 0.2 * run.size);
  if (once.filter(({ text }) => RIGHT_TO_LEFT.test(text)).length > once.length / 2) once.reverse();
  const joined = { ...once[0], marks: [...once[0].marks] };
  for (const run of once.slice(1)) append(joined, run, run.left < joined.right - run.size);
  return joined;
}
