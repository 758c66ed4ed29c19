import { quantile } from '../../text/layout/wrapping';
import { joinRow, rowsOf, type Run } from './runs';

/** In ems, as the next two. */
const LEAST_GUTTER = 0.6;
/** Anything narrower is a column of a table, which is read across. */
const LEAST_COLUMN_WIDTH = 9;
const LEAST_SIDEBAR_WIDTH = 4;
const LEAST_ROWS = 2;
/** Where lines are drawn right across the page, a few gaps may line up by chance. */
const LEAST_ROWS_DRAWN_ACROSS = 7;
const MOST_GUTTERS_TRIED = 8;
const MOST_DEPTH = 4;

/** The blocks of a page in the order of reading, each as its lines. A block is a column, or text that spans columns. */
export function blocksOf(runs: Run[], depth = 0): Run[][] {
  if (runs.length === 0) return [];
  const rows = rowsOf(runs);
  const splits = depth < MOST_DEPTH ? likelyColumnEdges(runs).map((edge) => splitAt(rows, edge)) : [];
  const [best] = splits.sort((a, b) => b.runsInColumns - a.runsInColumns);
  return best?.runsInColumns ? best.parts.flatMap((part) => blocksOf(part, depth + 1)) : [rows.map(joinRow)];
}

/** Where several runs start, well inside the text, from left to right. */
function likelyColumnEdges(runs: Run[]): number[] {
  const byLeft = runs.toSorted((a, b) => a.left - b.left);
  const groups: Run[][] = [];
  for (const run of byLeft) {
    if (run.left - byLeft[0].left < LEAST_SIDEBAR_WIDTH * run.size) continue;
    if (run.left - (groups.at(-1)?.[0].left ?? -Infinity) < 0.2 * run.size) groups.at(-1)!.push(run);
    else groups.push([run]);
  }
  const commonest = groups.filter(({ length }) => length >= LEAST_ROWS).sort((a, b) => b.length - a.length).slice(0, MOST_GUTTERS_TRIED);
  return commonest.map(([{ left }]) => left).sort((a, b) => a - b);
}

/** Rows that cross the gutter part the page into bands, and each band may have two columns. */
function splitAt(rows: Run[][], edge: number): { parts: Run[][]; runsInColumns: number } {
  const parts: Run[][] = [[]];
  let runsInColumns = 0;
  let band: Run[][] = [];
  const addAcross = (row: Run[]): void => row.forEach((run) => parts.at(-1)!.push(run));
  const endBand = (): void => {
    band.splice(0, rowsAboveColumns(band, edge)).forEach(addAcross);
    const runs = band.flat();
    const sides = [runs.filter(({ right }) => right < edge), runs.filter(({ right }) => right >= edge)];
    if (areColumns(sides, edge)) {
      parts.push(...sides, []);
      runsInColumns += runs.length;
    } else band.forEach(addAcross);
    band = [];
  };
  for (const row of rows) {
    if (row.some(({ left, right, size }) => left < edge - 0.5 * size && right > edge - LEAST_GUTTER * size)) {
      endBand();
      addAcross(row);
    } else band.push(row);
  }
  endBand();
  return { parts: parts.filter(({ length }) => length > 0), runsInColumns };
}

/** Rows that are only on the right, and are drawn before the left column, end the text above it. */
function rowsAboveColumns(band: Run[][], edge: number): number {
  const firstOnLeft = band.find(([{ right }]) => right < edge)?.[0].order ?? -1;
  return Math.max(0, band.findIndex(([{ right, order }]) => right < edge || order > firstOnLeft));
}

function areColumns([left, right]: Run[][], edge: number): boolean {
  if (left.length < LEAST_ROWS || right.length < LEAST_ROWS) return false;
  const drawn = [...left, ...right].sort((a, b) => a.order - b.order);
  const crossings = drawn.filter((run, at) => at > 0 && run.right < edge !== drawn[at - 1].right < edge).length;
  const sides = [left, right].map(rowsOf);
  const fewestRows = Math.min(sides[0].length, sides[1].length);
  const isDrawnAcross = crossings > fewestRows;
  if (fewestRows < (isDrawnAcross ? LEAST_ROWS_DRAWN_ACROSS : LEAST_ROWS)) return false;
  // A date or an address to the right, wholly above or below the rest, is no column.
  const overlaps = sides.every((side, at) => side[0][0].y <= sides[1 - at].at(-1)![0].y);
  const widths = sides.map((side) => quantile(side.map(inkedEms), 0.6));
  return overlaps && Math.max(...widths) >= LEAST_COLUMN_WIDTH &&
    Math.min(...widths) >= (isDrawnAcross ? LEAST_COLUMN_WIDTH : LEAST_SIDEBAR_WIDTH);
}

/** How much of a row is running text, which the short cells of a table are not. */
function inkedEms(row: Run[]): number {
  let [longest, start] = [0, row[0].left];
  row.forEach(({ left, right, size }, at) => {
    if (at > 0 && left - row[at - 1].right > 1.5 * size) start = left;
    longest = Math.max(longest, (right - start) / size);
  });
  return longest;
}
