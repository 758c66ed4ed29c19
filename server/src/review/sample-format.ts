import { isObject } from '../text/json';
import type { WorkFormat } from './work-file';

export const SAMPLE_SUFFIX = '.sample.json';

/** `text` is a digest, so that a mark never passes to another record that takes over the id. */
export interface Drawn {
  id: string;
  text: string;
}

export interface Sample {
  seed: string;
  line: number | 'last' | 'any';
  /** Digests of the documents searched, and of the ids of the hits. */
  corpus: string;
  found: string;
  /** A digest of the groups of copies, if each counts as one document. */
  copies?: string;
  /** Whether the hits changed after marking had begun under this seed. */
  isReused: boolean;
  hits: { size: number; drawn: Drawn[] };
  rest: { size: number; drawn: Drawn[] };
}

/** Marks outlive the draw that they were made in. */
export interface SampleWork {
  sample?: Sample;
  marks: (Drawn & { relevant: boolean })[];
}

const isDrawn = (value: unknown): boolean => isObject(value) && typeof value.id === 'string' && typeof value.text === 'string';

const isStratum = (value: unknown): boolean =>
  isObject(value) &&
  Array.isArray(value.drawn) &&
  value.drawn.every(isDrawn) &&
  Number.isInteger(value.size) &&
  (value.size as number) >= value.drawn.length;

const isSample = (value: unknown): boolean =>
  isObject(value) &&
  [value.seed, value.corpus, value.found].every((text) => typeof text === 'string') &&
  (Number.isInteger(value.line) || value.line === 'last' || value.line === 'any') &&
  (value.copies === undefined || typeof value.copies === 'string') &&
  typeof value.isReused === 'boolean' &&
  [value.hits, value.rest].every(isStratum);

export const SAMPLE_FORMAT: WorkFormat<SampleWork> = {
  name: 'bquery-sample',
  version: 1,
  empty: () => ({ marks: [] }),
  faultIn({ sample, marks }) {
    if (sample !== undefined && !isSample(sample)) return 'its "sample" is damaged';
    const areSound = Array.isArray(marks) && marks.every((mark) => isDrawn(mark) && typeof mark.relevant === 'boolean');
    return areSound ? undefined : 'each of its "marks" needs an "id", a "text" and "relevant"';
  },
};
