/** The file of a query's recorded runs. */
import { isObject } from '../../text/json';
import type { WorkFormat } from '../work-file';

export const RUNS_SUFFIX = '.runs.json';

/** Texts are lists of their lines, so that they can be read and compared in the file. */
export interface Run {
  date: string;
  note?: string;
  program: string;
  /** `imports` are by their paths from the query's folder. `dialect` was given from outside the file. */
  query: { text: string[]; dialect?: string; imports: Record<string, string[]> };
  corpus: { fingerprint: string; documents: number; filesLeftOut: number };
  lines: { number: number; name?: string; query: string; count: number; caveats?: string[] }[];
  /** The number of the line whose hits these are. */
  result: number;
  hits: string[];
}

export interface Runs {
  /** The oldest first. */
  runs: Run[];
}

const isText = (value: unknown): boolean => typeof value === 'string';
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);

const CHECKS: Record<string, (value: unknown) => boolean> = {
  date: isText,
  program: isText,
  note: (note) => note === undefined || isText(note),
  query: (query) => isObject(query) && isTexts(query.text) && isObject(query.imports) && Object.values(query.imports).every(isTexts)
    && (query.dialect === undefined || isText(query.dialect)),
  corpus: (corpus) => isObject(corpus) && isText(corpus.fingerprint) && [corpus.documents, corpus.filesLeftOut].every(Number.isInteger),
  lines: (lines) => Array.isArray(lines)
    && lines.every((line) => isObject(line) && Number.isInteger(line.number) && isText(line.query) && Number.isInteger(line.count)
      && isText(line.name ?? '') && isTexts(line.caveats ?? [])),
  result: Number.isInteger,
  hits: isTexts,
};

export const RUNS_FORMAT: WorkFormat<Runs> = {
  name: 'bquery-runs',
  version: 1,
  empty: () => ({ runs: [] }),
  faultIn({ runs }) {
    if (!Array.isArray(runs)) return 'it has no list of "runs"';
    for (const [index, run] of runs.entries()) {
      const key = Object.keys(CHECKS).find((name) => !CHECKS[name](isObject(run) ? run[name] : undefined));
      if (key) return `run ${index + 1} has no proper "${key}"`;
    }
    return undefined;
  },
};
