import type { Extent } from '../document';

/** "At *13" cites a page of another text. */
const STAR_PAGE = /(?<=^|\s)(?<!\bat\s)(?:\[\*{1,2}(\d{1,5})\]|(?:\d{1,5}(?=\*))?\*{1,2}(\d{1,5}))(?=\s|$)/g;

/** A law report's page numbers inside the text, as in "summary *622 judgment". They are known by counting up. */
export function findStarPages(text: string): Extent[] {
  if (!text.includes('*')) return [];
  const marks = Array.from(text.matchAll(STAR_PAGE), (mark) => ({
    page: Number(mark[1] ?? mark[2]), start: mark.index, end: mark.index + mark[0].length,
  }));
  const pages = new Set(marks.map(({ page }) => page));
  return marks.filter(({ page }) => pages.has(page - 1) || pages.has(page + 1)).map(({ start, end }) => [start, end]);
}
