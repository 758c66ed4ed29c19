import type { Place } from '../../formats/read';
import type { Query } from '../../query/model';
import type { Document } from '../../text/document';
import type { Passage } from './search';

/** Narrows a list of documents. A document must pass every part that is given. */
export interface Filter {
  query?: Query;
  ids?: string[];
  /** By the year in which its date starts, both ends included. */
  years?: [first: number, last: number] | 'undated';
  /** For each field, it must have one of the values, exactly as a facet gave it. */
  values?: { field: string; anyOf: string[] }[];
}

/** The documents that a query finds and a filter lets through. */
export interface Narrowed {
  query: Query;
  filter?: Filter;
}

export interface Occurrence extends Place {
  /** An index into the concepts that were asked about. */
  concept: number;
  /** Whether it takes part in the query's match. */
  counts: boolean;
}

/** How one document stands with one clause. */
export interface Evidence {
  matched: boolean;
  occurrences: number;
  passage?: Passage;
  /** For a connector that fails although both its sides are there: the least distance that would do, or that the other order would. */
  nearest?: number | 'reversed';
}

export interface NamedDocument {
  id: string;
  title: string;
  isExact: boolean;
  matches: boolean;
}

/** By name: `{ request, answer }`, both plain data. */
export interface DocumentQuestions {
  /** The ids of all that a query finds, in no order. Rejects past a limit. */
  ids: { request: Narrowed; answer: { ids: string[] } };
  /** Ascending, without empty years. */
  years: { request: Narrowed; answer: { years: [year: number, documents: number][]; undated: number } };
  /** The fields that some of the documents have. */
  fieldsHeld: { request: { query: Query } | { ids: string[] }; answer: { fields: string[] } };
  /** A field's short values, the commonest first. `containing` ignores case and accents. */
  values: {
    request: Narrowed & { field: string; containing: string; limit: number };
    answer: { values: [value: string, documents: number][]; distinct: number };
  };
  /** How many of the documents have each term, and how often each of those in `ids` has it. */
  termCounts: {
    request: Narrowed & { terms: Query[]; ids: string[] };
    answer: { holders: number[]; counts: Record<string, number[]> };
  };
  /** A document with its layout, and every occurrence of the concepts, ascending and disjoint. Rejects if it is gone. */
  reading: {
    request: { id: string; query: Query; concepts: Query[] };
    answer: { document: Document; matches: boolean; occurrences: Occurrence[] };
  };
  /** Rejects if the document is gone. */
  evidence: { request: { id: string; clauses: Query[]; concepts: Query[] }; answer: { title: string; evidence: Evidence[] } };
  /** The values of some fields, each cut to so many characters, in the order of `ids`. Rejects if a document is gone. */
  records: {
    request: { ids: string[]; fields: [name: string, longest: number][] };
    answer: { records: Record<string, string[]>[] };
  };
  /** The documents that a person may mean by a name, and whether `query` finds each. `identifiers` finds the name as a DOI or the like. */
  named: {
    request: { name: string; identifiers?: Query; query: Query; limit: number };
    answer: { total: number; named: NamedDocument[] };
  };
}
