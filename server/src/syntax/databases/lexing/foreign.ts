/** Other databases' connectors and tags. Read as words, they would give a wrong count. */
import { rangeOf } from '../../grammar/roles';
import { asPlainWords, rewrite, shown } from '../../problems';
import { FIELD_SUFFIX } from '../../terms/foreign-fields';
import { fieldSpelling } from '../descriptions';
import type { Connector, DialectTable } from '../table';
import { CONNECTOR_END } from './connectors';
import { After, afterOperand, Before, followsOperand, Link, runMatch, Special, type Rule } from './pieces';

const SURELY = new RegExp(
  String.raw`(?:(?:adj|near|next)\d+|(?:adj|near|next|onear|w|pre|n)/ ?\d+|(?:w|pre)/(?:s|p|seg)|prox/\S+|[/+][sp]|/\d{1,3}|and/or|andnot|butnot)${CONNECTOR_END}|&&|\|\|?`,
  'iy',
);
/** These are words too, so they count only between two operands. */
const PERHAPS = new RegExp(
  String.raw`(?:ADJ|adj|NEAR|NEXT|NOT|XOR|[NW]\d\d?(?=\s*[("“])|(?:near|next|not)(?=\s*\())${CONNECTOR_END}(?!\s*(?:$|\)|(?:and|or|AND|OR)\b))`,
  'y',
);
const ATTACHED_TAG = /(?:TS|TI|AB|AK|ALL) ?=(?=\s*[("“])|TITLE-ABS(?:-KEY)?(?=\s*\()|(?:TTL|ABST|ACLM|SPEC|ISD|APD|CCL|CPC|ICL)\//y;
/** Without its first stop, `ti,ab.` would end a phrase. */
const STOPLESS_TAG = /(?:(?:ti|ab|tw|mp|kw|kf)(?:,[a-z]{2}){1,9}\.?|(?:ti|ab|tw|mp|kw|kf|sh|pt|fs|af)\.)(?![^\s)])/y;

/** The table's connector that is most like the one written. */
function likeliest(written: string, { connectors }: DialectTable): { row: Connector; spelling?: string } {
  const kind = /^(?:and|but)?not$/i.test(written)
    ? 'except'
    : written === '&&' ? 'and' : /^(?:\||xor|and\/or)/i.test(written) ? 'or' : 'near';
  const ordered = /^(?:adj$|next|onear|pre|\+)/i.test(written);
  const rows = connectors.filter((row) => row.kind === kind && (kind !== 'near' || (row.numbers && row.proximity!.unit === 'word')));
  const row = rows.find(({ proximity }) => proximity?.ordered === ordered) ?? rows[0];
  const number = /\d+/.exec(written)?.[0] ?? (ordered ? '1' : '10');
  return row ? { row, spelling: row.spellings[0].replace('{n}', number) } : { row: connectors.find((each) => each.kind === 'and')! };
}

export function foreignRules(table: DialectTable): Rule[] {
  const { before, after } = fieldSpelling(table, table.fields[0]?.codes[0] ?? 'title');
  const reportTag: Rule['tag'] = (piece, { line }) => {
    line.error(
      'foreign-syntax', rangeOf(piece),
      `${shown(piece.image)} is not how ${table.title} names a field. It writes ${shown(`${before}word${after}`)}.`,
    );
    return undefined;
  };
  const link: Rule = {
    type: Link,
    kind: 'connector',
    match: (text, at, previous) => (followsOperand(previous) ? (runMatch(SURELY, text, at) ?? runMatch(PERHAPS, text, at)) : null),
    isMistake: true,
    check(piece, { line }) {
      const [range, { row, spelling }] = [rangeOf(piece), likeliest(piece.image, table)];
      piece.link = { row, number: row.numbers?.[0] };
      const advice = spelling
        ? `The nearest is ${shown(spelling)}; mind that each database counts distance in its own way.`
        : 'It puts a distance after a phrase.';
      const message =
        `${shown(piece.image)} is not a connector in ${table.title}. ${row.kind === 'near' || !spelling ? advice : `Write ${shown(spelling)}.`}`;
      line.error('foreign-syntax', range, message, ...(spelling ? [rewrite(range, spelling)] : []), asPlainWords(range, piece.image));
    },
  };
  const range: Rule = {
    type: Special,
    kind: 'reference',
    match: /#\d+ ?[-–] ?#\d+/y,
    read: (piece, { line }) => line.error(
      'foreign-syntax', rangeOf(piece),
      `${shown(piece.image)} does not say how to combine these lines. Put a connector between each two.`,
    ),
  };
  return [
    link,
    range,
    { type: After, kind: 'field', match: afterOperand(FIELD_SUFFIX), tag: reportTag },
    { type: After, kind: 'field', match: afterOperand(STOPLESS_TAG), tag: reportTag },
    { type: Before, kind: 'field', match: ATTACHED_TAG, tag: reportTag },
  ];
}
