/** An export among the documents would be counted with them. A receipt beside it says that it is none, and where its records came from. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { isObject } from '../../text/json';
import type { Finding } from './discovery';

export const RECEIPT = '.bq.export';
const VERSION = 1;

/** The size of each file whose documents an export copies, by its path in the corpus. A report copies none. */
export type Originals = Record<string, number>;

interface Receipt {
  bytes?: unknown;
  originals: Originals;
}

export function hasReceipt(path: string): boolean {
  return existsSync(path + RECEIPT);
}

export function writeReceipt(path: string, { bytes, originals }: Receipt): void {
  const about = `${basename(path)} holds exported results. Boolean Query does not search it while this file and its originals are here.`;
  writeFileSync(path + RECEIPT, `${JSON.stringify({ version: VERSION, about, bytes, originals }, undefined, 2)}\n`);
}

export function readReceipt(path: string): Receipt {
  try {
    const { bytes, originals } = JSON.parse(readFileSync(path + RECEIPT, 'utf8'));
    return { bytes, originals: isObject(originals) ? (originals as Originals) : {} };
  } catch {
    return { originals: {} };
  }
}

/** Nothing while the export and its originals are as they were. Without them it is read, and each record is judged by itself. */
export function asExport(
  { bytes, originals }: Receipt,
  finding: Finding | undefined,
  others: ReadonlyMap<string, Finding>,
): Finding | undefined {
  if (typeof finding !== 'object') return undefined;
  if (Object.entries(originals).some(([path, size]) => others.get(path)?.[0] !== size)) return finding;
  return finding[0] === bytes
    ? undefined
    : `it was exported from a search and has changed since; to search it, delete the "${RECEIPT}" file beside it`;
}
