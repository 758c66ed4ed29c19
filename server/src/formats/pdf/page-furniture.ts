import { quantile } from '../../text/layout/wrapping';
import { isPageNumber } from '../../text/layout/page-furniture';
import { joinRow, rowsOf, type Run } from './runs';

/** A row near the top or the bottom of a page. */
interface EdgeRow {
  runs: Run[];
  /** Its height on the page and its size. */
  slot: string;
  wording: string;
  isNumbered: boolean;
  /** More space than is usual lies between it and the middle of the page. */
  isSetOff: boolean;
}

const MOST_ROWS = 4;
const BATES_NUMBER = /^[A-Z][A-Z_-]* ?0\d{3,}$/;

/** The runs of page numbers and of running heads and feet. */
export function findPageFurniture(pages: Run[][]): Set<Run> {
  const edges = pages.flatMap(edgesOf);
  const wordings = count(edges.flat().map(({ wording }) => wording));
  const isUsual = (times = 0): boolean => times >= Math.max(2, pages.length / 3);
  const isRepeated = (row: EdgeRow): boolean => row.isNumbered || wordings.get(row.wording)! > 1;
  const isOnManyPages = (row: EdgeRow): boolean => /\p{L}/u.test(row.wording) && isUsual(wordings.get(row.wording));
  const peel = (edge: EdgeRow[], isCandidate: (row: EdgeRow) => boolean): EdgeRow[] => {
    const end = edge.findIndex((row) => !isCandidate(row));
    const candidates = end < 0 ? edge : edge.slice(0, end);
    return candidates.slice(0, candidates.findLastIndex((row) => row.isSetOff || row.isNumbered || (end >= 0 && isOnManyPages(row))) + 1);
  };
  // The head of a short chapter is printed only once, but it is where the others are.
  const slots = count(edges.flatMap((edge) => peel(edge, isRepeated)).map(({ slot }) => slot));
  const rows = edges.flatMap((edge) => peel(edge, (row) => isRepeated(row) || isUsual(slots.get(row.slot))));
  return new Set(rows.flatMap(({ runs }) => runs));
}

/** The top rows and the bottom rows, each from the outside in. */
function edgesOf(runs: Run[]): EdgeRow[][] {
  const rows = rowsOf(runs);
  const distances = rows.slice(1).map((row, at) => row[0].y - rows[at][0].y);
  const leading = quantile(distances, 0.3);
  const edgeRow = (row: Run[], inner: Run[] | undefined, depth: number): EdgeRow => {
    const { text, y, size, marks } = joinRow(row);
    const distance = inner ? Math.abs(inner[0].y - y) : Infinity;
    const isSetOff = distance > Math.min(Math.max(1.35 * leading, 1.7 * size), 3 * size);
    const endsInNumber = depth === 0 && isSetOff && row.length > 1 &&
      (standsApart(row[0], row[1]) || standsApart(row.at(-1)!, row.at(-2)!));
    const isNumbered = endsInNumber || ((isPageNumber(text) || BATES_NUMBER.test(text)) && distance > 1.3 * size);
    // Short footnotes, such as "Ibid.", repeat without being running feet.
    const wording = marks[0]?.[0] === 0 ? `${row[0].order} ${text}` : `${Math.round(y / 6)} ${text.replace(/[\d\s]+/g, '')}`;
    return { runs: row, slot: `${Math.round(y)} ${Math.round(size)}`, wording, isNumbered, isSetOff };
  };
  const edge = (inwards: Run[][], half: number): EdgeRow[] =>
    inwards.slice(0, Math.min(MOST_ROWS, half)).map((row, at) => edgeRow(row, inwards[at + 1], at));
  return [edge(rows, Math.ceil(rows.length / 2)), edge(rows.toReversed(), Math.floor(rows.length / 2))];
}

function standsApart(number: Run, beside: Run): boolean {
  return isPageNumber(number.text) && Math.max(number.left - beside.right, beside.left - number.right) > 4 * number.size;
}

function count(keys: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
