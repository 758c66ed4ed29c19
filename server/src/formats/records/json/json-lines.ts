import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { Extent } from '../../../text/document';
import { isObject } from '../../../text/json';
import { type Place, rangeIn, type Reader } from '../../format';
import { TOO_MUCH_TEXT } from '../../source';
import { locateInRecord } from '../locate';
import { type Found, recordReader } from '../read-records';
import type { KeyPath, Options } from '../record';
import { jsonRecord, withNumbersKept } from './json-record';
import { recordsWithin } from './json-shapes';

export const jsonLines: Reader = {
  ...recordReader(function* (source, chosenField) {
    let line = -1;
    for (const text of source.lines()) {
      line++;
      if (text === undefined) yield { line, problem: TOO_MUCH_TEXT };
      else if (text.trim() !== '') for (const { record, problem } of parseLine(text, { chosenField })) yield { line, record, problem };
    }
  }),

  locate(source, document, place) {
    let number = 0;
    for (const line of source.lines()) {
      if (number++ !== document.line || line === undefined) continue;
      const extent = extentIn(line, document.values[place.value]?.text, place);
      return extent ? rangeIn(line, extent, document.line) : locateInRecord(source, document, place);
    }
    return undefined;
  },
};

function parseLine(line: string, options: Options): Omit<Found, 'line'>[] {
  try {
    // Trimming also drops the byte-order marks inside files that were joined together.
    const parsed: unknown = JSON.parse(withNumbersKept(line.trim().replace(/,$/, '')));
    if (!isObject(parsed)) return [{ problem: 'not a record; each line must be one JSON object, in { }' }];
    return (recordsWithin(parsed, true) ?? [parsed]).map((record) => ({ record: jsonRecord(record, options) }));
  } catch (error) {
    return [
      { problem: error instanceof RangeError ? 'the record is nested too deeply' : 'not valid JSON; each line must be one whole record' },
    ];
  }
}

/** Exact, escapes and all, for a value that is indexed as it is written. */
function extentIn(line: string, text: string, { value, start, end }: Place): Extent | undefined {
  const origins: KeyPath[] = [];
  parseLine(line, { origins });
  const node = origins[value] && findNodeAtLocation(parseTree(line)!, origins[value]);
  if (!node) return undefined;
  if (node.type !== 'string') return [node.offset, node.offset + node.length];
  if (node.value !== text) return undefined;
  const first = skipCharacters(line, node.offset + 1, start);
  return [first, skipCharacters(line, first, end - start)];
}

/** Moves over `count` characters of a string literal, where an escape is one. */
function skipCharacters(line: string, from: number, count: number): number {
  let at = from;
  for (let left = count; left > 0 && at < line.length; left--) at += line[at] !== '\\' ? 1 : line[at + 1] === 'u' ? 6 : 2;
  return at;
}
