import { parse, type ParseError } from 'jsonc-parser';
import { isObject } from '../../../text/json';
import type { Source } from '../../source';
import { type Found, recordReader } from '../read-records';
import type { Options } from '../record';
import { type JsonPart, partsOf } from './json-parts';
import { jsonRecord, withNumbersKept } from './json-record';
import { recordsWithin } from './json-shapes';

/** What wraps a list of records is a record too if it has something to say, beyond the search that found them. */
const OWN_PROSE = /"(?![^"]*(?:query|search|copyright|licen))[^"]*"\s*:\s*"(?:[^\s"]+ ){8}|"(?:text|abstract|body|summary|court)"\s*:\s*"/i;

const LARGEST_SAVED_SEARCH = 1_000_000;

export const json = recordReader(function* (source, chosenField) {
  // It holds every word that it searches for, so it would be among its own results.
  if (isSavedSearch(source)) return yield { line: 0 };
  for (const part of partsOf(source)) {
    try {
      yield* recordsIn(part, { chosenField });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      yield { line: part.line, problem: 'the record is nested too deeply' };
    }
  }
});

/** The search-history format of Haddaway and others. */
function isSavedSearch(source: Source): boolean {
  if (source.size > LARGEST_SAVED_SEARCH) return false;
  const text = source.text();
  if (!text.includes('"search_string"')) return false;
  const { value, isDamaged } = parseLeniently(text);
  if (isDamaged || !isObject(value)) return false;
  const { search_string: search, platform } = value as Record<string, unknown>;
  return typeof search === 'string' && typeof platform === 'string';
}

function* recordsIn({ line, text, isWrapper }: JsonPart, options: Options): Generator<Found> {
  const { value, isDamaged } = parseLeniently(withNumbersKept(text));
  if (isDamaged) {
    yield { line, problem: `not valid JSON in the ${text.length} characters from here; records there may be incomplete or missing` };
  }
  const records = recordsWithin(value);
  if (records) {
    for (const record of records) yield { line, record: jsonRecord(record, options) };
  } else if (Array.isArray(value)) {
    // Only what is no object is left in a list.
    if (value.length > 0) yield { line, record: jsonRecord({ text: value }, options) };
  } else if (!isObject(value)) {
    if (value !== undefined && !isDamaged) yield { line, problem: 'not a record; a record is a JSON object, in { }' };
  } else if (!isWrapper || OWN_PROSE.test(text)) yield { line, record: jsonRecord(value, options) };
}

/** Comments and trailing commas are no damage. */
function parseLeniently(text: string): { value: unknown; isDamaged: boolean } {
  try {
    return { value: JSON.parse(text), isDamaged: false };
  } catch {
    const errors: ParseError[] = [];
    const value: unknown = parse(text.replace(/^[\s,]+/, ''), errors, { allowTrailingComma: true, allowEmptyContent: true });
    return { value, isDamaged: errors.length > 0 };
  }
}
