import type { Draw, Recall, SampleDocument, SampledLine, SampleMark } from '../../../server/src/protocol/recall';

/** While a document is shown the estimate is not, since its change would tell whether the last one was a hit. */
export type SampleView =
  | { kind: 'notice'; message: string }
  | { kind: 'estimate'; name: string; line?: SampledLine; estimate?: Recall; problem?: string }
  | { kind: 'marking'; mark: SampleMark; document: SampleDocument; place: number; marked: number; total: number };

export type FromSampleView =
  | { type: 'ready' | 'estimate' | 'resume' }
  | { type: 'draw'; draw: Draw }
  | { type: 'move'; by: number }
  | { type: 'turn'; part: number }
  | { type: 'mark'; mark: SampleMark };
