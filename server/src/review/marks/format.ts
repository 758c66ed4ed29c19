/** `NAME.bq.marks.json`, which docs/stored-files.md describes. */
import { isObject } from '../../text/json';
import type { WorkFormat } from '../work-file';

export interface MarkedDocument {
  id: string;
  mark: 'relevant' | 'irrelevant';
  /** These find the document again when its id changes. */
  title?: string;
  fingerprint?: string;
}

/** What a line is known by. */
export interface LineIdentity {
  number: number;
  name?: string;
  query: string;
  /** The words that it searches for, with those of the lines that it refers to. */
  words?: string;
}

export interface MarkedLine extends LineIdentity {
  marks: MarkedDocument[];
}

export interface Marks {
  lines: MarkedLine[];
  /** Digests of the query's other lines. None of them is a marked line after an edit, however like it. */
  unmarked?: string;
}

export const MARKS_SUFFIX = '.marks.json';

export const MARKS_FORMAT: WorkFormat<Marks> = {
  name: 'bquery-marks',
  version: 1,
  empty: () => ({ lines: [] }),
  faultIn({ lines, unmarked }) {
    if (!Array.isArray(lines) || !areTextsIfGiven(unmarked)) return '"lines" must be a list, and "unmarked" a text';
    for (const line of lines) {
      if (!isLine(line)) return 'each of its "lines" needs a "number", a "query" and a list of "marks"';
      if (!line.marks.every(isMark)) return `a mark of line ${line.number} needs an "id", and a "mark" that is "relevant" or "irrelevant"`;
    }
    return undefined;
  },
};

function isLine(line: unknown): line is { number: number; marks: unknown[] } {
  return isObject(line) && Number.isInteger(line.number) && typeof line.query === 'string' && Array.isArray(line.marks)
    && areTextsIfGiven(line.name, line.words);
}

function isMark(entry: unknown): boolean {
  return isObject(entry) && typeof entry.id === 'string' && (entry.mark === 'relevant' || entry.mark === 'irrelevant')
    && areTextsIfGiven(entry.title, entry.fingerprint);
}

function areTextsIfGiven(...values: unknown[]): boolean {
  return values.every((value) => value === undefined || typeof value === 'string');
}
