import type { Extent } from '../document';

/** A line that is not blank. */
export interface Line {
  /** Without the white space around it. */
  text: string;
  start: number;
  /** The column of its first character. */
  indent: number;
  /** How many blank lines are above it. */
  gap: number;
  /** A line of underscores or dashes is above it, or the spaces that a converter left of one. */
  afterRule: boolean;
  isUnderlined: boolean;
  startsPage: boolean;
  hasMarginNumber: boolean;
  /** Mail's `>` stands before it, and counts as its indent. */
  isQuoted?: boolean;
  /** How wide it would be if it reached the margin, where that is known. */
  fullWidth?: number;
}

const TAB_WIDTH = 8;
const CONTENT = /\S[^\n\r\f\u2028\u2029]*/g;
const RULE = /^[_—–=-]{5,}$/;
/** Some converters underline by printing spaces over the line after a CR, or on a line of their own. */
const UNDERLINE = /^[ \r]*\n {2,}\r?\n/;
/** An underline in mid-sentence, or before the blank line of double spacing, is no mere blank line. */
const PLAINLY_AN_UNDERLINE = /[a-z,] *\r?\n {2,}\r?\n(?:\r?\n)?[a-z]|\S *\r?\n {10,}\r?\n\r?\n|\r {2,}\n/g;

const QUOTE_MARKS = /^[ \t>]*>/gm;

export function splitLines(written: string): Line[] {
  const hasUnderlines = (written.match(PLAINLY_AN_UNDERLINE)?.length ?? 0) >= 2;
  const text = written.includes('>') ? written.replace(QUOTE_MARKS, (marks) => ' '.repeat(marks.length)) : written;
  const lines: Line[] = [];
  let previousEnd = 0;
  for (const { 0: content, index: start } of text.matchAll(CONTENT)) {
    const space = text.slice(previousEnd, start);
    const underlines = hasUnderlines && lines.length > 0 && UNDERLINE.test(space);
    if (underlines) lines.at(-1)!.isUnderlined = true;
    const line = lineAfter(underlines ? space.replace(UNDERLINE, '\n') : space, content.trimEnd(), start);
    if (text !== written) line.isQuoted = written.slice(Math.max(0, start - line.indent), start).includes('>');
    lines.push(line);
    previousEnd = start + line.text.length;
  }
  return withoutRules(lines);
}

export function withoutRules<Kind extends Line>(lines: Kind[]): Kind[] {
  return without(lines, (line) => RULE.test(line.text), (rule, next) => {
    next.afterRule = true;
    next.gap += rule.gap + 1;
  });
}

function lineAfter(space: string, text: string, start: number): Line {
  const lineEnd = space.includes('\n') ? '\n' : '\r';
  let [lineEnds, indent, afterRule] = [0, 0, false];
  for (const character of space) {
    if (character === lineEnd) {
      afterRule ||= lineEnds > 1 && indent >= 10;
      lineEnds++;
    }
    if (character === '\u2029') lineEnds += 2;
    if (character === '\t') indent += TAB_WIDTH - (indent % TAB_WIDTH);
    else indent = '\n\r\f\u2028\u2029'.includes(character) ? 0 : indent + 1;
  }
  return {
    text, start, indent, gap: Math.max(lineEnds - 1, 0), afterRule, isUnderlined: false, startsPage: space.includes('\f'),
    hasMarginNumber: false,
  };
}

/** The lines that stay. `handOver` lets a line take what it needs from the one removed above it. */
export function without<Kind extends Line>(
  lines: Kind[],
  isRemoved: (line: Line) => boolean,
  handOver?: (removed: Line, next: Line) => void,
): Kind[] {
  return lines.filter((line, index) => {
    if (!isRemoved(line)) return true;
    const next = lines[index + 1];
    if (next) {
      next.startsPage ||= line.startsPage;
      handOver?.(line, next);
    }
    return false;
  });
}

export function splitPages(lines: Line[]): Line[][] {
  const pages: Line[][] = [];
  for (const line of lines) {
    if (line.startsPage || pages.length === 0) pages.push([]);
    pages.at(-1)!.push(line);
  }
  return pages;
}

export function extentOf(first: Line, last = first): Extent {
  return [first.start, last.start + last.text.length];
}
