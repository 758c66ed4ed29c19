import type { Document } from '../text/document';
import type { Place, Range, Reading } from './format';
import { formatNamed, formatOf } from './registry';
import type { Source } from './source';

export type { Place, Range, Reading };

/** A file in the wrong form has a problem on every line. */
const MOST_PROBLEMS = 100;

const SYSTEM_REASONS: Record<string, string> = {
  EACCES: 'permission to read it was denied',
  EPERM: 'permission to read it was denied',
  ENOENT: 'it does not exist',
  EISDIR: 'it is a folder',
  ESPIPE: 'it is not a regular file',
  EBUSY: 'another program has locked it',
};

/** The documents of a file or member, and the reason for each part that could not be read. Never throws. */
export async function* readDocuments(source: Source): AsyncIterable<Reading> {
  let problems = 0;
  try {
    const format = await formatOf(source);
    if (!format) throw new Error(`${source.extension.slice(1).toUpperCase()} files are not supported`);
    for await (const reading of (await format.load()).read(source)) {
      source.surroundings.keepAlive();
      if ('document' in reading) reading.document.format ??= format.name;
      // A member's problems have been counted as its own.
      if ('document' in reading || reading.path || ++problems <= MOST_PROBLEMS) yield named(reading, source);
    }
  } catch (error) {
    yield named({ problem: reasonFor(error), mayPass: (error as NodeJS.ErrnoException).syscall !== undefined }, source);
  }
  if (problems > MOST_PROBLEMS) yield named({ problem: `${problems - MOST_PROBLEMS} more problems further on` }, source);
}

function named(reading: Reading, source: Source): Reading {
  return 'problem' in reading && source.parent ? { ...reading, path: reading.path ?? source.path } : reading;
}

/** An error in a user's words. */
export function reasonFor(error: unknown): string {
  const { code = '', message = String(error) } = error as NodeJS.ErrnoException;
  return SYSTEM_REASONS[code] ?? message;
}

/** Whether the document is a whole file that is so quick to read again that the index need not keep its text. */
export function isQuickToReread(document: Document, file: Source): boolean {
  return document.id === file.path && formatNamed(document.format)?.isQuickToReread === true;
}

/**
 * Where a place is in the file, or else where its document starts. Undefined if an editor cannot show it there.
 * Throws if the file can no longer be read.
 */
export async function locate(file: Source, document: Document, place: Place | undefined): Promise<Range | undefined> {
  const format = formatNamed(document.format);
  const reader = format === (await formatOf(file)) ? await format?.load() : undefined;
  if (!reader?.locate) return undefined;
  const start = { line: document.line ?? 0, character: 0 };
  return (place && reader.locate(file, document, place)) ?? { start, end: start };
}
