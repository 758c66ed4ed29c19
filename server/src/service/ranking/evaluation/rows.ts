/** Small tables of text, as programs and spreadsheets save them. */
import { parse } from 'csv-parse/sync';
import { readSavedQuery } from '../../strategy';
import { reasonFor } from '../../wording';

export interface Row {
  /** From 1. */
  line: number;
  cells: string[];
}

/** Whatever its encoding. Throws, with a message for the user, if it cannot be read. */
export function textOfFile(path: string): string {
  try {
    return readSavedQuery(path).replace(/\r\n?/g, '\n').replace(/^```.*/gm, '');
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${reasonFor(error).replace(`${path}: `, '')}`, { cause: error });
  }
}

const COMMENT = /^(?:#(?!\d)|\/\/|sep=.$)/;

/** The rows that hold something, without their empty cells. A delimiter of ' ' stands for any white space. */
export function rowsIn(text: string, delimiter: string): Row[] {
  return text.split('\n').flatMap((written, index) => {
    const cells = cellsIn(written, delimiter).map((cell) => cell.trim()).filter(Boolean);
    return cells.length > 0 && !COMMENT.test(written.trim()) ? [{ line: index + 1, cells }] : [];
  });
}

function cellsIn(line: string, delimiter: string): string[] {
  const plainly = line.split(delimiter === ' ' ? /\s+/ : delimiter);
  if (!line.includes('"')) return plainly;
  try {
    return (parse(delimiter === ' ' ? line.replace(/\s+/g, ' ') : line, { delimiter }) as string[][])[0];
  } catch {
    // Its quotes are part of the text.
    return plainly;
  }
}

/** The sign that follows the topic in most rows. */
export function delimiterOf(text: string): string {
  const votes = new Map<string, number>();
  for (const [, sign] of text.slice(0, 100_000).matchAll(/^[\t,;| ]*"?[^\s,;|"]+"? *([\t,;| ])/gm)) {
    votes.set(sign, (votes.get(sign) ?? 0) + 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? ' ';
}

/** `007`, `7.`, `#7` and a spreadsheet's `7.00E+00` are one topic. */
export function topicNamed(written: string): string {
  const name = written.normalize('NFKC').replace(/^[#$]/, '');
  return /^\d+(?:\.\d*)?(?:e\+?\d+)?$/i.test(name) && Number.isSafeInteger(Number(name)) ? String(Number(name)) : name;
}
