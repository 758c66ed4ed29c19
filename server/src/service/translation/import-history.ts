/** Search-history JSON, as Haddaway and others proposed it and searchRxiv holds it, to a `.bq` file. */
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { ImportedHistory, ImportHistoryParams } from '../../protocol/translation';
import { DIRECTIVE_NAMES } from '../../syntax/directives';
import { MOST_FILE_BYTES } from '../../syntax/limits';
import { isObject } from '../../text/json';
import { readSavedQuery, requireDialect } from '../strategy';
import { excerpt, reasonFor } from '../wording';
import { dialectOfPlatform } from './platforms';

type Json = Record<string, unknown>;
type History = Json & { search_string: string; platform: string };

/** These say nothing that a reader of the search needs. */
const PASSED_OVER = ['version', 'generic_query'];
const DIRECTIVE = new RegExp(`^\\s*@(?:${DIRECTIVE_NAMES.join('|')})\\b`, 'im');

const listOf = (value: unknown): unknown[] => [value].flat();

/** Any value, on one line. */
function textOf(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value ?? null).replace(/^(?:null|\[\]|\{\})$/, '');
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function importHistory({ path, dialect: chosen }: ImportHistoryParams): ImportedHistory {
  if (chosen !== undefined) requireDialect(chosen);
  const { search_string: search, platform, title, field, database, authors, date, record_info: record, ...others } = read(path);
  const dialect = chosen?.toLowerCase() ?? dialectOfPlatform(platform);
  if (dialect === undefined) return { platform: excerpt(platform) };
  if (DIRECTIVE.test(search)) {
    throw new Error(`The search in ${basename(path)} has a line that would act as a directive here, so it is not imported.`);
  }

  const dates = isObject(date) ? date : { search_conducted: date };
  const isNarrowed = !/^(?:|all|all fields)$/i.test(textOf(field));
  const notes = isNarrowed
    ? [`The history says that the whole search ran in "${excerpt(textOf(field))}". That is not applied: give the terms that field.`]
    : [];
  const facts = Object.entries({ platform, 'date of entry': dates.data_entry, ...(isObject(record) ? record : { record }), ...others });
  const nameOf = (author: unknown): unknown =>
    isObject(author) ? textOf(author.name) + (author.ORCID ? ` (${textOf(author.ORCID)})` : '') : author;
  const directives = Object.entries({
    title: [title],
    author: listOf(authors).map(nameOf),
    database: listOf(database),
    searched: [textOf(dates.search_conducted).replace(/^(\d{4})\.(\d\d)\.(\d\d)$/, '$1-$2-$3')],
    note: [
      ...facts.filter(([key, value]) => !PASSED_OVER.includes(key) && textOf(value)).map(([key, value]) => `${key}: ${textOf(value)}`),
      ...notes,
    ],
  }).flatMap(([name, values]) => values.map(textOf).filter(Boolean).map((value) => `@${name} ${value}`));
  return { text: [`@dialect ${dialect}`, ...directives, '', search.replace(/\r\n?/g, '\n').trim(), ''].join('\n'), notes };
}

function read(path: string): History {
  const name = basename(path);
  let json: unknown;
  try {
    if (statSync(path).size > MOST_FILE_BYTES) throw new Error(`it is larger than ${MOST_FILE_BYTES / 2 ** 20} MB`);
    json = JSON.parse(readSavedQuery(path).replace(/^\ufeff/, ''));
  } catch (error) {
    throw new Error(
      `Cannot read ${name}${error instanceof SyntaxError ? ' as JSON' : ''}: ${reasonFor(error).replace(`${path}: `, '')}`,
      { cause: error },
    );
  }
  const lacking = ['search_string', 'platform'].find((key) => !isObject(json) || typeof json[key] !== 'string' || json[key].trim() === '');
  if (lacking) throw new Error(`${name} is not a search history: it has no text under "${lacking}".`);
  return json as History;
}
