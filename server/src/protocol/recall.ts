/** Random samples of a search's hits and of the rest, their marks, and what follows from them. */
import type { CorpusParams } from './messages';
import type { Reading } from './results';

export const DRAW_SAMPLE = 'bquery/drawSample';
export const MARK_SAMPLE = 'bquery/markSample';
export const SAMPLE_DOCUMENT = 'bquery/sampleDocument';
export const RECALL = 'bquery/recall';

export const DEFAULT_SIZES = { hits: 100, rest: 400 };

/** A line's number, the search's result, or all its lines joined by OR. */
export type SampledLine = number | 'last' | 'any';

/** What is left out stays as it was at the last draw. */
export interface Draw {
  hits?: number;
  rest?: number;
  seed?: string;
  line?: SampledLine;
  /** At first, as the search record has it. */
  withoutDuplicates?: boolean;
}

/** `relevant` is null while it has no mark. */
export interface SampleMark {
  id: string;
  relevant: boolean | null;
}

export interface Stratum {
  size: number;
  drawn: number;
  marked: number;
  relevant: number;
}

/** With its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** An estimate is null if the marks give none, or if the sample is stale. */
export interface Recall {
  seed: string;
  line: SampledLine;
  hits: Stratum;
  rest: Stratum;
  includesDuplicates: boolean;
  stale: 'query' | 'corpus' | 'duplicates' | null;
  isComplete: boolean;
  precision: Estimate | null;
  elusion: Estimate | null;
  missed: Estimate | null;
  recall: Estimate | null;
  /** Sample sizes that would narrow a wide interval of recall. */
  needed: { hits: number; rest: number } | null;
  summary: string[];
}

/** The documents are in an order that does not tell the hits from the rest. */
export interface SampleState {
  estimate: Recall;
  documents: SampleMark[];
}

export type SampleDocument = Pick<Reading, 'title' | 'part' | 'parts' | 'blocks'>;

export type DrawParams = CorpusParams & Draw;
export type MarkSampleParams = CorpusParams & SampleMark;
export type SampleDocumentParams = CorpusParams & { id: string; part?: number };
