import { breaksWord, endsMidSentence, endsWithStop, runsOnInCapitals, startsInLowerCase, startsListItem, widthOf } from './line-shape';
import type { Line } from './lines';
import { runsOn, type Wrapping } from './wrapping';

/** Converted pages wander by a column or so. */
const LEAST_INDENT = 2;
const LEAST_WRAPPED_WIDTH = 40;

/** Each line is a paragraph, but for the odd one that was broken in mid-sentence. */
export function unwrappedParagraphStarts(lines: Line[]): Line[] {
  return lines.filter((line, index) => {
    const above = lines[index - 1];
    if (!above) return true;
    if (alwaysGoesOn(above, line)) return false;
    const isBroken = (endsMidSentence(above) && startsInLowerCase(line) && above.text.length >= LEAST_WRAPPED_WIDTH) ||
      runsOnInCapitals(above, line);
    return !(line.startsPage ? runsOn(above, line) : isBroken && line.gap === 0);
  });
}

export function wrappedParagraphStarts(lines: Line[], wrapping: Wrapping): Line[] {
  const starts: Line[] = [];
  lines.forEach((line, index) => {
    const above = lines[index - 1];
    const earlier = above === starts.at(-1) ? undefined : lines[index - 2];
    if (!above || startsParagraph({ earlier, above, line, below: lines[index + 1] }, wrapping)) starts.push(line);
  });
  return starts;
}

interface Neighbours {
  /** The line before `above`, if it is in the same paragraph. */
  earlier: Line | undefined;
  above: Line;
  line: Line;
  below: Line | undefined;
}

function startsParagraph(neighbours: Neighbours, wrapping: Wrapping): boolean {
  const { earlier, above, line, below } = neighbours;
  if (alwaysGoesOn(above, line)) return false;
  const stopped = endsWithStop(above);
  const short = stopsShort(neighbours, wrapping);
  const spaced = !line.startsPage && line.gap > spacingOf(neighbours, wrapping);
  const shift = line.indent - above.indent;

  if (startsInLowerCase(line)) return spaced && (short || (stopped && wrapping.spacing === 0));
  if (!stopped && !short) {
    // A numbered clause that merely falls at the start of a line is no list item.
    const followsItem = (!earlier && startsListItem(above)) ||
      (Math.abs(shift) >= LEAST_INDENT && earlier && /;(?: +and| +or)?$/.test(above.text));
    if (startsListItem(line) && followsItem) return true;
    return spaced && !(endsMidSentence(above) && (wrapping.spacing > 0 || line.gap > 1));
  }
  if (spaced) return true;
  if (!stopped) return line.gap > 0 || startsListItem(line) || !endsMidSentence(above);
  if (short) return true;

  // A full line that ends a sentence: only an indent or a list tells a new paragraph from a new sentence.
  const isHeading = startsListItem(line) && !endsWithStop(line) && widthOf(line) < 0.65 * (line.fullWidth ?? wrapping.width);
  if (isHeading) return true;
  const hangs = !earlier && startsListItem(above);
  if (startsListItem(line) && (hangs || shift <= -LEAST_INDENT) && (earlier || shift > -LEAST_INDENT)) return true;
  const standsOut = below !== undefined && !below.startsPage && line.indent - below.indent >= LEAST_INDENT;
  if (line.startsPage) return standsOut;
  if (shift >= LEAST_INDENT) return !hangs || standsOut;
  if (shift <= -LEAST_INDENT) return earlier !== undefined || standsOut;
  return !earlier && standsOut && endsMidSentence(line);
}

function alwaysGoesOn(above: Line, line: Line): boolean {
  return breaksWord(above, line) || joinsParties(above, line) || isRewrapped(above, line);
}

/** Each reply wraps what it quotes again, so the length of a quoted line says nothing. */
function isRewrapped(above: Line, line: Line): boolean {
  if (!(above.isQuoted || line.isQuoted) || line.gap > 0 || endsWithStop(above) || startsListItem(line)) return false;
  return (above.isQuoted && line.isQuoted) || startsInLowerCase(line);
}

/** The "v." on a line of its own in a caption. */
function joinsParties(above: Line, line: Line): boolean {
  return above.text === 'v.' || line.text === 'v.';
}

/** A quotation is single-spaced inside a double-spaced body, so a paragraph's own spacing counts first. */
function spacingOf({ earlier, above, line }: Neighbours, { spacing }: Wrapping): number {
  if (!earlier || above.startsPage) return spacing;
  return above.gap === 0 && (endsWithStop(above) || above.indent !== line.indent) ? 0 : Math.max(spacing, Math.min(above.gap, 1));
}

/** Whether the line above left ample room for the first word of this one. */
function stopsShort({ earlier, above, line }: Neighbours, wrapping: Wrapping): boolean {
  const width = above.fullWidth ?? wrapping.width;
  const firstWord = line.text.search(/\s|$/);
  const reach = widthOf(above) + 1 + firstWord;
  // An indented block has its own width.
  if (earlier) return reach < 0.75 * Math.min(width, widthOf(earlier));
  const isBlock = above.indent === line.indent && line.gap === 0 && above.indent > 0;
  return reach < (isBlock ? 0.5 : 0.65) * width;
}
