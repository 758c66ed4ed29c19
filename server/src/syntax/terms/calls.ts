/** Functions and fields: a name followed directly by a bracket. */
import type { IToken } from 'chevrotain';
import { fieldOfSynonym } from '../../query/field-synonyms';
import { FIELDS, knownField } from '../../query/fields';
import type { Query, Range } from '../../query/model';
import { OPERATORS, type Operator } from '../../query/operators';
import { endOf } from '../grammar/roles';
import type { Line } from '../line';
import { asPlainWords, nearest, rewrite, shown } from '../problems';
import { fieldsFor } from './foreign-fields';
import type { FieldContext } from './leaves';
import { checkPatentNumbers, inAnyOrder } from './patent-values';
import { foldPeriods, isEveryDay } from './periods';

type Build = (operands: Query[], range: Range, number: number, line: Line) => Query;

const BUILDERS: [Operator, Build][] = [
  [OPERATORS.atLeast, ([operand], range, times) => ({ kind: 'atLeast', range, times, operand })],
  [OPERATORS.someOf, (operands, range, least) => ({ kind: 'someOf', range, least, operands })],
  [OPERATORS.prefer, ([operand], range, _, line) => ({ kind: 'prefer', range, operand, files: line.settings.files })],
  [OPERATORS.stem, ([operand], range) => ({ kind: 'stem', range, operand })],
  [OPERATORS.allCaps, ([operand], range) => ({ kind: 'capitals', range, capitals: 'all', operand })],
  [OPERATORS.caps, ([operand], range) => ({ kind: 'capitals', range, capitals: 'some', operand })],
  [OPERATORS.noCaps, ([operand], range) => ({ kind: 'capitals', range, capitals: 'none', operand })],
  [OPERATORS.allFields, ([operand], range) => ({ kind: 'fields', range, fields: 'all', operand })],
];
/** By spelling, in which `n` stands for the number. */
const FUNCTIONS = new Map(BUILDERS.map(([operator, build]) => [operator.spellings[0], { operator, build }]));

function nameOf(opening: IToken): string {
  return opening.image.slice(0, -1).normalize().toLowerCase();
}

function functionNamed(name: string): { operator: Operator; build: Build; number?: number } | undefined {
  const [, stem, digits] = /^(atleast|min)(\d*)$/.exec(name) ?? [];
  if (stem) return { ...FUNCTIONS.get(`${stem}n`)!, number: Number(digits) };
  return /^(atleast|min)n$/.test(name) ? undefined : FUNCTIONS.get(name);
}

export function isFunction(opening: IToken): boolean {
  return functionNamed(nameOf(opening)) !== undefined;
}

/** The fields that hold inside this bracket. */
export function contextInside(opening: IToken, outside: FieldContext | undefined): FieldContext | undefined {
  const name = nameOf(opening);
  if (name === '' || (name !== 'all' && functionNamed(name))) return outside;
  const names = [...new Set(name.split(',').map((field) => knownField(field)?.name ?? fieldOfSynonym(field) ?? field))];
  return { names, holds: knownField(names[0])?.holds ?? 'text' };
}

export function buildCall(opening: IToken, operands: Query[], range: Range, outside: FieldContext | undefined, line: Line): Query {
  const nameRange = { start: opening.startOffset, end: endOf(opening) - 1 };
  const called = functionNamed(nameOf(opening));
  if (outside?.holds === 'dates' || (outside?.holds === 'symbols' && (!called || called.operator === OPERATORS.allFields))) {
    line.error(
      'misplaced-call',
      nameRange,
      `${shown(`${outside.names[0]}(…)`)} holds only ${outside.holds}. Move ${shown(`${opening.image}…)`)} outside it.`,
    );
    return { kind: 'invalid', range };
  }
  if (!called) return buildFields(contextInside(opening, undefined)!, operands[0], range, nameRange, line);
  const { operator, build, number } = called;
  if (number === 0 || number === Infinity) {
    line.error('bad-number', nameRange, `${shown(line.source(nameRange))} needs a number from 1, as in ${shown(operator.example)}.`);
  } else if (operator === OPERATORS.someOf && number! > operands.length && line.runnable) {
    line.error(
      'bad-number',
      nameRange,
      `${shown(line.source(nameRange))} needs at least ${number} clauses with commas between them, and has ${operands.length}.`,
    );
  }
  const node = build(operands, range, number ?? 0, line);
  line.operators.push({ range: nameRange, operator, node, operands });
  return node;
}

function buildFields({ names, holds }: FieldContext, operand: Query, range: Range, nameRange: Range, line: Line): Query {
  const unknown = names.find((name) => !knownField(name) && !line.corpusFields?.has(name));
  if (unknown !== undefined) reportUnknownField(unknown, range, nameRange, line);
  if (names.some((name) => (knownField(name)?.holds ?? 'text') !== holds) && (unknown === undefined || !line.corpusFields)) {
    line.error(
      'mixed-fields', nameRange,
      'These fields hold different things: words, dates or class symbols. Search each kind separately.',
    );
  }
  if (holds === 'dates') return buildDates(names, operand, range, nameRange, line);
  if (String(names) === 'pn') checkPatentNumbers(operand, line);
  const inside = String(names) === 'inventor' ? inAnyOrder(operand, (name) => line.source(name.range).includes(',')) : operand;
  const node: Query = { kind: 'fields', range, fields: names, operand: inside };
  line.operators.push({ range: nameRange, operator: OPERATORS.field, node, operands: [inside] });
  return node;
}

function buildDates(fields: readonly string[], operand: Query, range: Range, nameRange: Range, line: Line): Query {
  const folded = foldPeriods({ kind: 'brackets', range, operand }, line);
  if (folded.kind !== 'dates') {
    if (fields.length > 1 && line.runnable) {
      line.error('mixed-fields', nameRange, 'With several date fields, join the periods only by OR and `&`.');
    }
    return folded;
  }
  if (isEveryDay(folded)) {
    line.warn(
      'every-date',
      operand.range,
      'Every date is in one of these periods, because a space means OR. For the time between two dates, write `&`.',
    );
  }
  const perField = fields.map((field) => ({ ...folded, field }));
  const node: Query = perField.length === 1 ? perField[0] : { kind: 'or', range, operands: perField };
  // The connectors between the periods are now part of one node.
  while ((line.operators.at(-1)?.range.start ?? -1) > range.start) line.operators.pop();
  line.operators.push({ range: nameRange, operator: OPERATORS.dates, node, operands: [operand] });
  return node;
}

function reportUnknownField(name: string, callRange: Range, listRange: Range, line: Line): void {
  const written = line.source(listRange).split(',');
  const index = Math.max(0, written.findIndex((field) => field.normalize().toLowerCase() === name));
  const start = listRange.start + written.slice(0, index).reduce((length, field) => length + field.length + 1, 0);
  const range = { start, end: start + written[index].length };
  if (/^\w+\((?:es|ies|ren)\)$/i.test(line.source(callRange))) {
    line.error(
      'optional-plural',
      callRange,
      `Write ${shown(written[0])} alone: a word also finds its plural.`,
      rewrite(callRange, written[0]),
    );
    return;
  }
  const foreign = fieldsFor(name);
  const candidates = new Set([
    ...FIELDS.flatMap((field) => [field.name, field.short ?? field.name]),
    'prefer',
    'stem',
    'allcaps',
    'caps',
    'nocaps',
    ...(line.corpusFields ?? []),
  ]);
  const similar = foreign && foreign !== name
    ? [foreign]
    : [...new Set(nearest(name, candidates, 3).map((field) => knownField(field)?.name ?? field))];
  const fixes = [...similar.map((field) => rewrite(range, field)), asPlainWords(callRange, line.source(callRange))];
  const hint = `The nearest: ${similar.map(shown).join(', ')}.`;
  if (line.corpusFields || name.includes('-')) {
    line.error('unknown-field', range, `${shown(written[index])} is not a field or function. ${hint}`, ...fixes);
  } else {
    line.warn(
      'unknown-field',
      range,
      `${shown(written[index])} is not a built-in field, and there is no index to say whether the documents have it. ${hint}`,
      ...fixes,
    );
  }
}
