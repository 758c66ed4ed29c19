/** `#3`, and the lists `or/1-5,7` and `{OR #1-#5}`. */
import type { Query, Range } from '../../../query/model';
import { rangeOf } from '../../grammar/roles';
import { LimitError, MOST_LISTED, withCommas } from '../../limits';
import { rewrite, shown } from '../../problems';
import type { Token } from '../../statement';
import { Special, Word, type Piece, type Rule } from '../lexing/pieces';
import type { Scope } from '../reading/scope';
import type { DialectTable } from '../table';

const ITEM = String.raw`[#SL]?\d{1,9}(?:\s*[-‐‑–—]\s*[#SL]?\d{1,9})?`;
const SLASHED = new RegExp(String.raw`(?:or|and)(?: ?/\s*|(?<=^\w+) (?=\d+-\d+$))${ITEM}(?:\s*,\s*${ITEM}){0,999}(?![\w*$-])`, 'iy');
const BRACED = new RegExp(String.raw`\{\s*(?:or|and)\s*${ITEM}(?:[\s,]+${ITEM}){0,999}\s*\}`, 'iy');
/** An older form: `1-5/or`. */
const TRAILING = new RegExp(String.raw`(?=\d+[-,])${ITEM}(?:,\s*${ITEM}){0,999}/(?:or|and)(?![^\s)])`, 'iy');
const LONGEST_WRITTEN_OUT = 200;

export function lineRules(table: DialectTable): Rule[] {
  const reference: Rule = {
    type: Word,
    kind: 'reference',
    match: table.lines ? /# ?(\d{1,9})(?![\w*?!]|-#?\w| ?[-–] ?#)/y : /#(\d{1,9})(?![\w*?!#]|[.-]#?\w)/y,
    label: ({ 1: digits }) => `#${Number(digits)}`,
  };
  if (!table.lines) return [reference];
  const half: Rule = {
    type: Special,
    kind: 'keyword',
    match: /(?:or|and)\/(?![a-z(])[\d,#-]*|\{(?:or|and)\b[\s\d,#-]*/iy,
    isMistake: true,
    read: (piece, { line }) => line.error(
      'bad-list', rangeOf(piece),
      `${shown(piece.image)} is not a whole list of lines, as ${shown(table.lines!.list === 'cochrane' ? '{OR #1-#5}' : 'or/1-5,8')} is.`,
    ),
  };
  const lists = [SLASHED, BRACED, TRAILING].map((match): Rule => ({
    type: Special, kind: 'reference', match, parts: partsOfList, read: readList,
  }));
  return [reference, ...lists, half];
}

function itemsOf(piece: Piece): { numbers: number[]; range: Range }[] {
  return [...piece.image.matchAll(new RegExp(ITEM, 'gi'))].map(({ 0: item, index }) => {
    const start = piece.startOffset + index;
    return { numbers: item.match(/\d+/g)!.map(Number), range: { start, end: start + item.length } };
  });
}

/** The connector, with its slash or brace. */
function headOf({ startOffset, image }: Piece): Range {
  const { 0: head, index } = /(?:[{/]\s*)?(?:or|and)(?: ?\/)?/i.exec(image)!;
  return { start: startOffset + index, end: startOffset + index + head.length };
}

function partsOfList(piece: Piece): Token[] {
  const { end } = rangeOf(piece);
  const closing: Token[] = piece.image[0] === '{' ? [{ kind: 'keyword', range: { start: end - 1, end } }] : [];
  const parts: Token[] = [
    { kind: 'keyword', range: headOf(piece) }, ...itemsOf(piece).map(({ range }): Token => ({ kind: 'reference', range })),
    ...closing,
  ];
  return parts.sort((a, b) => a.range.start - b.range.start);
}

function readList(piece: Piece, scope: Scope): Query {
  const { line, table } = scope;
  const [range, kind] = [rangeOf(piece), /or/i.test(piece.image) ? 'or' : 'and'] as const;
  const operands: Query[] = [];
  for (const { numbers: [first, last = first], range: own } of itemsOf(piece)) {
    if (last < first) {
      return line.error(
        'bad-list', own, `${shown(line.source(own))} runs backwards.`,
        rewrite(own, line.source(own).replace(/(\d+)(\D+)(\d+)/, '$3$2$1')),
      );
    }
    for (let number = first; number <= last; number++) {
      if (++line.definitions.listed > MOST_LISTED) {
        throw new LimitError(`A file's lists may name at most ${withCommas(MOST_LISTED)} lines in all.`, range);
      }
      if (!line.definitions.byNumber.has(number)) return line.error('unknown-label', own, `There is no line ${number} above this one.`);
      operands.push(line.refer(`#${number}`, own));
    }
  }
  const row = table.connectors.find((each) => each.kind === kind)!;
  if (!table.lines!.list || (table.lines!.list === 'cochrane') !== (piece.image[0] === '{')) {
    const named = operands.map((operand) =>
      table.lines!.reference.replace('{n}', operand.kind === 'reference' ? operand.label.slice(1) : ''));
    const fixes = named.length <= LONGEST_WRITTEN_OUT ? [rewrite(range, `(${named.join(` ${row.spellings[0]} `)})`)] : [];
    line.refuse(
      'foreign-list', range,
      `${table.title} does not take this list, and needs each line named. Here it is read as it was meant.`, ...fixes,
    );
  }
  if (operands.length === 1) return operands[0];
  const node: Query = { kind, range, operands };
  line.operators.push({ range: headOf(piece), operator: scope.operatorOf(row), node, operands });
  return node;
}
