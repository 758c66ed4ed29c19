/** A plain list of search terms, as one party sends it to another. */
import { extname } from 'node:path';
import { pathFrom } from '../../text/paths';
import { isWithin } from '../corpora/paths';
import { type QuerySource, readIfThere, Strategy } from '../strategy';
import { laidOut } from './term-list-layout';

const NOT_PLAIN = /^\.(?:csv|tsv|xlsx?|docx?|rtf|pdf)$/i;

/** Throws if the file is one that would be misread. */
export function isTermList(path: string | undefined): boolean {
  const extension = extname(path ?? '');
  if (NOT_PLAIN.test(extension))
    throw new Error(`A list of terms cannot be read from a ${extension} file. Paste them into a .txt file, one on each line.`);
  return extension.toLowerCase() === '.txt';
}

interface TermList extends QuerySource {
  notes?: string[];
}

/** The list as a query file with the same text lines. The default dialect is dtSearch. */
export function asTermList(source: QuerySource): TermList {
  return { ...source, ...laidOut(source.text), dialect: source.dialect ?? 'dtsearch' };
}

/** What was made of the lines that are not plainly one term each. */
export const notesOnList = ({ source }: { source: TermList }): string[] => source.notes ?? [];

export function readTermList(source: QuerySource, fields: readonly string[] | undefined): Strategy {
  return new Strategy(asTermList(source), { readImport: readIfThere, fields });
}

/** The id that the file has if it lies among the documents. A list there would be a hit for every term. */
export function idAmongDocuments({ source: { path } }: Strategy, folder: string): string | undefined {
  return path !== undefined && isWithin(folder, path) ? pathFrom(folder, path) : undefined;
}

/** The text of a `.bq` file that finds what a list that has been read does. */
export function asQueryFile(list: Strategy, folder: string): string {
  const id = idAmongDocuments(list, folder);
  const scope = id === undefined ? '' : `// The list that this was made from is not one of the documents.\n@corpus "!${id}"\n`;
  return `@dialect ${list.source.dialect}\n${scope}\n${list.source.text.trim()}\n`;
}
