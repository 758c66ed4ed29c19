/** The ways in which one parsed JSON value can hold several records. */
import { addToGroup } from '../../../text/groups';
import { isObject } from '../../../text/json';
import { fieldFor } from '../field-names';
import { CONTENT_FIELDS, LIST_KEYS } from './json-parts';

const ABOUT_THE_SEARCH = /query|search|copyright|licen|message/i;

const isContentKey = (key: string): boolean => CONTENT_FIELDS.includes(fieldFor(key));
const isRecord = (value: unknown): boolean => isObject(value) && Object.keys(value).some(isContentKey);
const isHeader = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((name) => typeof name === 'string') && value.some(isContentKey);

/** Undefined if the value is one record, or none. In a file with a value on each line, that is the likelier. */
export function recordsWithin(value: unknown, isOneLine = false): object[] | undefined {
  if (Array.isArray(value)) {
    if (isHeader(value[0])) return rowsOf(value[0], value.slice(1));
    const items: unknown[] = value.flat();
    return items.length > 0 && items.every(isObject) ? items.flatMap((item) => recordsWithin(item) ?? [item]) : undefined;
  }
  if (!isObject(value)) return undefined;
  const entries: [string, unknown][] = Object.entries(value);
  if (isRecord(value)) return byColumns(entries);
  if ('columns' in value && 'data' in value && isHeader(value.columns) && Array.isArray(value.data)) {
    return rowsOf(value.columns, value.data);
  }

  const objects = entries.filter((entry): entry is [string, Record<string, unknown>] => isObject(entry[1]));
  const records = objects.filter(([, inner]) => isRecord(inner));
  // What has words of its own is a record, whatever it holds.
  if (entries.some(([key, inner]) => typeof inner === 'string' && /^(?:\S+\s+){3}/.test(inner) && !ABOUT_THE_SEARCH.test(key))) {
    return undefined;
  }
  const isKeyed = records.every(([key]) => /\d/.test(key)) ||
    (!isOneLine && entries.every(([, inner]) => isObject(inner) || typeof inner === 'number'));
  if (records.length > 1 && isKeyed) return objects.map(([key, inner]) => ({ key, ...inner }));
  const lists = entries.filter(([key, inner]) => LIST_KEYS.test(key) && (!Array.isArray(inner) || inner.some(isRecord)));
  return lists.length === 1 ? recordsWithin(lists[0][1]) : undefined;
}

function rowsOf(names: string[], rows: unknown[]): object[] | undefined {
  return rows.every(Array.isArray)
    ? rows.map((row) => Object.fromEntries(row.map((cell, index) => [names[index] ?? `column_${index + 1}`, cell])))
    : undefined;
}

/** As pandas writes a table: each column's values by row number. */
function byColumns(columns: [string, unknown][]): object[] | undefined {
  if (!columns.every(([, cells]) => isObject(cells) && Object.keys(cells).every((row) => /^\d+$/.test(row)))) return undefined;
  const rows = new Map<string, [string, unknown][]>();
  for (const [name, cells] of columns) {
    for (const [row, cell] of Object.entries(cells as object)) addToGroup(rows, row, [name, cell]);
  }
  return rows.size > 0 ? Array.from(rows.values(), (cells) => Object.fromEntries(cells)) : undefined;
}
