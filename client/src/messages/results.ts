/** What the extension and its results view say to each other. */
import type { Compared } from '../../../server/src/protocol/comparison';
import type { LineDuplicates } from '../../../server/src/protocol/duplicates';
import type { Mark } from '../../../server/src/protocol/marks';
import type { LineParams, ListOptions, Place, Results } from '../../../server/src/protocol/messages';
import type { RankingModel } from '../../../server/src/protocol/ranking';
import type * as results from '../../../server/src/protocol/results';

export const PAGE_SIZE = 20;

/** What the view may ask about the line that it shows. */
export interface ViewQuestions {
  facets: [results.FacetsParams, results.Facets];
  termTable: [results.TermTableParams, results.TermTable];
  read: [results.ReadParams, results.Reading];
  why: [results.WhyParams, results.Why];
  duplicates: [LineParams, LineDuplicates];
  models: [LineParams, RankingModel[]];
}

export type Question = keyof ViewQuestions;
export type ParamsOf<Name extends Question> = Omit<ViewQuestions[Name][0], keyof LineParams>;
export type AnswerTo<Name extends Question> = ViewQuestions[Name][1];

/** The view numbers its choices, so that a page that was listed by an older one does not undo a newer one. */
export interface ListChoice {
  options: ListOptions;
  revision: number;
}

/** Each stands for a command of the editor. */
export type ViewCommand = 'export' | 'pickDocument' | 'compareModels' | 'newSearch' | 'listSkippedFiles' | 'reviewDuplicates';

export type ToView =
  /** What is shown may be out of date until the next `results`. */
  | { type: 'searching' }
  | { type: 'results'; results: Results; choice: ListChoice; file?: { uri: string; name: string } }
  | { type: 'answer'; ticket: number; answer?: unknown; failure?: string }
  /** The file now has the ranking that was being tried. */
  | { type: 'rankWritten' }
  | { type: 'stepHit'; by: 1 | -1 }
  | { type: 'compare'; compared: Compared }
  | { type: 'showWhy'; id: string };

export type FromView =
  /** The view's script is listening. Anything sent earlier would be lost. */
  | { type: 'ready' }
  | { type: 'turnPage'; offset: number }
  | { type: 'list'; choice: ListChoice }
  /** It cancels the last question of the same name. */
  | { type: 'ask'; ticket: number; question: Question; params: object }
  | { type: 'open'; id: string; place?: Place; keepFocus: boolean }
  | { type: 'mark'; id: string; mark: Mark | null }
  | { type: 'writeRank'; rank: string }
  | { type: 'run'; command: ViewCommand }
  | { type: 'focusQuery' };
