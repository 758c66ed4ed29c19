/** `limit 3 to english`, `remove duplicates from 3`, `from 3 keep 1-5`, `3 use medall` and `x.ab./freq=2`. */
import { isLeftOut } from '../../../query/left-out';
import { operandsOf, type Query, type Range } from '../../../query/model';
import { QUOTES } from '../../entries';
import { rangeOf } from '../../grammar/roles';
import { shown } from '../../problems';
import type { Token } from '../../statement';
import { After, afterOperand, atOperand, Before, Special, Word, type Piece, type Rule } from '../lexing/pieces';
import { tagOf } from '../lexing/tags';
import { approximate, leftOut, type Scope } from '../reading/scope';
import { readAs } from '../reading/values';
import type { FieldTag } from '../table';

const LIMITS: FieldTag = { codes: [], description: 'Limit', fields: [], holds: 'limits' };
const FILTERS = new Map([['year', 'yr'], ['suba', 'sh'], ['pubt', 'pt'], ['jour', 'jn'], ['auth', 'au']]);

/** In a command's pattern, the first group is all before the line's number, and the second is that number. */
function numberRange({ startOffset, found }: Piece): Range {
  return { start: startOffset + found[1].length, end: startOffset + found[1].length + found[2].length };
}

function referred(piece: Piece, { line }: Scope): Query {
  return line.refer(`#${Number(piece.found[2].replace('#', ''))}`, numberRange(piece));
}

function parts(piece: Piece): Token[] {
  const [whole, number] = [rangeOf(piece), numberRange(piece)];
  const rest = piece.image.slice(number.end - whole.start).trimStart();
  return [
    { kind: 'keyword', range: { start: whole.start, end: whole.start + piece.found[1].trimEnd().length } },
    { kind: 'reference', range: number },
    ...(rest ? [{ kind: 'keyword', range: { start: whole.end - rest.length, end: whole.end } } as const] : []),
  ];
}

function onLine(match: RegExp, reason: string): Rule {
  return {
    type: Special, kind: 'keyword', match: atOperand(match), parts,
    read: (piece, scope) => approximate(referred(piece, scope), reason, rangeOf(piece), scope),
  };
}

/** Keeping only some of the alternatives would lose the records of the others. */
function withoutPartialChoices(node: Query, scope: Scope): Query {
  if (node.kind === 'brackets') return { ...node, operand: withoutPartialChoices(node.operand, scope) };
  if (node.kind === 'and') return { ...node, operands: node.operands.map((operand) => withoutPartialChoices(operand, scope)) };
  return node.kind === 'or' && operandsOf(node).some(isLeftOut)
    ? leftOut(`The limit ${shown(scope.line.source(node.range))}`, node.range, scope)
    : node;
}

export const OVID_COMMANDS: Rule[] = [
  {
    type: Before,
    kind: 'keyword',
    match: atOperand(/(limit\s+|\.\.l(?:imit)?\s*\/\s*)(#?\d{1,9})(?:\s+to\b|(?=\s+\w+=))/iy),
    takesRest: true,
    parts,
    wrap(piece, inner, scope, range) {
      const limits = inner({ ...scope, tagging: { tags: [LIMITS], range: rangeOf(piece) }, isInFields: false });
      return { kind: 'and', range, operands: [referred(piece, scope), withoutPartialChoices(limits, scope)] };
    },
  },
  {
    type: Special,
    kind: 'keyword',
    match: atOperand(/limit\s+(?:#?\d+(?:\s*$|(?:\s*[-,]\s*\d+|\s+(?:and|or)\s+\d+)+\s+to\b.*)|to\s.*)/isy),
    read: (piece, { line }) =>
      line.error('bad-limit', rangeOf(piece), 'A limit names one line and what to keep of it, as in `limit 3 to english`.'),
  },
  onLine(
    /(remove\s+duplicates\s+from\s+|\.\.dedup\s+)(#?\d{1,9})\b/iy,
    'Duplicates are not removed here, so a record that was exported twice counts twice.',
  ),
  onLine(
    /(from\s+)(#?\d{1,9})\s+keep\s+\d+(?: ?[-–,] ?\d+)*/iy,
    'Records are kept by their places in Ovid’s list, which is not known here, so the whole line is kept.',
  ),
  {
    type: Special,
    kind: 'value',
    match: atOperand(new RegExp(
      String.raw`(yr|e[dmzpw]|d[acdpt]|rd|up|lg|la|pt)\s*=\s*(?:[${QUOTES}]([^${QUOTES}]*)[${QUOTES}]|([^\s()]+(?: ?[-–] ?\w+)?))`,
      'iy',
    )),
    read: (piece, scope) => readAs(tagOf(scope.table, piece.found[1])!, piece.found[2] ?? piece.found[3], rangeOf(piece), scope),
  },
  {
    type: After,
    kind: 'keyword',
    match: afterOperand(
      /(?<=[\d./)\]]\s+)use\s+([a-z][a-z\d]{2,7}(?:\s*,\s*[a-z\d]{3,8})*)(?=\s*(?:$|\[|\)(?! ?\.)|(?:or|and|not)\s+[\d(]))/iy,
    ),
    wrap: (piece, inner, scope, range) => approximate(
      inner(scope), `Records here are not divided among Ovid’s databases, so ${shown(piece.image)} is left out.`, range, scope,
    ),
  },
  // The filters beside Ovid's results: `2010:2015.(sa_year).`
  {
    type: After,
    kind: 'field',
    match: afterOperand(/\.\(sa_([a-z]{1,20})\)\.?/y),
    tag: (piece, { table }) => ({ tags: [tagOf(table, FILTERS.get(piece.found[1]) ?? '') ?? LIMITS], range: rangeOf(piece) }),
  },
  // An age group without its quotes.
  { type: Word, kind: 'value', match: /(?<=\d to )[a-z][a-z ]{2,30} \((?:birth|\d\d?) [\w ]{3,30}\)/iy },
  {
    type: After,
    kind: 'function',
    match: afterOperand(/\/ ?freq ?= ?([1-9]\d{0,3})/iy),
    wrap: (piece, inner, scope, range) => ({ kind: 'atLeast', range, times: Number(piece.found[1]), operand: inner(scope) }),
  },
];
