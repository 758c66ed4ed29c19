import type { Extent, Layout } from '../document';
import { separateFootnotes } from './footnotes';
import { extentOf, type Line, splitLines } from './lines';
import { removeMarginNumbers } from './margin-numbers';
import { removeOverprints } from './overprints';
import { removePageFurniture } from './page-furniture';
import { unwrappedParagraphStarts, wrappedParagraphStarts } from './paragraphs';
import { findSeparatedParagraphs } from './separated-paragraphs';
import { findStarPages } from './star-pages';
import { movePastMarks } from './starts';
import { measureWrapping, type Wrapping } from './wrapping';

type Sequels = Required<Layout>['sequels'];

/** The paragraphs of plain text as a reader sees them, and what is printed outside their flow. */
export function findLayout(text: string): Layout {
  const starPages = findStarPages(text);
  const separated = findSeparatedParagraphs(text);
  if (separated) return { paragraphStarts: separated, asides: starPages };

  const asides = [...starPages];
  const lines = removePageFurniture(removeMarginNumbers(removeOverprints(splitLines(text), asides), asides), asides);
  const wrapping = measureWrapping(lines);
  const sequels: Sequels = [];
  const firstLines = wrapping ? layOutWrapped(lines, wrapping, asides, sequels) : unwrappedParagraphStarts(lines);
  const starts = firstLines.map((line) => line.start).sort((a, b) => a - b);
  return { paragraphStarts: movePastMarks(starts, starPages), asides: outermost(asides), ...(sequels.length > 0 && { sequels }) };
}

/** In order, and without those that lie inside another. */
export function outermost(extents: Extent[]): Extent[] {
  const kept: Extent[] = [];
  for (const extent of extents.sort((a, b) => a[0] - b[0] || b[1] - a[1])) if (extent[0] >= (kept.at(-1)?.[1] ?? 0)) kept.push(extent);
  return kept;
}

/** Footnotes are set aside only where a paragraph goes on after them, or they go on themselves. */
function layOutWrapped(lines: Line[], wrapping: Wrapping, asides: Extent[], sequels: Sequels): Line[] {
  const { body, footnotes } = separateFootnotes(lines, wrapping);
  const firstLines = new Set(wrappedParagraphStarts(body, wrapping));
  footnotes.forEach(({ notes, resumed, isSequel }, index) => {
    for (const line of wrappedParagraphStarts(notes, { ...wrapping, spacing: 0 }).slice(isSequel ? 1 : 0)) firstLines.add(line);
    if (isSequel) sequels.push([notes[0].start, footnotes[index - 1].notes[0].start]);
    if (isSequel || footnotes[index + 1]?.isSequel || (resumed && !firstLines.has(resumed))) asides.push(extentOf(notes[0], notes.at(-1)));
  });
  return [...firstLines];
}
