/** The `terms` syntax as a translation's target. Its own printer writes it, so the table says only what it can mean. */
import { LONGEST_DISTANCE } from '../../query/operators';
import type { DialectTable } from '../../syntax/databases/table';
import { ANY, near, negated, ONE, ONE_OR_NONE, PLURALS, STEMS, tag } from '../../syntax/databases/tables/parts';
import type { Target } from '../target';

const PROXIMITY = (['word', 'sentence', 'paragraph'] as const).flatMap((unit) =>
  [false, true].map((ordered) => near(0, [], { unit, ordered }, [unit === 'word' ? 1 : 0, LONGEST_DISTANCE])));

const table: DialectTable = {
  name: 'terms',
  title: 'The terms syntax',
  connectors: [...PROXIMITY, ...negated(PROXIMITY)],
  space: 'or',
  underProximity: ['or', 'and', 'near'],
  terms: {
    quote: '"',
    wildcards: [
      { sign: '!', gap: ANY, shortestRoot: 0 },
      { sign: '?', gap: ONE, shortestRoot: 0 },
      { sign: '*', gap: ONE_OR_NONE, shortestRoot: 0 },
    ],
    wildcardsInQuotes: true,
    anyWord: true,
    bare: PLURALS,
    quoted: PLURALS,
    closesHyphens: true,
  },
  fieldStyles: ['call'],
  fieldLists: true,
  openFields: true,
  fields: [tag('all', 'All fields', 'all')],
  lines: { label: '#{n}', reference: '#{n}' },
};

export const TERMS_TARGET: Target = {
  table,
  styles: [PLURALS, STEMS].map((forms) => ({ marks: 'quotes', forms, holdsPhrases: true, holdsWildcards: true })),
  abilities: new Set(['not', 'someOf', 'prefer', 'weight', 'fuzzy', 'atLeast', 'exactWords', 'nesting']),
  capitals: ['all', 'some', 'none'],
};
