/** Tells a list's terms from what a letter or a spreadsheet puts around them: numbers, bullets, headings and wrapped lines. */
import { DIRECTIVE_NAMES } from '../../syntax/directives';
import { excerpt } from '../wording';

const DIRECTIVE = new RegExp(`^@(?:${DIRECTIVE_NAMES.join('|')})\\s`, 'i');
const NUMBER = /^(?:\(?(\d{1,6})\)\s*|(\d{1,6})(?:\t\s*|\.\s+|\.(?=["“(])))(?=\S)/;
const BULLET = /^(?:[•◦▪·\uf0b7]\s*|(?:[-–*]|\(?[a-z]\)|[a-z]\.)\s+)(?=\S)/;
const SEARCH_SYNTAX = /[*?!"“]|\/\d|\b(?:AND|OR|NOT)\b/;
const CAPITAL = /^\p{Lu}/u;
/** A text line this long may have reached the margin. */
const FULL_LINE = 50;
const TITLE = /\bsearch (?:terms|strings)$/i;
const CONNECTOR = String.raw`(?:and|or|not|(?:w|pre)/\d+)`;
const [STARTS_MIDWAY, ENDS_MIDWAY] = [String.raw`^(?:\)|${CONNECTOR}\s)`, String.raw`\s${CONNECTOR}$`].map((form) => new RegExp(form, 'i'));

interface Entry {
  row: number;
  kind: 'term' | 'heading' | 'wrapped';
  text: string;
  number?: number;
  /** Whether only the layout says that it goes on in the next text line. */
  isGuessed?: boolean;
}

const hasMarker = (line: string): boolean => NUMBER.test(line) || BULLET.test(line);
const isWritten = (line = ''): boolean => line !== '' && !line.startsWith('//') && !DIRECTIVE.test(line);
const isOpen = (term: string): boolean => term.split('(').length > term.split(')').length || term.split(/["“”]/).length % 2 === 0;
const quoted = (entries: Entry[]): string => entries.map(({ text }) => `“${excerpt(text)}”`).join(', ');

/** The text of a query file with the same text lines, and notes on how it was read. */
export function laidOut(list: string): { text: string; notes: string[] } {
  const lines = list.split(/\r\n?|\n/).map((line) => outOfCell(line.trim()));
  const entries = entriesIn(lines);
  const terms = entries.filter(({ kind }) => kind === 'term');
  const isOrdered = terms.every(({ number }, at) => number !== undefined && number > (terms[at - 1]?.number ?? -1));
  // A reference such as `#2` needs the numbers as they are.
  const keepsNumbers = isOrdered || terms.some(({ text }) => /#\d/.test(text));
  for (const { row, kind, text, number } of entries) {
    if (kind !== 'term') lines[row] = kind === 'heading' ? `// ${text}` : '';
    else if (keepsNumbers && number !== undefined) lines[row] = `${number}. ${text}`;
    // Behind a name, `@example.com` is no directive and a stray bracket joins no line.
    else lines[row] = /^[@)]/.test(text) ? `$term${row + 1} = ${text}` : text;
  }
  const [headings, joined] = [entries.filter(({ kind }) => kind === 'heading'), terms.filter(({ isGuessed }) => isGuessed)];
  const isRenumbered = !keepsNumbers && terms.some(({ number }, at) => number !== undefined && number !== at + 1);
  const notes = [
    ...(headings.length > 0 ? [`Taken as headings, and not searched: ${quoted(headings)}. To search for one, put it in quotes.`] : []),
    ...(joined.length > 0 ? [
      `Taken as one term that runs over several lines: ${quoted(joined)}. To part them, put an empty line between.`,
    ] : []),
    ...(isRenumbered ? ["The list's own numbers repeat or pass over a term, so the terms are numbered here in their order."] : []),
  ];
  return { text: lines.join('\n'), notes };
}

function entriesIn(lines: string[]): Entry[] {
  const written = lines.flatMap((text, row) => (isWritten(text) ? [{ text, row }] : []));
  const marked = written.filter(({ text }) => hasMarker(text));
  // One term may start with a dash or a number. When many do, that is how the list was typed.
  const isMarked = marked.length > 1 ? marked.length * 3 > written.length : written.length === 1 && !/^[-*a-z]/.test(written[0].text);
  // Where most numbers have bare lines below them, they number groups of terms.
  const numbersTerms = marked.filter(({ row }) => isWritten(lines[row + 1]) && !hasMarker(lines[row + 1])).length * 2 <= marked.length;
  const entries: Entry[] = [];
  let markers = 0;
  written.forEach(({ text, row }, at) => {
    const [last, above, below] = [entries.at(-1), written[at - 1], written[at + 1]];
    if (isMarked && hasMarker(text)) {
      markers++;
      const term = outOfCell(text.replace(NUMBER.test(text) ? NUMBER : BULLET, ''));
      return entries.push({ row, kind: 'term', text: term, number: numberOf(text) });
    }
    const followsDirectly = above?.row === row - 1;
    const leadsMarked = isMarked && CAPITAL.test(text) &&
      (markers === 0 || (hasMarker(below?.text ?? '') && (!followsDirectly || /^[A-Z]+\.\s/.test(text))));
    const isHeading = below && !SEARCH_SYNTAX.test(text) && (leadsMarked || text.endsWith(':') || (at === 0 && TITLE.test(text)));
    if (markers > 0 && followsDirectly && last?.kind === 'term') {
      const isUnfinished = isOpen(last.text) || ENDS_MIDWAY.test(above.text) || STARTS_MIDWAY.test(text);
      const isBetweenNumbers = numbersTerms && last.number !== undefined && numberOf(marked[markers]?.text) === last.number + 1;
      const readsOn = !CAPITAL.test(text) || CAPITAL.test(above.text.split(' ').at(-1)!);
      if (isUnfinished || (!isHeading && (above.text.length >= FULL_LINE || (isBetweenNumbers && readsOn)))) {
        last.text += /\p{L}-$/u.test(last.text) ? text : ` ${text}`;
        last.isGuessed ||= !isUnfinished;
        return entries.splice(-1, 0, { row, kind: 'wrapped', text });
      }
    }
    return entries.push({ row, kind: isHeading ? 'heading' : 'term', text });
  });
  return entries;
}

function numberOf(line = ''): number | undefined {
  const [, bracketed, plain] = NUMBER.exec(line) ?? [];
  return (bracketed ?? plain) === undefined ? undefined : Number(bracketed ?? plain);
}

/** A spreadsheet saves a cell that has quotes inside quotes, with its own doubled. */
function outOfCell(line: string): string {
  const inner = line.slice(1, -1);
  const isCell = line.startsWith('"') && line.endsWith('"') && inner.includes('""') && !inner.replaceAll('""', '').includes('"');
  return isCell ? inner.replaceAll('""', '"') : line;
}
