/** Words and signs that are connectors in other databases. Read as terms, they would give a wrong count. */
import type { IToken, TokenType } from 'chevrotain';
import { endsOperand, Missing, rangeOf, retype, startsOperand } from '../grammar/roles';
import type { Line } from '../line';
import { asPlainWords, rewrite, shown } from '../problems';
import { And, BadNear, Doubled, isUnquotedTerm, Near, Open, Or, Reference, Term } from './tokens';

interface Foreign {
  pattern: RegExp;
  /** Gives the connector to write here, from the number in the foreign one. */
  here: (number: number) => string;
  /** Could be a word or a formula, so it is refused only between two operands. */
  mayBeTerm?: true;
}

const FOREIGN: Foreign[] = [
  { pattern: /^(?:adj|near)\/?(\d+)$/i, here: (number) => `/${number}` },
  { pattern: /^(?:next|onear)\/(\d+)$/i, here: (number) => `+${number}` },
  { pattern: /^prox\/(?:distance|unit|ordered)/i, here: () => '/10' },
  // These count the words in between, which is one less than the distance.
  { pattern: /^n(1?\d|2[0-5])$/i, here: (number) => `/${number + 1}`, mayBeTerm: true },
  { pattern: /^w(1?\d|2[0-5])$/i, here: (number) => `+${number + 1}`, mayBeTerm: true },
  { pattern: /^(?:ADJ|adj|NEXT)$/, here: () => '+1', mayBeTerm: true },
  { pattern: /^NEAR$/, here: () => '/10', mayBeTerm: true },
  { pattern: /^WITH$/, here: () => '/s', mayBeTerm: true },
  { pattern: /^SAME$/, here: () => '/p', mayBeTerm: true },
  { pattern: /^(?:andnot|butnot|and-not)$/i, here: () => 'NOT', mayBeTerm: true },
  { pattern: /^(?:XOR|and\/or)$|^AND\/OR$/, here: () => 'OR', mayBeTerm: true },
];
const ANY_FOREIGN = new RegExp(FOREIGN.map(({ pattern }) => pattern.source).join('|'), 'i');

/** `or/1-5`, `and/1,3` and `#1-#5`. */
const LINE_LIST = /^(?:(or|and)\/|(?=#\d+-))((?:#?\d{1,4}(?:-#?\d{1,4})?(?:,|$)){1,50})$/i;
const LONGEST_LINE_LIST = 200;

export function mayBeForeignConnector({ image }: IToken): boolean {
  return ANY_FOREIGN.test(image) && FOREIGN.some(({ pattern }) => pattern.test(image));
}

/** Reports each foreign connector, and makes it a connector so that it causes no second message. */
export function checkForeignConnectors(tokens: IToken[], line: Line): void {
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    if (token.tokenType === Doubled) report(token, token.image === '&&' ? '&' : 'OR', line, token.image === '&&' ? And : Or);
    else if (token.tokenType === BadNear) reportBadProximity(token, line);
    else if (token.tokenType === Term && LINE_LIST.test(token.image)) reportLineList(token, line);
    else if (isUnquotedTerm(token) && mayBeForeignConnector(token)) {
      const foreign = FOREIGN.find(({ pattern }) => pattern.test(token.image))!;
      const isBetween = endsOperand(tokens[i - 1]) && startsOperand(tokens[i + 1]);
      if (isBetween || !foreign.mayBeTerm) {
        report(token, foreign.here(Number(foreign.pattern.exec(token.image)![1])), line, isBetween ? Or : Missing);
      }
    }
  }
}

function report(token: IToken, here: string, line: Line, standIn: TokenType): void {
  const range = rangeOf(token);
  const fixes = [rewrite(range, here), ...(token.tokenType === Doubled ? [] : [asPlainWords(range, token.image)])];
  line.error(
    'foreign-syntax', range, `${shown(token.image)} is another database's connector. The nearest here is ${shown(here)}.`,
    ...fixes,
  );
  retype(token, standIn);
}

function reportBadProximity(token: IToken, line: Line): void {
  const range = rangeOf(token);
  const [, not = '', sign, rest] = /^(not\s+)?(\+|pre\/|w?\/)(.*)/i.exec(token.image)!;
  const meant = /^(?:sent|para)/i.test(rest) ? rest[0] : /^(\d+)(\p{L}+.*)/u.exec(rest)?.slice(1).join(' ');
  const fixes = meant ? [rewrite(range, `${not}${/^[+p]/i.test(sign) ? '+' : '/'}${meant}`)] : [];
  if (/\w/.test(token.image)) fixes.push(asPlainWords(range, token.image));
  line.error(
    'bad-connector',
    range,
    `${shown(token.image)} is not a connector. Write \`/5\` for words, \`/s\` for a sentence or \`/p\` for a paragraph, with a space after it.`,
    ...fixes,
  );
  retype(token, Near);
}

function reportLineList(token: IToken, line: Line): void {
  const [, connector = 'OR', list] = LINE_LIST.exec(token.image)!;
  const labels = list.replaceAll('#', '').split(',').filter(Boolean).flatMap((part) => {
    const [first, last = first] = part.split('-').map(Number);
    return Array.from({ length: Math.min(last - first + 1, LONGEST_LINE_LIST + 1) }, (_, i) => `#${first + i}`);
  });
  const range = rangeOf(token);
  const fixes = labels.length > 0 && labels.length <= LONGEST_LINE_LIST
    ? [rewrite(range, `(${labels.join(` ${connector.toUpperCase()} `)})`)]
    : [];
  line.error(
    'foreign-syntax',
    range,
    `${shown(token.image)} is another database's way to combine lines. Here each is named, as in \`#1 OR #2\`.`,
    ...fixes,
  );
  retype(token, Missing);
}

/** Ovid's `limit 3 to english`. */
export function checkLimitLine(tokens: IToken[], line: Line): void {
  const [limit, number, to] = tokens;
  if (!to || !/^limit$/i.test(limit.image) || !/^to$/i.test(to.image) || !line.definitions.byNumber.has(Number(number.image))) return;
  const range = rangeOf(limit, to);
  const message = `This is another database's way to narrow a line. Here it is \`#${number.image} & la(english)\`, or any other field.`;
  line.error('foreign-syntax', range, message, rewrite(range, `#${number.image} &`), asPlainWords(range, line.source(range)));
}

/** `1 and 2`: a line whose terms are all the numbers of lines above it. */
export function checkBareLineNumbers(tokens: IToken[], line: Line): void {
  const isLineNumber = (token: IToken): boolean =>
    token.tokenType === Term && /^[1-9]\d*$/.test(token.image) && line.definitions.byNumber.has(Number(token.image));
  const isOtherOperand = (token: IToken): boolean =>
    startsOperand(token) && token.tokenType !== Reference && token.tokenType !== Open && !isLineNumber(token);
  if (tokens.some(isOtherOperand)) return;
  const numbers = tokens.filter(isLineNumber);
  if (numbers.length === 0) return;
  const range = rangeOf(numbers[0], numbers.at(-1));
  const respelled = (spell: (number: string) => string): string =>
    numbers.map(
      (token, i) => spell(token.image) + line.source({ start: rangeOf(token).end, end: numbers[i + 1]?.startOffset ?? range.end }),
    ).join('');
  const asLines = respelled((number) => `#${number}`);
  const asNumbers = { title: 'Search for the numbers', range, text: respelled((number) => `"${number}"`) };
  line.error(
    'foreign-syntax',
    range,
    `A line is referred to with \`#\`, as in ${shown(asLines)}. To search for a number, put it in quotes.`,
    rewrite(range, asLines),
    asNumbers,
  );
}
