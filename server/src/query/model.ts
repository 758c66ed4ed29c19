/**
 * The query model that every dialect reads into. It is plain data, so it crosses threads, and it is a
 * graph: a reference points at the line's own node, so a walk must remember the nodes it has seen.
 */
import type { DayRange } from '../text/document';

/** UTF-16 offsets into the file that holds the node; `end` is exclusive. */
export interface Range {
  start: number;
  end: number;
}

/** Any run of `least` to `most` characters. `most` may be Infinity. */
export interface Gap {
  least: number;
  most: number;
  /** Only digits fill it. */
  digits?: true;
}

/** One word of a term. Its text is already folded by the normaliser. */
export type WordPattern =
  /** Matching ignores a `possessive`, but a database may tell Crohn's from Crohn, so a translation keeps it.
   * So it does the `point` or comma that ends the 0 of 0.5. */
  | { kind: 'word'; text: string; exact: boolean; possessive?: boolean; point?: string }
  | { kind: 'wildcard'; pieces: (string | Gap)[] }
  | { kind: 'fuzzy'; text: string; edits: number };

/** A `value` is one value of one field, such as one address; its distance is always 0. */
export type Unit = 'word' | 'sentence' | 'paragraph' | 'value';
export type Capitals = 'all' | 'some' | 'none';

/** The globs of `@corpus`, relative to the corpus root. Undefined means every file. */
export type FileScope = readonly string[] | undefined;

export interface Proximity {
  unit: Unit;
  /** 0 for the same sentence or paragraph; adjacent words are 1 apart. */
  distance: number;
  ordered: boolean;
  /** Keeps the spans of the left side that pair with nothing. */
  negated: boolean;
  /** For a distance in words: these folded words are not counted. */
  stopWords?: readonly string[];
  /** For a distance in words: it does not carry on past the end of a sentence. */
  inSentence?: true;
}

interface Node {
  range: Range;
}

/** A word, a punctuated term or a phrase. */
export interface Term extends Node {
  kind: 'term';
  words: WordPattern[];
  /** Per joint between two words: whether they may also be written as one word. */
  closable: boolean[];
  /** The match must begin a field's value, or be all of it. */
  anchor?: 'start' | 'whole';
  plurals: boolean;
  stemming: boolean;
  /** A plural also finds its singular. Like `plurals`, this and `spellings` pass over exact words and wildcards. */
  singulars?: true;
  /** British and American spellings find each other. */
  spellings?: true;
  /** In a phrase, these folded words are left out, and any run of them may stand between the others. */
  stopWords?: readonly string[];
  /** From a web-style search: the back end adds what the corpus suggests. A `word` may be respelled; both match the text of links. */
  widens?: 'word' | 'phrase';
  /** Set by that widening: the ids of documents that count as holding the term, by the text of links to them. */
  linked?: readonly string[];
  /** A sentence, shown beside the count, that says why this term is searched. */
  note?: string;
  files: FileScope;
}

/** Terms of one word each, close together in one value, each on a word of its own. It cannot be near anything, or counted. */
export interface Cluster extends Node {
  kind: 'cluster';
  operands: Term[];
  /** `between`: any order, with at most `slack` other words among them. `moves`: Lucene's slop, where swapping two words takes 2. */
  counting: 'between' | 'moves';
  slack: number;
}

export interface Bound {
  value: string;
  included: boolean;
}

/** A range, open where a bound is missing. It searches the fields around it, as a term does. */
export interface Between extends Node {
  kind: 'between';
  /** `words` are folded and compared by their characters, `integers` are words of digits, and `numbers` are whole values such as -3.5. */
  of: 'words' | 'integers' | 'numbers';
  from?: Bound;
  to?: Bound;
  files: FileScope;
}

export type Vocabulary = 'mesh' | 'emtree' | 'cinahl' | 'other';

/** Records indexed with a subject heading. The fields around it do not apply. */
export interface Heading extends Node {
  kind: 'heading';
  vocabulary: Vocabulary;
  /** As written, without quotes. Undefined for a floating subheading, which may be on any heading. */
  name: string | undefined;
  /** Narrower headings count too. */
  exploded: boolean;
  major: boolean;
  /** Any one of these must be on the heading. As written: `dt` or `drug therapy`. */
  subheadings: string[];
  /** Narrower subheadings count too, as in PubMed. */
  subheadingsExploded: boolean;
  files: FileScope;
}

/** Records in a language (`English` or `eng`), of a publication type, or that have a field. Humans is a heading, and years are dates. */
export interface Limit extends Node {
  kind: 'limit';
  by: 'language' | 'type' | 'field';
  value: string;
  /** For a type: narrower types count too, as in PubMed. */
  exploded?: true;
  files: FileScope;
}

export interface Everything extends Node {
  kind: 'everything';
  files: FileScope;
}

/**
 * A clause that only its own database can run. `operand` is the nearest that runs here. If that is `everything`,
 * the clause is left out of whatever joins it to another: `a OR x`, `a AND x` and `a NOT x` are all `a`.
 */
export interface Approximate extends Node {
  kind: 'approximate';
  operand: Query;
  /** A whole sentence for the searcher, shown beside the count. */
  reason: string;
  /** The clause as written, and the name of its dialect. */
  source: string;
  dialect: string;
}

/** Documents with a date in `field` that has a day in any of the ranges. */
export interface Dates extends Node {
  kind: 'dates';
  field: string;
  days: DayRange[];
  files: FileScope;
}

export interface Junction extends Node {
  kind: 'or' | 'and';
  operands: Query[];
}

/** One side but not both. A longer chain nests. */
export interface Xor extends Node {
  kind: 'xor';
  operands: [Query, Query];
}

/** `kept % removed % removed`. */
export interface Except extends Node {
  kind: 'except';
  kept: Query;
  removed: Query[];
}

/** `not` matches the documents in `files` without the operand; `prefer` matches them all. */
export interface Unary extends Node {
  kind: 'not' | 'prefer';
  operand: Query;
  files: FileScope;
}

export interface Near extends Node {
  kind: 'near';
  proximity: Proximity;
  left: Query;
  right: Query;
}

/** `min2(a, b, c)`. */
export interface SomeOf extends Node {
  kind: 'someOf';
  least: number;
  operands: Query[];
}

/** A node that passes on its operand's spans. */
export type Wrapper = Node & { operand: Query } & (
  | { kind: 'atLeast'; times: number }
  | { kind: 'fields'; fields: readonly string[] | 'all' }
  | { kind: 'capitals'; capitals: Capitals }
  | { kind: 'stem' }
  | { kind: 'weight'; weight: number }
  | { kind: 'brackets' }
  | { kind: 'reference'; label: string }
);

/** A part that is missing or mistaken. A query that holds one is never run. */
export interface Invalid extends Node {
  kind: 'invalid';
}

export type Leaf = Term | Between | Heading | Limit | Dates | Everything;
export type Query = Leaf | Cluster | Junction | Xor | Except | Unary | Near | SomeOf | Wrapper | Approximate | Invalid;

export function operandsOf(query: Query): Query[] {
  if ('operand' in query) return [query.operand];
  if ('operands' in query) return query.operands;
  if (query.kind === 'near') return [query.left, query.right];
  return query.kind === 'except' ? [query.kept, ...query.removed] : [];
}

/** Whether its first operand is wanted, and the others only take away from that. */
export function isExclusion(query: Query): boolean {
  return query.kind === 'except' || (query.kind === 'near' && query.proximity.negated);
}

/** The operands that a document is found by, and not left out for. */
export function wantedOperandsOf(query: Query): Query[] {
  return query.kind === 'not' ? [] : operandsOf(query).slice(0, isExclusion(query) ? 1 : undefined);
}

/** The files that the query's first leaf searches. */
export function scopeOf(query: Query): FileScope {
  return 'files' in query ? query.files : operandsOf(query).slice(0, 1).map(scopeOf)[0];
}
