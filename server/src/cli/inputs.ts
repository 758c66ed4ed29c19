/** What the arguments name: queries and corpora. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { markedRoot } from '../service/corpora/paths';
import { type QuerySource, readSavedQuery, requireDialect } from '../service/strategy';
import { reasonFor } from '../service/wording';
import type { CorpusOptions, QueryOptions } from './options';

export interface QueryInput {
  /** As the user gave it. */
  name: string;
  source: QuerySource;
}

/** At least one query. */
export function readQueries(files: string[], { query, dialect }: QueryOptions): QueryInput[] {
  if ((query === undefined) === (files.length === 0)) throw new Error('Give either a .bq file or -e QUERY.');
  if (dialect !== undefined) requireDialect(dialect);
  if (query !== undefined) return [{ name: '-e', source: { text: query, dialect } }];
  return files.map((name) => {
    const path = resolve(name);
    try {
      return { name, source: { text: readSavedQuery(path), path, dialect } };
    } catch (error) {
      throw new Error(`Cannot read ${name}: ${reasonFor(error).replace(`${path}: `, '')}`, { cause: error });
    }
  });
}

export function readQuery(file: string | undefined, options: QueryOptions): QueryInput {
  return readQueries(file === undefined ? [] : [file], options)[0];
}

/** The shells of Windows leave `*.bq` to the program. */
export function filesNamedBy(name: string): string[] {
  const [folder, pattern] = [dirname(name), basename(name)];
  const matches = pattern === '*.bq' && existsSync(folder) ? readdirSync(folder).filter((file) => /^[^.].*\.bq$/i.test(file)) : [];
  return matches.length > 0 ? matches.sort().map((file) => join(folder, file)) : [name];
}

/** The corpus that was named, or else is marked by a `bquery.json` above the file or the current folder. */
export function chosenRoot({ corpus }: CorpusOptions, file?: string): string | undefined {
  if (corpus === undefined) return (file && markedRoot(dirname(file))) ?? markedRoot(process.cwd());
  if (!statSync(corpus, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`There is no folder ${corpus}.`);
  return resolve(corpus);
}

export function corpusRoot(options: CorpusOptions, file?: string): string {
  return chosenRoot(options, file) ?? process.cwd();
}
