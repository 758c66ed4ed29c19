/** Finds a table's connectors in a text, and checks how they are written. */
import { QUOTES } from '../../entries';
import { rangeOf } from '../../grammar/roles';
import { asPlainWords, rewrite, shown } from '../../problems';
import type { Scope } from '../reading/scope';
import type { Connector, DialectTable } from '../table';
import { Before, followsOperand, Link, runMatch, type Piece, type Rule } from './pieces';

/** What may follow a connector that ends in a letter or digit. */
export const CONNECTOR_END = String.raw`(?=$|[\s\u200b(){${QUOTES}]|['‘]\w|#\s?\d|\[mh |\[[^\]]{1,40}\]/|@[A-Za-z])`;
/** `N2` and `W1` are also the names of things. */
const LETTER_AND_NUMBER = /^[a-z]\d+$/i;
const OPERAND_AHEAD = /\s*(?!\s|$|\)|(?:and|or|not)[\s(])/iy;

export function escaped(text: string): string {
  return text.replace(/[.*+?^$()|[\]\\]/g, '\\$&');
}

function patternOf(spelling: string): string {
  const body = escaped(spelling).replace(' ', '\\s+').replace(/(?<=[a-z])\/(?=\{)/i, ' ?/ ?').replace(/<=?|(?<!<)=/g, ' ?$& ?').replace(
    '{n}', '\\d{1,9}',
  );
  if (/[\w}]$/.test(spelling)) return body + CONNECTOR_END;
  return spelling === '&' ? '&amp;|&(?!#?\\w{1,31};)' : body;
}

function keyOf(written: string): string {
  return written.toLowerCase().replace('&amp;', '&').replace(/\s+/g, '').replace(/\d+/, '{n}');
}

/** The rules for `NOT x`, if the table has it, and for every connector between two operands. */
export function connectorRules(table: DialectTable): { link: Rule; not: Rule[] } {
  const binary = table.connectors.filter(({ kind }) => kind !== 'not');
  const rows = new Map(binary.flatMap((row) => row.spellings.map((spelling) => [spelling, row] as const)));
  const except = binary.find(({ kind }) => kind === 'except');
  // People write it everywhere, and it can mean nothing else.
  if (except && ![...rows.keys()].some((spelling) => /^and not$/i.test(spelling))) rows.set('AND NOT', except);
  const byKey = new Map([...rows].map(([spelling, row]) => [keyOf(spelling), row]));
  // In Lucene a connector in small letters is a word; PubMed's are taken as they were meant.
  const flags = table.space === 'optional' ? 'y' : 'iy';
  const pattern = new RegExp([...rows.keys()].sort((a, b) => b.length - a.length).map(patternOf).join('|'), flags);
  const link: Rule = {
    type: Link,
    kind: 'connector',
    match(text, at, previous) {
      const found = runMatch(pattern, text, at);
      if (!found || !LETTER_AND_NUMBER.test(found[0])) return found;
      return followsOperand(previous) && runMatch(OPERAND_AHEAD, text, at + found[0].length) ? found : null;
    },
    check(piece, scope) {
      const digits = /\d+/.exec(piece.image)?.[0];
      piece.link = { row: byKey.get(keyOf(piece.image))!, number: digits === undefined ? undefined : Number(digits) };
      checkLink(piece, scope);
    },
  };
  return { link, not: table.connectors.filter(({ kind }) => kind === 'not').map((row) => notRule(row, flags)) };
}

function notRule(row: Connector, flags: string): Rule {
  return {
    type: Before,
    kind: 'connector',
    match: new RegExp(row.spellings.map(patternOf).join('|'), flags),
    staysInFields: true,
    demands: 'absent',
    wrap(piece, inner, scope, range) {
      const operand = inner(scope);
      const node = { kind: 'not', range, operand, files: scope.line.settings.files } as const;
      scope.line.operators.push({ range: rangeOf(piece), operator: scope.operatorOf(row), node, operands: [operand] });
      return node;
    },
  };
}

function checkLink(piece: Piece, { line, table }: Scope): void {
  const { row, number } = piece.link!;
  const [written, range] = [piece.image, rangeOf(piece)];
  if (number !== undefined) {
    const [least, most] = row.numbers!;
    if (number >= least && number <= most) return;
    const allowed = written.replace(/\d+/, String(number < least ? least : most));
    line.error('bad-number', range, `${table.title} takes a distance from ${least} to ${most} here.`, rewrite(range, allowed));
  } else if (row.kind === 'except' && !row.spellings.some((spelling) => keyOf(spelling) === keyOf(written))) {
    line.refuse(
      'and-not', range,
      `${table.title} writes this as ${shown(row.spellings[0])} alone, and may refuse or misread ${shown(written)}.`,
      rewrite(range, row.spellings[0]),
    );
  } else if (table.capitalsOnly && /[a-z]/.test(written) && written !== '&amp;') {
    const message =
      `${table.title} asks for connectors in capitals, and may take ${shown(written)} for a word. Here it is read as ${written.toUpperCase()}.`;
    line.refuse('lower-case-connector', range, message, rewrite(range, written.toUpperCase()), asPlainWords(range, written));
  }
}
