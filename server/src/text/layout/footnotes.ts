import { endsWithStop, startsInLowerCase, widthOf } from './line-shape';
import { type Line, splitPages } from './lines';
import { runsOn, type Wrapping } from './wrapping';

export interface Footnotes {
  /** The lines at the foot of one page. */
  notes: Line[];
  /** The line of the body that comes after them. */
  resumed: Line | undefined;
  /** Whether they start in the middle of a sentence of the last page's notes. */
  isSequel: boolean;
}

const NOTE_NUMBER = /^(\d{1,3})(?:$|[./]?\s*["“'[(]?\p{Lu}|[./]?\s+["“\d])/u;
const STARRED_NOTE = /^[*†]+\s*\p{Lu}/u;
/** A number set against the word or punctuation before it. */
const NOTE_CALL = /(?:\p{L}{2}[.,;:?]?["'”’)\]]*|[)\]"”][.,;:]?|\d[.,;]|[\p{Ll})][.,]["”]? )(\d{1,3})(?![\p{L}\d])/gu;
/** Anything longer has run past a page's end that is not marked. */
const MOST_NOTE_LINES = 60;
const LEAST_BODY_LINES = 3;

export function separateFootnotes(lines: Line[], wrapping: Wrapping): { body: Line[]; footnotes: Footnotes[] } {
  const pages = splitPages(lines).flatMap((page) => splitAtUnmarkedEnds(page, wrapping));
  if (pages.length < 2) return { body: lines, footnotes: [] };
  const footnotes: Footnotes[] = [];
  let notesBefore: Line[] = [];
  const body = pages.flatMap((page, index) => {
    const resumed = pages[index + 1]?.[0];
    const numbered = firstNumberedNote(page, wrapping);
    const notes = page.slice(notesBefore.length > 0 ? firstCarriedLine(page, numbered, notesBefore.at(-1)!, wrapping) : numbered);
    const isSequel = notes.length > page.length - numbered && !endsWithStop(notesBefore.at(-1)!);
    notesBefore = canBeSetAside(notes, wrapping) ? notes : [];
    if (notesBefore.length === 0) return page;
    footnotes.push({ notes, resumed, isSequel });
    return page.slice(0, -notes.length);
  });
  return { body, footnotes };
}

export function startsNote({ text }: Line): boolean {
  return NOTE_NUMBER.test(text) || STARRED_NOTE.test(text);
}

/** Not if they may hold some of the body, nor with margin numbers, which are asides themselves. */
function canBeSetAside(notes: Line[], wrapping: Wrapping): boolean {
  if (notes.length > MOST_NOTE_LINES || notes.some((line) => line.hasMarginNumber)) return false;
  return /^\d+$/.test(notes[0]?.text ?? '') || notes.filter((_, at) => isDoubleSpaced(notes, at, wrapping)).length < LEAST_BODY_LINES;
}

/** A page without a number ends where double spacing comes back after single-spaced notes. */
function splitAtUnmarkedEnds(page: Line[], wrapping: Wrapping): Line[][] {
  if (wrapping.spacing === 0) return [page];
  let inNotes = false;
  page.forEach((line, at) => {
    if (line.afterRule && at > 0 && startsNote(line)) inNotes = !isDoubleSpaced(page, /^\d+$/.test(line.text) ? at + 1 : at, wrapping);
    else if (inNotes && line.gap > 0 && isDoubleSpaced(page, at, wrapping)) [line.startsPage, inNotes] = [true, false];
  });
  return splitPages(page);
}

/** Whether a sentence runs on from this line over a blank one. */
function isDoubleSpaced(page: Line[], at: number, { width }: Wrapping): boolean {
  const [line, next] = [page[at], page[at + 1]];
  if (!next || next.gap === 0 || next.afterRule || widthOf(line) < 0.7 * width) return false;
  return runsOn(line, next) || (!endsWithStop(line) && line.gap > 0 && next.indent <= line.indent && !NOTE_NUMBER.test(next.text));
}

/** The first line set off from the text that starts with a number which the text above calls; else the page's length. */
function firstNumberedNote(page: Line[], wrapping: Wrapping): number {
  const called = new Set<string>();
  let searched = 0;
  const index = page.findIndex((line, at) => {
    if (line.afterRule && at > 0 && STARRED_NOTE.test(line.text)) return true;
    const number = line.gap > 0 && at > 0 ? NOTE_NUMBER.exec(line.text)?.[1] : undefined;
    if (number === undefined || !isSetAsNote(page, at, wrapping)) return false;
    if (line.afterRule || (number === line.text && line.gap > wrapping.spacing && at + 1 < page.length && page[at + 1].gap === 0)) {
      return true;
    }
    for (; searched < at; searched++) for (const call of page[searched].text.matchAll(NOTE_CALL)) called.add(call[1]);
    return called.has(number);
  });
  return index < 0 ? page.length : index;
}

/** Not a numbered heading, nor a line of the body that happens to start with a number. */
function isSetAsNote(page: Line[], at: number, { spacing }: Wrapping): boolean {
  const [line, next] = [page[at], page[at + 1]];
  if (line.afterRule || /^\d+(?:$|\p{Lu}\p{Ll})/u.test(line.text)) return true;
  if (/^\d+\./.test(line.text)) return false;
  return next?.gap === 0 || (endsWithStop(line) && (!next || line.gap > spacing));
}

/** Where the rest of the last page's note starts, above the numbered ones; else `numbered`. */
function firstCarriedLine(page: Line[], numbered: number, lastNoteLine: Line, wrapping: Wrapping): number {
  if (page[numbered]?.afterRule) return numbered;
  // The body is double-spaced and the note is not, so it lies below the last double-spaced line.
  let highest = numbered - 1;
  while (highest > 0 && !(wrapping.spacing > 0 && highest < numbered - 1 && isDoubleSpaced(
    page, highest, wrapping,
  ) && page[highest].gap > 0)) {
    highest--;
  }
  const isUnfinished = !endsWithStop(lastNoteLine);
  const findFirst = (test: (line: Line, at: number) => boolean): number | undefined => {
    for (let at = highest + 1; at < numbered; at++) if (page[at].gap > 0 && test(page[at], at)) return at;
    return undefined;
  };
  const isSingleSpaced = (at: number): boolean =>
    at + 1 === numbered ? endsWithStop(page[at]) : page[at + 1].gap === 0 || endsWithStop(page[at]);

  const ruled = findFirst((line, at) => line.afterRule && (isSingleSpaced(at) || startsInLowerCase(line)));
  if (ruled !== undefined || wrapping.spacing === 0) return ruled ?? numbered;
  const setOff = findFirst((line, at) =>
    line.gap > wrapping.spacing && isSingleSpaced(at) && (isUnfinished || !endsWithStop(page[at - 1])));
  if (setOff !== undefined || !isUnfinished) return setOff ?? numbered;

  let first = numbered - 1;
  while (first > 0 && page[first].gap === 0) first--;
  return first > 0 && (first < numbered - 1 || (startsInLowerCase(page[first]) && endsWithStop(page[first]))) ? first : numbered;
}
