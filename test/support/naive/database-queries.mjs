// Random queries with the parts that `terms` cannot write. They become the query model directly.
import fc from 'fast-check';
import { parse } from '../corpus.mjs';
import { FIELDS, WORDS } from './documents.mjs';
import { connector, node, seldom, some, term, textOf } from './queries.mjs';

const mostly = (item) => fc.option(item, { nil: undefined });
const stopWords = fc.constantFrom(['bee'], ['bee', 'dog', 'ant'], ['dog', 'filler']);
const bound = (...values) => fc.record({ value: fc.constantFrom(...values), included: fc.boolean() });
const numberBound = mostly(bound('-3.5', '0', '2.25', '3', '7', '12'));
const range = fc.oneof(
  // Short of the filler, which the naive evaluator passes over.
  fc.record({ of: fc.constant('words'), from: mostly(bound('a', 'ant', 'bee', 'cat')), to: bound('bee', 'cat', 'cats', 'dog') }),
  fc.record({ of: fc.constantFrom('integers', 'numbers'), from: numberBound, to: numberBound }),
);

const leaf = fc.oneof(
  { weight: 5, arbitrary: term },
  { weight: 2, arbitrary: node('term', { words: some(fc.constantFrom(...WORDS, 'c*s', '?e?'), 4), stopWords }) },
  { weight: 1, arbitrary: node('term', { words: fc.tuple(range) }) },
  { weight: 1, arbitrary: node('term', {
    words: fc.tuple(fc.constantFrom('cats', '#cats', 'colours', 'color', 'wasp=', 'wasp+', 'ca=', '=')),
    singulars: fc.boolean(),
    spellings: fc.boolean(),
  }) },
);

const anyConnector = fc.oneof(
  { weight: 1, arbitrary: connector },
  { weight: 1, arbitrary: fc.constant({ unit: 'value', distance: 0 }) },
  { weight: 4, arbitrary: fc.record({
    unit: fc.constant('word'), distance: fc.integer({ min: 1, max: 4 }), stopWords: mostly(stopWords), inSentence: fc.boolean(),
  }) },
);

const positional = fc.memo((depth) => {
  if (depth <= 1) return leaf;
  const part = positional(depth - 1);
  return fc.oneof(
    { weight: 3, arbitrary: leaf },
    { weight: 6, arbitrary: node('near', { connector: anyConnector, ordered: seldom, negated: seldom, left: part, right: part }) },
    { weight: 1, arbitrary: node('or', { operands: some(part, 2) }) },
  );
});

const cluster = node('cluster', {
  terms: some(node('term', { words: fc.tuple(fc.constantFrom(...WORDS, 'cat!')) }), 4),
  counting: fc.constantFrom('between', 'moves'),
  slack: fc.constantFrom(0, 1, 2, 3, 5, 100),
});
const clause = fc.oneof(
  { weight: 6, arbitrary: positional(3) },
  { weight: 3, arbitrary: cluster },
  { weight: 1, arbitrary: node('fields', { fields: fc.subarray(FIELDS, { minLength: 1 }), operand: fc.oneof(cluster, leaf) }) },
);

export const databaseQueries = fc.oneof(
  { weight: 5, arbitrary: clause },
  { weight: 1, arbitrary: node('xor', { operands: fc.tuple(fc.oneof(clause, node('xor', { operands: fc.tuple(leaf, leaf) })), clause) }) },
  { weight: 1, arbitrary: fc.oneof(
    ...['and', 'or', 'except'].map((kind) => node(kind, { operands: fc.tuple(fc.oneof(clause, node('everything', {})), clause) })),
  ) },
);

const DIGITS = { '=': { least: 1, most: 1, digits: true }, '+': { least: 0, most: Infinity, digits: true } };

function modelOfTerm({ stopWords, singulars, spellings, ...written }) {
  const [first] = written.words;
  if (first.of) return { kind: 'between', ...first };
  const gap = DIGITS[first.at(-1)];
  if (gap) return { ...parse('x').tree, words: [{ kind: 'wildcard', pieces: [first.slice(0, -1), gap].filter(Boolean) }] };
  return { ...parse(textOf(written)).tree, stopWords, singulars, spellings };
}

/** Whatever `terms` can write goes through its parser. */
export function modelOf(query) {
  if (!/"(?:of|stopWords|inSentence|singulars|value|cluster|xor|everything)"/.test(JSON.stringify(query))) return parse(textOf(query)).tree;
  const { kind, connector: reach, ordered, negated } = query;
  if (kind === 'term') return modelOfTerm(query);
  if (kind === 'near') return { kind, proximity: { ...reach, ordered, negated }, left: modelOf(query.left), right: modelOf(query.right) };
  if (kind === 'fields') return { ...query, operand: modelOf(query.operand) };
  const operands = (query.operands ?? query.terms)?.map(modelOf);
  return kind === 'except' ? { kind, kept: operands[0], removed: operands.slice(1) } : { ...query, ...(operands && { operands }) };
}
