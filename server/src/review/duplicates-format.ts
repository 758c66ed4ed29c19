import { isObject } from '../text/json';
import type { WorkFormat } from './work-file';

/** In the corpus's root. The `.bq.` keeps it out of the index. */
export const DECISIONS_FILE = 'corpus-duplicates.bq.json';

/** An id may pass to another record when an export is replaced, so the title must agree too. */
export interface Named {
  id: string;
  title: string;
}

export interface Decisions {
  removedInRecord: boolean;
  merged: Named[][];
  /** No two of a list are copies of each other, though each may have copies of its own. */
  different?: Named[][];
  separated: Named[];
}

const areNamed = (list: unknown): boolean =>
  Array.isArray(list) && list.every((item) => isObject(item) && typeof item.id === 'string' && typeof item.title === 'string');

export const DECISIONS_FORMAT: WorkFormat<Decisions> = {
  name: 'bquery-duplicates',
  version: 1,
  empty: () => ({ removedInRecord: false, merged: [], separated: [] }),
  faultIn({ removedInRecord, merged, different = [], separated }) {
    if (typeof removedInRecord !== 'boolean') return '"removedInRecord" is not true or false';
    if (!Array.isArray(merged) || !merged.every(areNamed)) return '"merged" is not a list of groups of documents';
    if (!Array.isArray(different) || !different.every(areNamed)) return '"different" is not a list of groups of documents';
    return areNamed(separated) ? undefined : '"separated" is not a list of documents';
  },
};
