import type { Query, Term } from '../query/model';

/** A phrase's words, which may stand apart. */
export function clusterOf(term: Term, counting: 'between' | 'moves', slack: number): Query {
  if (term.words.length === 1) return term;
  return {
    kind: 'cluster', range: term.range, counting, slack,
    operands: term.words.map((word) => ({ ...term, words: [word], closable: [] })),
  };
}
