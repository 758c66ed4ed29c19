// Random queries, as trees for the naive evaluator and as text for the parser.
import fc from 'fast-check';
import { FIELDS, WORDS } from './documents.mjs';

const word = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...WORDS, 'antbeecat', 'emu') },
  { weight: 1, arbitrary: fc.constantFrom('#cat', 'cat!', 'ant*', '!dog', '?e?', 'c*s', 'ca**', 'wasp*{1}', 'act~', 'cag~2') },
);
export const some = (item, maxLength) => fc.array(item, { minLength: 2, maxLength });
export const node = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true });

export const term = fc.oneof(
  { weight: 6, arbitrary: node('term', { words: fc.tuple(word) }) },
  { weight: 1, arbitrary: node('term', { words: some(word.filter((text) => !text.includes('~')), 3) }) },
  { weight: 1, arbitrary: node('term', { words: some(fc.constantFrom(...WORDS), 3), isHyphenated: fc.constant(true) }) },
);

export const connector = fc.oneof(
  fc.record({ unit: fc.constant('word'), distance: fc.integer({ min: 1, max: 4 }) }),
  fc.record({ unit: fc.constantFrom('sentence', 'paragraph'), distance: fc.constantFrom(0, 0, 0, 1) }),
);
export const seldom = fc.constantFrom(false, false, false, true);
const wrappers = (operand) =>
  fc.oneof(
    node('fields', { fields: fc.oneof(fc.subarray(FIELDS, { minLength: 1 }), fc.constant(['all'])), operand }),
    node('capitals', { name: fc.constantFrom('caps', 'allcaps', 'nocaps'), operand }),
  );

/** Queries whose matches have a place in the text. */
export const positional = fc.memo((depth) => {
  if (depth <= 1) return term;
  const part = positional(depth - 1);
  return fc.oneof(
    { weight: 3, arbitrary: term },
    { weight: 8, arbitrary: node('near', { connector, ordered: seldom, negated: fc.constant(false), left: part, right: part }) },
    { weight: 1, arbitrary: node('near', { connector, ordered: seldom, negated: fc.constant(true), left: part, right: part }) },
    { weight: 2, arbitrary: node('or', { operands: some(part, 3) }) },
    { weight: 1, arbitrary: fc.oneof(wrappers(part), node('atLeast', { times: fc.integer({ min: 1, max: 3 }), operand: part })) },
  );
});

export const queries = fc.memo((depth) => {
  if (depth <= 1) return positional(3);
  const part = queries(depth - 1);
  const distributed = node('and', { operands: some(positional(2), 2) });
  return fc.oneof(
    { weight: 6, arbitrary: positional(4) },
    { weight: 3, arbitrary: fc.oneof(...['and', 'or', 'except', 'min2'].map((kind) => node(kind, { operands: some(part, 3) }))) },
    { weight: 1, arbitrary: fc.oneof(
      node('not', { operand: part }),
      node('prefer', { operand: part }),
      node('after', { year: fc.integer({ min: 2000, max: 2004 }) }),
    ) },
    { weight: 1, arbitrary: node(
      'near', { connector, ordered: seldom, negated: fc.constant(false), left: distributed, right: fc.oneof(distributed, term) },
    ) },
  );
});

export function textOf(query) {
  const { kind, operand, operands = [] } = query;
  const inner = (part) => `(${textOf(part)})`;
  switch (kind) {
    case 'term':
      return query.isHyphenated || query.words.length === 1 ? query.words.join('-') : `"${query.words.join(' ')}"`;
    case 'near': {
      const { unit, distance } = query.connector;
      return `${inner(query.left)} ${query.negated ? 'NOT ' : ''}${query.ordered ? '+' : '/'}${distance || ''}${unit === 'word' ? '' : unit[0]} ${inner(query.right)}`;
    }
    case 'or':
    case 'and':
    case 'except':
      return operands.map(inner).join({ or: ' OR ', and: ' & ', except: ' % ' }[kind]);
    case 'min2':
      return `min2(${operands.map(inner).join(', ')})`;
    case 'after':
      return `da(aft ${query.year})`;
    default:
      return `${{ fields: query.fields?.join(), capitals: query.name, atLeast: `atleast${query.times}`, not: 'NOT ', prefer: 'prefer' }[kind]}${inner(operand)}`;
  }
}
