import type { Query } from '../../query/model';
import type { Refusal } from '../backend';

/** Numbers of documents. */
export interface Tally {
  hits: number;
  /** Found by no other term. */
  unique: number;
  /** The hits, and all that are in a family with one. */
  withFamilies: number;
  /** Of those, the ones that no other term brings in. */
  uniqueWithFamilies: number;
}

/** A tally of the whole, and one for each group. */
export interface Tallies extends Tally {
  groups: Tally[];
}

/** By name: `{ request, answer }`, both plain data. */
export interface ReportingQuestions {
  tally: {
    /**
     * `scope` finds the documents that are searched, less the one whose id is `without`. `by` is a field, or `folder`.
     * Each set of ids in `copies` counts as one document, which is wherever any of them is.
     */
    request: { terms: Query[]; scope: Query; without?: string; by?: string; copies?: string[][] };
    answer: {
      searched: number;
      /** How many of them are in a family of two or more. */
      inFamilies: number;
      wasLeftOut: boolean;
      /** The ids of the odd document that nearly every term finds, as it would an older list of them. */
      likeLists: string[];
      /** The last has no name if some documents are in no group. A document may be in several. */
      groups: { name: string | null; documents: number }[];
      terms: ((Tallies | Refusal) & { caveats: string[] })[];
      /** For all the terms together. Its unique hits are those that just one term finds. */
      any: Tallies;
    };
  };
  /** Of the ids and the text of all that a query finds, however their files are encoded. `files` counts them by their files. */
  fingerprint: {
    request: { query: Query };
    answer: { fingerprint: string; size: number; files: [path: string, documents: number][] };
  };
}
