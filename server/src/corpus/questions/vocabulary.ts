/** What the documents say about their own words. */
import type { Query } from '../../query/model';

export interface TypicalTerm {
  /** Folded words, with a space between. */
  text: string;
  /** How many of the query's documents have it, and how many of all. Its plural counts too. */
  hits: number;
  documents: number;
}

/** By name: `{ request, answer }`, both plain data. */
export interface VocabularyQuestions {
  /** Those of some folded words that no document has as one word, though it may with a hyphen. */
  unwrittenWords: { request: { words: string[] }; answer: { unwritten: string[] } };
  /**
   * Words and phrases that stand near a query's matches far more often than chance would have it, the most telling first.
   * Rejects past a limit.
   */
  typicalTerms: { request: { query: Query; limit: number }; answer: { hits: number; terms: TypicalTerm[] } };
}
