/** A `.bq` file as search-history JSON. */
import type { Change, ExportedHistory } from '../../protocol/translation';
import { operandsOf, type Query } from '../../query/model';
import { DEFAULT_SETTINGS } from '../../syntax/settings';
import type { Statement } from '../../syntax/statement';
import { formatDays, parseDays } from '../../text/dates';
import { inReadingOrder, translate } from '../../translation/translate';
import { WRITERS } from '../../translation/writers';
import { factsOf, valuesOf } from '../reporting/record/facts';
import type { Strategy } from '../strategy';
import { platformOf } from './platforms';

const AUTHOR = /^(.*?)\s*\(((?:https?:\/\/orcid\.org\/)?[\dX-]{19})\)$/;

export function exportHistory(strategy: Strategy): ExportedHistory {
  const { fault } = strategy;
  if (fault !== undefined) throw new Error(fault);
  const facts = factsOf(strategy);
  const all = (name: string): string[] => valuesOf(facts, name);
  const noted = (key: string): string | undefined => all('note').find((note) => note.startsWith(`${key}: `))?.slice(key.length + 2);
  const { dialect, lines, changes } = searchOf(strategy);
  const history = {
    title: all('title').at(-1),
    search_string: lines.length === 1 ? lines[0].text : lines.map(({ number, text }) => `${number}. ${text}`).join('\n'),
    platform: platformOf(dialect),
    database: all('database'),
    authors: all('author').map((author) => ({ name: AUTHOR.exec(author)?.[1] ?? author, ORCID: AUTHOR.exec(author)?.[2] })),
    date: {
      search_conducted: dotted(all('searched').at(-1)),
      data_entry: dotted(noted('date of entry') ?? new Date().toLocaleDateString('sv')),
    },
    record_info: { DOI: noted('DOI'), url: noted('url') },
  };
  return { json: `${JSON.stringify(history, undefined, 2)}\n`, changes };
}

/** The format writes a day as 2019.07.01. */
function dotted(written: string | undefined): string | undefined {
  const days = written === undefined ? undefined : parseDays(written);
  return days && days.from === days.to ? formatDays(days).replaceAll('-', '.') : written;
}

/** The lines as they were typed, unless they lean on names, imports or settings, which the JSON cannot hold. */
function searchOf({ statements, source }: Strategy): { dialect: string; lines: { number: number; text: string }[]; changes: Change[] } {
  const ordered = inReadingOrder(statements);
  const last = ordered.at(-1)!;
  if (ordered.every((statement) => statement.dialect === last.dialect && standsAlone(statement))) {
    return { dialect: last.dialect, lines: ordered, changes: [] };
  }
  const dialect = WRITERS.has(last.dialect) ? last.dialect : DEFAULT_SETTINGS.dialect;
  const { lines, changes, text } = translate(source.text, statements, { to: dialect });
  const lostScope: Change = {
    line: last.number, effect: 'broader', message: 'A search history has no place for `@corpus`, so every document is searched.',
  };
  return {
    dialect,
    lines: lines.map((line, index) => ({ number: index + 1, text: line.text })),
    changes: text.startsWith('@corpus') ? [...changes, lostScope] : changes,
  };
}

function standsAlone({ settings, tree }: Statement): boolean {
  const usesName = (query: Query): boolean => (query.kind === 'reference' ? query.label[0] === '$' : operandsOf(query).some(usesName));
  return (['files', 'plurals', 'stemming', 'minimum'] as const).every((name) => settings[name] === DEFAULT_SETTINGS[name]) &&
    !usesName(tree);
}
