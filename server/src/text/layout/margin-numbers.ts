import type { Extent } from '../document';
import { endsWithStop, runsOnInCapitals, startsInLowerCase } from './line-shape';
import { type Line, without } from './lines';

/** Some court reporters' programs pad it with a zero, or with raised dots. */
const LEADING_NUMBER = /^·?(0[1-9]|[1-9]\d?)(?:[\s·]+|$)/;
const LEAST_RUN = 8;
const MOST_UNNUMBERED = 6;
const LEAST_PROSE_WIDTH = 30;

/** Takes out the numbers down the margin of pleadings and transcripts, and adds them to `asides`. */
export function removeMarginNumbers(lines: Line[], asides: Extent[]): Line[] {
  const runs = findRuns(lines);
  if (!runs.some((run) => run.length >= LEAST_RUN && numbersProse(run))) return lines;
  for (const run of runs) {
    for (const line of run) {
      const [margin] = LEADING_NUMBER.exec(line.text)!;
      asides.push([line.start, line.start + margin.trimEnd().length]);
      Object.assign(line, withoutMargin(line, margin), { hasMarginNumber: true });
    }
    run[0].startsPage = true;
  }
  return without(lines, (line) => line.text === '', (blank, next) => (next.gap += blank.gap + 1));
}

/** Lines numbered 1, 2, 3 and so on, which follow each other closely. */
function findRuns(lines: Line[]): Line[][] {
  const runs: Line[][] = [];
  let [run, lastIndex] = [[] as Line[], 0];
  lines.forEach((line, index) => {
    const number = Number(LEADING_NUMBER.exec(line.text)?.[1]);
    // Numbers in a margin line up on the left or on the right.
    const follows = number === run.length + 1 && number > 1 && index - lastIndex <= MOST_UNNUMBERED &&
      Math.abs(line.indent - run[0].indent) <= 2;
    if (follows) run.push(line);
    else if (number === 1) runs.push((run = [line]));
    else return;
    lastIndex = index;
  });
  return runs.filter(({ length }) => length > 1);
}

/** In a list or a table each line stands alone. In numbered prose, sentences both end and run from line to line. */
function numbersProse(run: Line[]): boolean {
  const lines = run.map((line) => withoutMargin(line, LEADING_NUMBER.exec(line.text)![0])).filter(({ text }) => text !== '');
  const goesOn = (line: Line, next: Line): boolean =>
    (startsInLowerCase(next) && !endsWithStop(line) && line.text.length >= LEAST_PROSE_WIDTH) || runsOnInCapitals(line, next);
  const carried = lines.filter((line, index) => index > 0 && goesOn(lines[index - 1], line));
  return carried.length >= Math.max(2, lines.length / 6) && lines.some(({ text }) => /\p{L}[.?](?:\s|$)/u.test(text));
}

function withoutMargin(line: Line, margin: string): Line {
  return { ...line, text: line.text.slice(margin.length), start: line.start + margin.length, indent: line.indent + margin.length };
}
