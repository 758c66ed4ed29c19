/** The limits and settings that a history prints after a query: `Filters: Humans, English`, `Timespan=2010-2020`. */
import { isLeftOut } from '../../../query/left-out';
import type { Query, Range } from '../../../query/model';
import { addToGroup } from '../../../text/groups';
import { QUOTES } from '../../entries';
import { shown } from '../../problems';
import { periodOf } from '../reading/dates';
import { anyOf, leftOut, type Scope } from '../reading/scope';
import { limitNamed, readLimit } from '../reading/values';
import type { DialectTable } from '../table';

/** They say how or where it was run, and remove nothing. */
const SETTING =
  /^(?:Sort by|View |Schema|Interface|Date Run|Indexes|Databases|Editions|Search modes . (?:Boolean|Proximity)|\w+\s?[=:]\s*All )/i;
const PERIOD = /^(?:(?:Publi\w+ (?:date|year)|Date of publication):?\s*)?(?:from |between )?(.+?)(?: \(Publication Date\))?$/i;
/** The Cochrane Library's note that even quoted words were stemmed. */
const VARIATIONS = '(Word variations';
const HITS = /(?:[\t\n]|\s\s)[\d,]+\s*$|\s[\d,]+\s+[\d:]{7,8}$/;
const LONGEST = 2000;
const QUOTE = new RegExp(`[${QUOTES}]`);

/** Where each part of the tail starts in `text`. */
export function tailStarts(text: string, { tail }: DialectTable): number[] {
  const starts = tail ? [...text.matchAll(tail)].slice(0, 50).map(({ index }) => index) : [];
  return starts.filter((at) => at > 0 && /[\s)\]]/.test(text[at - 1]) && text.slice(0, at).split(QUOTE).length % 2 === 1);
}

/** How a history says that its line was read. A patent search gives the connector that a space stood for, and whether plurals were on. */
export function settingsIn(tail: string, table: DialectTable): { space?: string; exact: boolean; stemming: boolean } {
  const [, space, plurals] = (table.space === 'or' && /\s(OR|AND|ADJ|NEAR|WITH|SAME)\s+(ON|OFF)\b/.exec(tail)) || [];
  return { space, exact: plurals === 'OFF', stemming: tail.includes(VARIATIONS) };
}

/** What a record must also match. */
export function readTail(range: Range, scope: Scope): Query[] {
  const { line, table } = scope;
  const text = line.source(range).slice(0, LONGEST).replace(HITS, '').replace(/\s+/g, ' ').replace(/[ ,;]+$/, '');
  if (SETTING.test(text) || text.startsWith(VARIATIONS) || table.space === 'or') return [];
  const list = /^(?:(?:Filters|Limit)[\w ]{0,11}?(?::| [-–]| to)|Timespan ?[=:]|with(?= Publication Year)|(?=Publication Year)) ?(.*)/.exec(
    text,
  )?.[1];
  if (list === undefined) return [leftOut(shown(text), range, scope)];
  // Choices of one kind, such as two languages, are alternatives.
  const kinds = new Map<string, Query[]>();
  for (const item of list.split(list.includes(';') || table.name === 'ebsco' ? /; ?/ : /, (?!Phase)/)) {
    const period = periodOf(PERIOD.exec(item)?.[1].replace(/-$/, '-now') ?? '');
    const names = period
      ? []
      : limitNamed(item, table) ? [item] : item.replace(/^(?:Language|Publication Type|Age Groups|Sex): /, '').split(/, (?=[A-Z])/);
    if (period) kinds.set(item, [{ kind: 'dates', range, field: 'date', days: [period], files: line.settings.files }]);
    for (const name of names) {
      const kind = kindOf(name, table);
      addToGroup(kinds, kind, readLimit({ text: name }, scope, range));
    }
  }
  return [...kinds.values()].map((choices) => choices.find(isLeftOut) ?? anyOf(choices, range));
}

function kindOf(name: string, table: DialectTable): string {
  return /human|animal|male/i.exec(name)?.[0].toLowerCase().replace('animal', 'human') ?? limitNamed(name, table)?.code ?? name;
}
