/** What the extension and the Compare Ranking Models view say to each other. */
import type { Plot, Sides } from '../../../server/src/protocol/comparing';
import type { Mark } from '../../../server/src/protocol/marks';
import type { Comparison, RankingModel } from '../../../server/src/protocol/ranking';

/** What the view wants to show of the line under the cursor. */
export type Want =
  | { tab: 'plot'; p?: string }
  | { tab: 'sides'; left?: string; right?: string }
  | { tab: 'measures'; isWholeFile: boolean; withNearMisses: boolean };

export type Tab = Want['tab'];

export interface Answers {
  plot: Plot;
  sides: Sides & { models: RankingModel[] };
  measures: Comparison;
}

/** An answer, or why there is none. */
export type Shown = { [Name in Tab]: { tab: Name; answer?: Answers[Name] } }[Tab] & {
  failure?: string;
  /** The names of the query's file, and of the file of judgments if one is chosen. */
  file?: string;
  judgments?: string;
};

export type ToComparison = { type: 'working' } | { type: 'shown'; shown: Shown };

export type FromComparison =
  | { type: 'ready' }
  | { type: 'want'; want: Want }
  | { type: 'open'; id: string }
  | { type: 'mark'; id: string; mark: Mark | null }
  | { type: 'writeRank'; rank: string }
  | { type: 'judgeBy'; source: 'marks' | 'file' };
