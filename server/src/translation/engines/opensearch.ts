/** OpenSearch's query JSON. Distances are intervals, which keep only the shortest matches, so they are never nested. */
import type { Query, Term, WordPattern } from '../../query/model';
import { lucene } from '../../syntax/databases/tables/lucene';
import { near } from '../../syntax/databases/tables/parts';
import { isoBounds } from '../databases/dates';
import { spellPieces } from '../databases/wildcards';
import { databaseTarget, type Target } from '../target';
import type { Writer } from '../writers';
import type { Request } from './request';

type Json = Record<string, unknown>;

/** The most that a cluster allows by default. Past it a search fails, and never drops words. */
const MOST_EXPANSIONS = 1024;

const LONGEST_INDENTED = 20_000;

const base = databaseTarget({
  ...lucene,
  name: 'opensearch',
  title: 'OpenSearch',
  connectors: [false, true].map((ordered) => near(0, [], { ordered }, [1, 10_000])),
  underProximity: ['or'],
  terms: { ...lucene.terms, wildcardsInQuotes: true },
});
const target: Target = { ...base, abilities: new Set([...base.abilities, 'not', 'someOf']) };

const anyOf = (should: Json[]): Json => (should.length === 1 ? should[0] : { bool: { should, minimum_should_match: 1 } });
const inOrder = (intervals: Json[], gaps: number): Json => ({ all_of: { ordered: true, max_gaps: gaps, intervals } });

function clauseOf(query: Query, fields: readonly string[]): Json {
  const each = (operands: Query[]): Json[] => operands.map((operand) => clauseOf(operand, fields));
  const inFields = (kind: string, value: Json): Json => anyOf(fields.map((field) => ({ [kind]: { [field]: value } })));
  switch (query.kind) {
    case 'term': return inFields(...termClause(query));
    case 'cluster': return inFields('match_phrase', { query: query.operands.map(phraseOf).join(' '), slop: query.slack });
    case 'near': return inFields('intervals', intervalOf(query));
    case 'between': {
      const { from, to } = query;
      return inFields('range', {
        ...(from && { [from.included ? 'gte' : 'gt']: from.value }), ...(to && { [to.included ? 'lte' : 'lt']: to.value }),
      });
    }
    case 'dates': {
      const [gte, lte] = isoBounds(query.days[0], false);
      return { range: { [query.field]: { gte, lte, format: 'strict_date' } } };
    }
    case 'everything': return { match_all: {} };
    case 'or': return anyOf(each(query.operands));
    case 'someOf': return { bool: { should: each(query.operands), minimum_should_match: query.least } };
    case 'and': {
      const should = each(query.operands.flatMap((operand) => (operand.kind === 'prefer' ? [operand.operand] : [])));
      return { bool: { must: each(query.operands.filter(({ kind }) => kind !== 'prefer')), ...(should.length > 0 && { should }) } };
    }
    case 'except': return { bool: { must: each([query.kept]), must_not: each(query.removed) } };
    case 'not': return { bool: { must: [{ match_all: {} }], must_not: each([query.operand]) } };
    case 'weight': return { bool: { must: each([query.operand]), boost: query.weight } };
    case 'fields': return clauseOf(query.operand, query.fields as string[]);
    case 'brackets': return clauseOf(query.operand, fields);
    default: throw new Error(`A fitted query holds no ${query.kind}.`);
  }
}

function termClause(term: Term): [kind: string, value: Json] {
  const [word] = term.words;
  if (term.words.every(({ kind }) => kind === 'word')) return ['match_phrase', { query: phraseOf(term) }];
  if (term.words.length > 1) return ['intervals', intervalOf(term)];
  // By default a fuzzy search keeps only its best fifty words.
  if (word.kind === 'fuzzy') return ['fuzzy', { value: word.text, fuzziness: word.edits, rewrite: 'constant_score' }];
  return ['wildcard', { value: patternOf(word) }];
}

function patternOf(word: WordPattern): string {
  if (word.kind === 'wildcard') return spellPieces(word.pieces, target.table.terms);
  return word.kind === 'word' && word.possessive ? `${word.text}'s` : word.text;
}

function phraseOf({ words }: Term): string {
  return words.map(patternOf).join(' ');
}

function intervalOf(query: Query): Json {
  if (query.kind === 'or') return { any_of: { intervals: query.operands.map(intervalOf) } };
  if (query.kind === 'near') {
    const [sides, gaps] = [[query.left, query.right].map(intervalOf), query.proximity.distance - 1];
    // An unordered interval would let one word be both sides.
    return query.proximity.ordered
      ? inOrder(sides, gaps)
      : { any_of: { intervals: [inOrder(sides, gaps), inOrder(sides.toReversed(), gaps)] } };
  }
  const words = (query as Term).words.map((word): Json => {
    if (word.kind === 'wildcard') return { wildcard: { pattern: patternOf(word), max_expansions: MOST_EXPANSIONS } };
    return word.kind === 'fuzzy' ? { fuzzy: { term: word.text, fuzziness: String(word.edits) } } : { match: { query: patternOf(word) } };
  });
  return words.length === 1 ? words[0] : inOrder(words, 0);
}

/** No query multiplies its clauses' scores, so their logarithms are summed. */
function boostOf({ important, fields, factor }: Request): Json {
  const scored = (query: Json, script: Json): Json => ({ script_score: { query, script } });
  const should = important.map((term) => scored(clauseOf(term, fields), { source: 'Math.log(Math.max(1, _score))' }));
  const sum = { bool: { filter: [{ match_all: {} }], should, minimum_should_match: 0 } };
  return scored(sum, { source: 'params.factor * Math.exp(_score / params.n)', params: { factor, n: important.length } });
}

function write(request: Request): string {
  const clause = clauseOf(request.query, request.fields);
  const query = request.important.length > 0 ? { bool: { must: [clause], should: [boostOf(request)] } } : clause;
  const body = { query, track_total_hits: true };
  const compact = JSON.stringify(body);
  return compact.length > LONGEST_INDENTED ? compact : JSON.stringify(body, undefined, 2);
}

export const OPENSEARCH: Writer = { target, request: write };
