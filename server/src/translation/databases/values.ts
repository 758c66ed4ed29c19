/** Headings, limits, dates, ranges and class symbols, as each database writes them. */
import type { Between, Heading, Term } from '../../query/model';
import { knownSubheading } from '../../query/subheadings';
import type { DialectTable } from '../../syntax/databases/table';
import { symbolOf } from '../terms/leaves';

/** A name holds only text between its quotes. */
export function quoted(name: string, { terms: { quote } }: DialectTable): string {
  const safe = name.replace(/["“”„‟＂[\]{}\\*?#$]/g, ' ').replace(/\s+/g, ' ').trim();
  return /['‘’`]/.test(safe) ? `"${safe}"` : quote + safe + quote;
}

/** Whether Ovid takes it as one name without quotes. */
export function isPlainName(name: string): boolean {
  return /^[a-z][a-z\d ,-]*[a-z\d]$/i.test(name) && !/\b(?:and|or|not|adj\d*|exp|use|limit|from|remove)\b/i.test(name);
}

export function printHeading({ name, exploded, major, subheadings, subheadingsExploded }: Heading, table: DialectTable): string {
  const [first] = subheadings;
  const capitals = subheadings.map((code) => code.toUpperCase());
  const spelledOut = first && (knownSubheading(first)?.name.replace('&', 'and') ?? first);
  switch (table.headings!.style) {
    case 'ovid':
      if (name === undefined) return `${first}.${subheadingsExploded ? 'xs' : 'fs'}.`;
      return `${exploded ? 'exp ' : ''}${major ? '*' : ''}${isPlainName(name) ? name : quoted(name, table)}/${subheadings.join(', ')}`;
    case 'pubmed':
      if (name === undefined) return `${quoted(spelledOut, table)}[sh${subheadingsExploded ? '' : ':noexp'}]`;
      return `${quoted(first ? `${name}/${spelledOut}` : name, table)}[${major ? 'majr' : 'mh'}${exploded ? '' : ':noexp'}]`;
    case 'embase':
      if (name === undefined) return `${quoted(spelledOut, table)}:lnk`;
      return quoted(name.toLowerCase(), table) + (exploded ? '/exp' : major ? '' : '/de') + (major ? '/mj' : '');
    case 'cochrane':
      return `[mh ${name === undefined ? '' : (exploded ? '' : '^') + quoted(name, table)}${major ? ' [mj]' : ''}${first ? `/${capitals.join(',')}` : ''}]`;
    case 'ebsco':
      return `(${major ? 'MM' : 'MH'} ${quoted([name + (exploded ? '+' : ''), ...capitals].join('/'), table)})`;
  }
}

export function printBetween({ from, to }: Between, table: DialectTable): string {
  if (table.forms?.includes('dtSearchSigns')) return `${from!.value}~~${to!.value}`;
  const [first, last] = [from, to].map((bound) =>
    !bound ? '*' : /^[\w.-]+$/.test(bound.value) ? bound.value : quoted(bound.value, table));
  return `${from?.included === false ? '{' : '['}${first} TO ${last}${to?.included === false ? '}' : ']'}`;
}

export function printSymbol(term: Term, field: string, table: DialectTable): string {
  const symbol = symbolOf(term, field).replace(' ', '');
  const { sign } = table.terms.wildcards[0];
  const isOpen = term.words.at(-1)!.kind === 'wildcard';
  const isGroup = field !== 'uspc' && term.words.length === 2;
  // Patent Public Search needs a wildcard to include the groups below a class.
  if (table.forms?.includes('atDates') && field !== 'uspc' && term.words.length < 3) return symbol + (isGroup && !isOpen ? '/' : '') + sign;
  const isOpenAnyway = field === 'uspc' ? term.words.length > 2 : !isGroup && !/^.\d$/.test(symbol);
  const text = symbol + (isOpen && !isOpenAnyway ? sign : '');
  // Digits alone would be a line's number.
  return (table.openFields ? text.includes('/') : /^\d+$/.test(text)) ? `"${text}"` : text;
}
