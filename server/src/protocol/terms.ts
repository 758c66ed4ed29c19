/** The requests that help to find terms. Shared with the client, so it imports only types. */
import type { CursorParams, TextEdit } from './editing';
import type { LocateParams } from './corpus';

/** Request: `CursorParams` to `WildcardWords` or `Nothing`. */
export const WILDCARD_WORDS = 'bquery/wildcardWords';
/** Request: `LeaveOutParams` to a `TextEdit`. This and those below fail with a message for the user. */
export const LEAVE_OUT_WORDS = 'bquery/leaveOutWords';
/** Request: `CursorParams` to `Suggestions` or `Nothing`. */
export const SUGGEST_TERMS = 'bquery/suggestTerms';
/** Request: `SuggestionParams` to `AddedDocument[]`. */
export const ADDED_DOCUMENTS = 'bquery/addedDocuments';
/** Request: `SuggestionParams` to a `TextEdit`. */
export const ADD_TERM = 'bquery/addTerm';
/** Request: `SaveSynonymsParams` to `SavedSynonyms`. */
export const SAVE_SYNONYMS = 'bquery/saveSynonyms';

/** The client command behind the code action on a group of alternatives. Its argument is a name to propose. */
export const SAVE_SYNONYMS_COMMAND = 'bquery.saveSynonyms';

export type { CursorParams };

/** Why a view is empty, and what would fill it. */
export interface Nothing {
  kind: 'nothing';
  message: string;
}

export interface WildcardWords {
  kind: 'words';
  /** As it is written. */
  term: string;
  summary: string;
  /** Most documents first. */
  words: { word: string; documents: number }[];
}

export interface LeaveOutParams extends CursorParams {
  /** The file's text when the words were listed, which `position` is in. Since then only this request's edits may have changed it. */
  listedIn: string;
  leftOut: string[];
}

export interface Suggestion {
  text: string;
  /** How many of the line's documents have it. */
  hits: number;
  /** How many more the line would find. */
  adds: number;
}

export interface Suggestions {
  kind: 'suggestions';
  /** The term that they would be alternatives to, as it is written. */
  beside: string;
  summary: string;
  /** How many documents the line finds. */
  hits: number;
  suggestions: Suggestion[];
}

export interface SuggestionParams extends CursorParams {
  text: string;
}

export interface AddedDocument {
  title: string;
  passage: string;
  hit: LocateParams;
}

export interface SaveSynonymsParams extends CursorParams {
  /** With or without its `$`. */
  name: string;
}

export interface SavedSynonyms {
  /** The file of synonym sets, which may not exist yet. */
  uri: string;
  definition: TextEdit;
  /** To the search itself. */
  edits: TextEdit[];
}
