/** All that one database's syntax differs in. The reader, the translator and the editor's features work from it. */
import type { Capitals, Gap, Proximity } from '../../query/model';

export interface DialectTable {
  /** As in `@dialect`. */
  name: string;
  /** As a message names the database. */
  title: string;
  /** Where several would do, the one to write comes first. */
  connectors: readonly Connector[];
  /** Whether a connector in small letters is only a word. */
  capitalsOnly?: true;
  /** Why AND beside OR or NOT without brackets is a trap here. */
  mixingTrap?: string;
  /** What a space means between two bare words. */
  space: 'phrase' | 'and' | 'or' | 'optional';
  /** Whether bare words side by side are one concept, which a tag after them makes a phrase. */
  wordRuns?: true;
  /** The kinds of operand, besides words and phrases, that the database allows beside a proximity connector. */
  underProximity: readonly ('or' | 'and' | 'near')[];
  terms: TermRules;
  /** How a field is named. The first is the one to write. */
  fieldStyles: readonly FieldStyle[];
  /** Whether one tag may list several fields, as in `.ti,ab.` */
  fieldLists?: true;
  /** Whether a tag on a bracket is refused. */
  tagsOnlyTerms?: true;
  /** Whether a tag before a term without brackets also holds for the untagged terms after it. */
  tagsCarryOn?: true;
  /** Whether any other name is a field of the documents, by that name. */
  openFields?: true;
  fields: readonly FieldTag[];
  /** The code of the tag that a bare term gets. Without one, it searches what a bare term does in `terms`. */
  defaultField?: string;
  /** Bare terms without a tag that the database rewrites in ways that cannot be followed here, and the sentence that says so. */
  rewrites?: { terms: RegExp; reason: string };
  /** The search for every record. */
  everything?: string;
  /** How a subject heading is written, apart from the tags that hold `heading`. */
  headings?: { style: 'ovid' | 'pubmed' | 'embase' | 'cochrane' | 'ebsco'; vocabulary: 'MeSH' | 'Emtree' | 'CINAHL' };
  functions?: readonly FunctionSpelling[];
  /** Absent where the database has no numbered lines. `{n}` stands for the number. */
  lines?: {
    label: string;
    reference: string;
    /** `or/1-5`, `{OR #1-#5}`, `OR/#1-#5` */
    list?: 'ovid' | 'cochrane' | 'embase';
    /** `1 and 2` */
    bareNumbers?: true;
  };
  /** Searches come as lists, one on each text line, so none is taken for the wrapped end of the one above. */
  neverWrapped?: true;
  /** What a search history puts before a query, and what starts the limits and settings that it puts after one. */
  preface?: RegExp;
  tail?: RegExp;
  /** By the name in `limit 3 to english` or `[english]/lim`, in small letters. */
  limits?: Readonly<Record<string, Limit>>;
  /** Forms that only some databases have. */
  forms?: readonly Form[];
}

export interface Connector {
  /** `except` takes its right side from its left; `not` has only a right side; `optional` only ranks by its right side. */
  kind: 'or' | 'and' | 'xor' | 'except' | 'not' | 'optional' | 'near';
  /** The first is the one to write. `{n}` stands for a number. */
  spellings: readonly string[];
  /** Lower binds tighter, and equal ranks group from the left. */
  rank: number;
  /**
   * Only for `near`. With `{n}`, the distance is this one plus n: 0 where neighbours are 1 apart, and 1 where n counts the
   * words between.
   */
  proximity?: Proximity;
  /** The range of `{n}`. */
  numbers?: readonly [least: number, most: number];
  /** Among equal ranks, the smaller distance binds first. */
  nearestFirst?: true;
}

export interface Wildcard {
  sign: string;
  gap: Gap;
  /** What it stands for at the end of a word, where that differs. `null` is no wildcard there. */
  atEnd?: Gap | null;
  /** A number after it is the most characters, as in `dog$2`. */
  numbered?: true;
  /** The characters that must come before it. 0 allows it to start a word. */
  shortestRoot: number;
  /** Nothing may follow it in the word. */
  onlyAtEnd?: true;
}

export interface WordForms {
  plurals: boolean;
  stemming: boolean;
  /** A plural finds its singular. */
  singulars?: true;
  /** British and American spellings find each other. */
  spellings?: true;
}

export interface TermRules {
  /** The quote to write around a phrase. */
  quote: '"' | "'";
  /** Where several would do, the one to write comes first. */
  wildcards: readonly Wildcard[];
  wildcardsInQuotes: boolean;
  /** The letters and digits that a term with a wildcard must have in all. */
  fewestLetters?: number;
  /** Whether a `*` by itself in a phrase is any one word. */
  anyWord?: true;
  /** The other forms that a word without wildcards finds. */
  bare: WordForms;
  quoted: WordForms;
  /** Whether `good-will` also finds goodwill. Otherwise a hyphen is a space. */
  closesHyphens?: true;
  /** Words that the database does not index. In a phrase each is any one word. */
  noiseWords?: readonly string[];
  /** Words that the database leaves out of phrases. */
  stopWords?: readonly string[];
}

/** `x.ti.` `x[ti]` `x:ti` `ti(x)` `ti=x` `TI x` `ti:x` `ti contains x` */
export type FieldStyle = 'dots' | 'square' | 'colonAfter' | 'call' | 'equals' | 'code' | 'colonBefore' | 'contains';

export interface FieldTag {
  /** In any letter case. The first is the one to write. */
  codes: readonly string[];
  description: string;
  /** The documents' fields. Empty where documents do not have it, so that it cannot be run here. */
  fields: readonly string[] | 'all';
  /** Where `fields` is empty: the fields that are searched in its place. Without them, the clause is left out. */
  nearest?: readonly string[];
  /** Not to be written: the vendor does not document it, or it is only roughly these fields. */
  readOnly?: true;
  /** Whether it takes a distance, as in `[tiab:~3]`. */
  proximity?: true;
  /** Whether a name's last one or two letters are initials that others may follow. */
  initials?: true;
  /** What the database's own codes for a value stand for, as `ar` does for article. */
  values?: Readonly<Record<string, string>>;
  /** Values that the database shows under another name than its exports have. */
  displayed?: Record<string, string>;
  /** `whole` matches all of a value and `start` its beginning. Without this, the field holds words. */
  holds?: 'whole' | 'start' | 'dates' | 'symbols' | 'numbers' | 'heading' | 'subheading' | 'limits';
  /** How it takes a patent's number: the number alone, or closed up with its country and kind. */
  numbers?: 'bare' | 'closed';
  /** For a heading or a publication type. */
  explodes?: true;
  major?: true;
}

/** A limit means any of `values` under the tag `code`; without values, that the record has the tag's field. */
export interface Limit {
  code: string;
  values: readonly string[];
}

export type FunctionSpelling = { spelling: string } & ({ kind: 'atLeast' | 'exact' | 'plural' } | { kind: 'capitals'; capitals: Capitals });

export type Form =
  /** `#damage` has no plural. */
  | 'exactSign'
  /** `{heart attack}` has no plurals or wildcards. */
  | 'exactBraces'
  /** `"a b"[tiab:~3]` */
  | 'taggedProximity'
  /** `"2010"[dp] : "2015"[dp]` */
  | 'taggedPeriods'
  /** `nap OR doze (Topic)` and `TOPIC: (nap)` */
  | 'displayedTags'
  /** `limit 3 to …`, `remove duplicates from 3`, `from 3 keep 1-5` and `x.ab./freq=2` */
  | 'ovidCommands'
  /** `@PD>=20240101<=20240131` */
  | 'atDates'
  /** `PUBYEAR > 2010`, `date aft 1/1/97`, `pd >= 2005` */
  | 'comparisons'
  /** `ti all "a b"`, `ti any "a b"`, `pd within "2005 2006"` */
  | 'relations'
  /** `LIMIT-TO(LANGUAGE, "English")` and `EXCLUDE(…)` */
  | 'refinements'
  /** `apply~`, `ba%nana`, `#smith`, `fast&`, `12~~24`, `apple:5`, `xfirstword` */
  | 'dtSearchSigns'
  /** `+must -not`, `roam~1`, `"a b"~3`, `x^2`, `[a TO b]` */
  | 'luceneSigns';
