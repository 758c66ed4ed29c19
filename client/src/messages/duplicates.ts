/** What the extension and its view of duplicates say to each other. */
import type { CopyFields, Decision, Duplicates } from '../../../server/src/protocol/duplicates';

export type ToDuplicatesView =
  | { type: 'notice'; message: string }
  /** Starts a review. */
  | { type: 'found'; found: Duplicates }
  | { type: 'fields'; ids: string[]; fields: CopyFields }
  /** The decision is on disk, unless there is a problem. */
  | { type: 'decided'; totals?: Totals; problem?: string };

export type Totals = Pick<Duplicates, 'documents' | 'distinct' | 'removedInRecord'>;

export type FromDuplicatesView =
  | { type: 'ready' | 'refresh' }
  | { type: 'fields'; ids: string[] }
  | { type: 'decide'; decision: Decision }
  | { type: 'open'; id: string };
