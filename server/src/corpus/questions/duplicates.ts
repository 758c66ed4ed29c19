/** Each value is as it was written, and empty if the record lacks it. `abstract` is only the start of one. */
export type Citation = Record<'title' | 'author' | 'abstract' | 'doi' | 'pmid' | 'accession' | 'volume' | 'pages', string> & {
  year?: number;
};

export interface Particulars {
  id: string;
  title: string;
  byline?: string;
  custodians: string[];
  family?: string;
  /** Of all that it says, apart from where it is kept. */
  digest: string;
  hasText: boolean;
  /** For a bibliographic record. */
  citation?: Citation;
}

export interface DuplicatesQuestions {
  /** What tells each document from the others. It rejects if one has changed since it was indexed. */
  particulars: { request: object; answer: { documents: Particulars[] } };
}
