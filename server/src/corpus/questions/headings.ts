/** What the MeSH file and the records say about subject headings. */

export interface CountedHeading {
  name: string;
  /** How many documents have this very heading. */
  documents: number;
}

export interface SuggestedHeading extends CountedHeading {
  /** The entry term that was being typed, without its capitals and punctuation. */
  entryTerm?: string;
}

export interface DescribedHeading extends CountedHeading {
  note: string;
  entryTerms: string[];
  broader: string[];
  /** One level down. */
  narrower: CountedHeading[];
  /** At every level. */
  allNarrower: number;
}

/** `name` is the heading that an entry term stands for. An unknown heading may be a retired one, or Emtree's, if documents have it. */
export type HeadingVerdict =
  | { is: 'heading' }
  | { is: 'entry term'; name: string }
  | { is: 'unknown'; nearest: string[]; documents: number };

export interface HeadingQuestions {
  /** Headings that start with some text: the records' own, and MeSH's if asked. Those with most documents come first. */
  suggestHeadings: { request: { start: string; withMesh: boolean; limit: number }; answer: { headings: SuggestedHeading[] } };
  /** Nothing without a MeSH file that has the name, as a heading or an entry term. */
  describeHeading: { request: { name: string }; answer: { heading?: DescribedHeading } };
  /** A verdict for each name, or none at all without a MeSH file. */
  checkHeadings: { request: { names: string[] }; answer: { verdicts: HeadingVerdict[] } };
}
