/** The requests about ranking models. Shared with the client, so it imports nothing. */

/** Request: no parameters to `RankingModel[]`. */
export const RANKING_MODELS = 'bquery/rankingModels';
/** Request: `EvaluateParams` to `Comparison`. It fails, with a message for the user, if there is nothing to judge by. */
export const EVALUATE = 'bquery/evaluate';

export interface RankingModel {
  /** As after `@rank`. */
  name: string;
  title: string;
  explanation: string;
  parameters: { name: string; explanation: string; byDefault: string; choices: readonly string[]; takesNumbers: boolean }[];
}

/** A part of the query. Ranges are in UTF-16 offsets. */
export interface Clause {
  /** A short name, such as `negligen!`, `AND` or `#3`. */
  label: string;
  /**
   * In the file of the line that was ranked. What lies below a reference has the reference's range. A term that feedback
   * added has none.
   */
  range?: { start: number; end: number };
  /** Its own range, in whichever file holds it. */
  written?: { start: number; end: number };
}

/** One step of a score, with the very numbers that the ranker used. */
export interface ScorePart extends Clause {
  kind: 'sum' | 'term' | 'and' | 'or' | 'not' | 'someOf' | 'condition' | 'feedback' | 'intent' | 'date';
  value: number;
  /** What the value was worked out from, by name: `tf`, `df`, `idf`, `length`, `weight`, `p`. */
  figures: Record<string, number>;
  /** Those of a `sum` add up to its value. */
  parts: ScorePart[];
}

/** A word that feedback found in the relevant documents. */
export interface FeedbackTerm {
  /** Its commonest form there. It stands for every word with the same stem. */
  word: string;
  weight: number;
  /** How many of the relevant documents hold it, and how many of the corpus. */
  relevant: number;
  documents: number;
  /** Whether the query has it already, so that it was only reweighted. */
  isInQuery: boolean;
}

export interface Feedback {
  source: 'marks' | 'top';
  /** How many documents were taken as relevant. */
  relevant: number;
  /** The heaviest first. */
  terms: FeedbackTerm[];
}

export interface EvaluateParams {
  /** An open `.bq` file. */
  uri: string;
  /** A text line from 0. Without it, every line that has judgments. */
  line?: number;
  /** The path of a file of TREC judgments. Without it, the user's marks judge. */
  qrels?: string;
  /** Each as after `@rank`. The default is every model that scores, with near misses. */
  rankings?: string[];
}

/** Means over the topics. */
export interface Measures {
  map: number;
  ndcg10: number;
  p10: number;
  recall: number;
  /** Interpolated precision at recall 0, 0.1 and so on to 1. */
  curve: number[];
}

export interface Comparison {
  topics: number;
  /** The Boolean set: one point, and its measures in id order. */
  strict: Measures & { setPrecision: number; setRecall: number };
  models: (Measures & { ranking: string; title: string })[];
  /** Sentences that qualify the figures. */
  caveats: string[];
}
