import type { Extent } from '../document';
import { addToGroup } from '../groups';
import { extentOf, type Line, splitPages, without } from './lines';

const MARKED_PAGE_NUMBER =
  /^(?:[-–—] ?(?:\d{1,4}|[ivx]{1,6}) ?[-–—](?:\s+\d{1,4})?|\[?page \d{1,4}(?: of \d{1,4})?\]?|\[\d{1,4} [a-z][\w. ]{1,16} \d{1,5}\]|\*\d{1,5})$/i;
const BARE_NUMBER = /^\d{1,4}$/;
const CENTRED = 20;
const LEAST_PAGE_LINES = 8;
const LONGEST_HEAD = 200;
const MOST_HEAD_LINES = 3;

/** Takes out page numbers and running heads and feet, adds them to `asides`, and marks where pages start. */
export function removePageFurniture(lines: Line[], asides: Extent[]): Line[] {
  const remove = (from: Line[], furniture: Set<Line>, endsPage: boolean): Line[] => {
    for (const line of furniture) asides.push(extentOf(line));
    return without(from, (line) => furniture.has(line), (_, next) => (next.startsPage ||= endsPage));
  };
  let kept = remove(lines, findPageNumbers(lines), true);
  for (let depth = 0; depth < MOST_HEAD_LINES; depth++) {
    const heads = findRunningHeads(splitPages(kept));
    if (heads.size === 0) break;
    kept = remove(kept, heads, false);
  }
  return kept;
}

/** Whether a line reads like a page number, wherever it stands. */
export function isPageNumber(text: string): boolean {
  return BARE_NUMBER.test(text) || MARKED_PAGE_NUMBER.test(text) || /^[ivx]{1,6}$/.test(text);
}

function findPageNumbers(lines: Line[]): Set<Line> {
  const found = new Set<Line>();
  const lastSeen = new Map<number, number>();
  const isNumber = (line?: Line): boolean => line !== undefined && BARE_NUMBER.test(line.text);
  lines.forEach((line, index) => {
    if (line.hasMarginNumber) return;
    if (MARKED_PAGE_NUMBER.test(line.text)) found.add(line);
    if (!isNumber(line)) return;
    const next: Line | undefined = lines[index + 1];
    if (next?.startsPage || (line.startsPage && (next?.gap || line.indent >= CENTRED))) found.add(line);
    if (line.gap === 0 || next?.gap === 0 || isNumber(lines[index - 1]) || isNumber(next)) return;

    // Without a form feed, a number alone between blank lines must be centred, or a page away from the one before it.
    const number = Number(line.text);
    const before = lastSeen.get(number - 1);
    if (line.indent >= CENTRED && number < 1000) found.add(line);
    if (before !== undefined && index - before >= LEAST_PAGE_LINES) found.add(lines[before]).add(line);
    lastSeen.set(number, index);
  });
  return found;
}

/** First or last lines that come again, but for their numbers, on a good share of the pages. */
function findRunningHeads(pages: Line[][]): Set<Line> {
  const byWording = new Map<string, Line[]>();
  for (const page of pages) {
    for (const line of new Set([page[0], page.at(-1)!])) {
      if (line.text.length > LONGEST_HEAD || line.hasMarginNumber || page.length === 1 || !/\p{Lu}/u.test(line.text)) continue;
      const wording = `${line === page[0]} ${line.text.replace(/[\d\s]+/g, '')}`;
      addToGroup(byWording, wording, line);
    }
  }
  // Odd and even pages may each have their own.
  return new Set([...byWording.values()].filter(({ length }) => length >= Math.max(3, pages.length / 3)).flat());
}
