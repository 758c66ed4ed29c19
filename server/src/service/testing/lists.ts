/** A file after `@expect` that is not itself the document: a list of identifiers, or an export. */
import { statSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import { mayRead, OUTSIDE_WORKSPACE } from '../../corpus/files/confinement';
import { readDocuments } from '../../formats/read';
import { RECORD_FORMATS } from '../../formats/records/formats';
import { formatOf, formatWithExtension } from '../../formats/registry';
import { SourceFile } from '../../formats/source-file';
import type { Document } from '../../text/document';
import { pathFrom } from '../../text/paths';
import { excerpt } from '../wording';
import { identifiedIn, type Known, plainDoi, plainPmid } from './known';
import type { Search } from './search';

const MOST_ENTRIES = 20_000;
const MOST_LIST_BYTES = 2 ** 22;
const LIST_EXTENSIONS = ['', '.txt', '.text', '.csv', '.tsv', '.list', '.lst', '.md'];
const COLUMN_NAME = /^"?(?:pmids?|dois?|pubmed[ _]?ids?|ids?|paths?)"?:?$/i;
const REMARK = /^(?:#|\/\/|```|sep=.$|""$)/;
const MOST_TITLE_ROWS = 5;
const BULLET = /^(?:[-*•]|\d{1,4}[.):]|\[\d{1,4}\])\s+(?=\S)/;
const PATH = /^.{1,300}?(\.[a-z]{2,6})(?:[#!].+)?$/i;
/** A word that no identifier or its label accounts for. */
const PROSE = /(?:^|\s)(?!(?:pmids?|dois?|or)\b)\p{L}+[.,:]?(?:\s|$)/iu;
/** Of a list's rows, at least this share names a document. The others are reported, never passed over. */
const NAMING_SHARE = 0.75;
/** A document may have a DOI in its only paragraph. */
const FEWEST_CITATIONS = 3;

export interface List {
  entries: Known[];
  /** What could not be read. */
  problems: string[];
  /** Its path from the corpus root, where it may have been indexed. */
  id: string;
}

const read = new LRUCache<string, { list?: Omit<List, 'id'> }>({ max: 200 });

/** Where a file of this name would be: beside the query, or else among the documents. */
export function placesOf({ strategy, corpus }: Search, name: string): string[] {
  const folders = new Set([dirname(strategy.source.path ?? resolve(corpus.root, 'query')), corpus.folder]);
  return [...folders].map((folder) => resolve(folder, name.replaceAll('\\', '/')));
}

/** Changes when the file does. It is empty if there is no file that may be read. */
export function stampOf(path: string, confinedTo?: readonly string[]): string {
  try {
    const stats = mayRead(path, confinedTo) ? statSync(path, { throwIfNoEntry: false }) : undefined;
    return stats?.isFile() ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : '';
  } catch {
    return '';
  }
}

/** Undefined if there is no such file, or it is one document. */
export async function listNamed(search: Search, name: string): Promise<List | undefined> {
  const { confinedTo, folder } = search.corpus;
  const places = placesOf(search, name);
  if (!places.some((place) => mayRead(place, confinedTo))) return { entries: [], problems: [OUTSIDE_WORKSPACE], id: name };
  const path = places.find((place) => stampOf(place, confinedTo));
  if (path === undefined) return undefined;
  const key = `${stampOf(path)} ${path}`;
  const { list } = read.get(key) ?? { list: await readList(path) };
  read.set(key, { list });
  return list && { ...list, id: pathFrom(folder, path) };
}

async function readList(path: string): Promise<Omit<List, 'id'> | undefined> {
  const file = new SourceFile(path, basename(path));
  const format = await formatOf(file).catch(() => undefined);
  const exported = format && RECORD_FORMATS.includes(format) ? await recordsIn(file) : undefined;
  const mayBeList = !exported?.entries.length && LIST_EXTENSIONS.includes(extname(path).toLowerCase()) && file.size <= MOST_LIST_BYTES;
  const entries = mayBeList ? entriesIn(file.text()) : undefined;
  const list = entries ? { entries, problems: [] } : exported;
  if (list && list.entries.length > MOST_ENTRIES) return { entries: [], problems: [`it has more than ${MOST_ENTRIES} entries`] };
  return list && list.entries.length + list.problems.length > 0 ? list : undefined;
}

async function recordsIn(file: SourceFile): Promise<Omit<List, 'id'>> {
  const [entries, problems] = [[] as Known[], [] as string[]];
  for await (const reading of readDocuments(file)) {
    if ('problem' in reading) problems.push(reading.problem);
    else if (reading.document.id !== file.path && entries.push(recordOf(reading.document, file.path)) > MOST_ENTRIES) break;
  }
  return { entries, problems };
}

/** Its `name` is the part of its id that follows the path. */
function recordOf({ id, values, dates }: Document, path: string): Known {
  const [doi, number, title] = ['doi', 'pmid', 'title'].map((name) => values.find(({ field }) => field === name)?.text);
  // Such as "#N/A", which would rule out the record that the title names.
  const pmid = title === undefined || /^\d+$/.test(plainPmid(number ?? '')) ? number : undefined;
  const day = dates.find(({ field }) => field === 'date')?.from;
  const label = doi ?? (pmid ? `PMID ${pmid}` : title ? excerpt(title) : id);
  const year = day && Math.floor(day / 10000);
  return { label, name: id.slice(path.length), doi: doi && plainDoi(doi), pmid: pmid && plainPmid(pmid), title, year };
}

function isPath(row: string): boolean {
  const extension = PATH.exec(row)?.[1].toLowerCase();
  return extension !== undefined && !/^(?:https?:|doi|10\.)/i.test(row) && formatWithExtension(extension) !== undefined;
}

/** One entry on each text line, or else citations with blank lines between them. */
function entriesIn(text: string): Known[] | undefined {
  const all = text.split(/\r\n?|\n/).map((line) => line.trim());
  const header = all.slice(0, MOST_TITLE_ROWS).findIndex((line) => COLUMN_NAME.test(line));
  const isTitle = (line: string, row: number): boolean => row < header && !isPath(line) && identifiedIn(line).length === 0;
  const lines = all.filter((line, row) => !REMARK.test(line) && !COLUMN_NAME.test(line) && !isTitle(line, row));
  const paragraphs = lines.join('\n').split(/\n{2,}/).map((paragraph) => paragraph.replaceAll('\n', ' ').trim());
  for (const written of [lines, paragraphs]) {
    const rows = written.filter(Boolean).map((row) => row.replace(BULLET, '').replace(/^"([^"]*)",?$/, '$1'));
    const named = rows.map((row) => (isPath(row) ? [{ label: row, name: row }] : identifiedIn(row)));
    const naming = named.filter((entries) => entries.length > 0).length;
    const isBare = written === lines && rows.every((row) => isPath(row) || !PROSE.test(row));
    if (naming < (isBare ? 1 : FEWEST_CITATIONS) || naming < rows.length * NAMING_SHARE) continue;
    return named.flatMap((entries, index) => (entries.length > 0 ? entries : [{ label: excerpt(rows[index]), title: rows[index] }]));
  }
  return undefined;
}
