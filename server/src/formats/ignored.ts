/** What is never a document, in a folder or in an archive. It is not listed as left out either. */
import { posix } from 'node:path';
import { formatWithExtension } from './registry';

/** Queries, settings, and what the product writes: `name.bq.*` beside a query, and index files. */
const OWN_FILE = /\.bq(?:\.[^.]+){0,2}$|^bquery\.json$|\.bqindex(?:\.\d+\.tmp)?$/i;
/** What macOS and Windows keep in a folder, and Office's locks. */
const COMPANION = /^(?:\._|~\$|(?:thumbs\.db|desktop\.ini|icon\r)$)/i;

export function isIgnoredFolder(name: string): boolean {
  return (name.startsWith('.') && name !== '.' && name !== '..') || name === 'node_modules' || name === '__MACOSX';
}

/** A hidden file counts only if its extension says that it is a document. */
export function isIgnoredFile(name: string): boolean {
  if (OWN_FILE.test(name) || COMPANION.test(name)) return true;
  const extension = name.startsWith('.') ? posix.extname(name).toLowerCase() : undefined;
  return extension !== undefined && !(extension && formatWithExtension(extension));
}
