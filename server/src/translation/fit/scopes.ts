/** Chooses the target's tags for a set of fields. */
import { LRUCache } from 'lru-cache';
import { isSearchedByDefault } from '../../query/fields';
import type { Query, Wrapper } from '../../query/model';
import type { DialectTable, FieldTag } from '../../syntax/databases/table';
import { listed } from '../../text/prose-lists';
import { writableTags } from '../target';
import type { Fitting, Place, Scope } from './fitting';
import { NOWHERE, wrapped } from './nodes';

/** One tag as it is written. A bare term has no codes. */
export interface Tagging {
  codes: readonly string[];
  scope: Scope;
  allowsClusters?: boolean;
  addsInitials?: boolean;
}

export type Tagged = Extract<Wrapper, { kind: 'fields' }> & { codes: readonly string[] };

interface Cover {
  tags: Tagging[];
  /** What the tags search beyond the fields asked for, and what they leave out, as a message names them. */
  added?: string;
  missed?: string;
  /** The tags search all that the database has, which need not be all that the searcher's documents have. */
  isWholeRecord?: boolean;
}

const MOST_NAMED = 6;
const CONTENT = ['title', 'abstract', 'keyword', 'heading', 'text', 'claims', 'description'];

export function holdsField(scope: Scope, field: string): boolean {
  return scope === 'all' || (scope ? scope.includes(field) : isSearchedByDefault(field));
}

/** These two repeat words of the headings. */
function reaches(scope: Scope, field: string): boolean {
  return holdsField(scope, field) || (['subheading', 'major_heading'].includes(field) && holdsField(scope, 'heading'));
}

/** What a field or a function adds to the place inside it. */
export function inside(wrapper: Query, { scope, capitals = [] }: Place): Partial<Place> {
  if (wrapper.kind === 'stem') return { stems: true };
  if (wrapper.kind === 'capitals') return { capitals: [...new Set([...capitals, wrapper.capitals])].sort() };
  if (wrapper.kind !== 'fields') return {};
  const named = wrapper.fields;
  return { scope: scope === undefined || scope === 'all' ? named : scope.filter((field) => holdsField(named, field)) };
}

export function tagged(query: Query, { codes, scope }: Tagging): Query {
  return scope === undefined
    ? query
    : wrapped(query, (operand): Tagged => ({ kind: 'fields', range: NOWHERE, fields: scope, codes, operand }));
}

/** The tags that search exactly these fields, if there are any. */
export function exactTags(scope: Scope, holds: FieldTag['holds'], table: DialectTable): Tagging[] | undefined {
  const { tags, added, missed } = coverOf(scope, holds, table, false);
  return added || missed ? undefined : tags;
}

/** The nearest tags for words in these fields; none if the target has no such field. Lists the difference. */
export function nearestTags(scope: Scope, at: Fitting): Tagging[] {
  const { tags, added, isWholeRecord, ...cover } = coverOf(scope, undefined, at.target.table, at.widens);
  const lacking = isWholeRecord &&
    at.around.fields?.filter((field) => holdsField(scope, field) && !tags.some((tag) => reaches(tag.scope, field)));
  const missed = lacking && lacking.length > 0 ? nameOf(lacking) : cover.missed;
  const limit = `has no tag for just ${nameOf(scope)}`;
  if (added) at.broader(limit, `${added} searched too`);
  if (missed && tags.length > 0) {
    if (at.widens) at.list('narrower', `cannot search the words of ${missed}`, 'a document that matches only there is lost');
    else at.broader(limit, `a match in ${missed} no longer counts`);
  }
  return tags;
}

export function nameOf(scope: Scope): string {
  if (scope === undefined || scope === 'all') return scope ? 'all fields' : 'the fields that a bare term searches';
  return `the ${listed(scope)} ${scope.length === 1 ? 'field' : 'fields'}`;
}

const covers = new LRUCache<string, Cover>({ max: 1000 });

function coverOf(scope: Scope, holds: FieldTag['holds'], table: DialectTable, widens: boolean): Cover {
  const key = `${table.name}|${scope ?? ''}|${typeof scope}|${holds}|${widens}`;
  if (!covers.has(key)) {
    const options = optionsFor(scope, holds, table);
    const cover = typeof scope === 'object' ? coverFields(scope, options, widens) : coverOpenScope(scope, options, widens);
    covers.set(key, { ...cover, tags: asLists(cover.tags, table) });
  }
  return covers.get(key)!;
}

function optionsFor(scope: Scope, holds: FieldTag['holds'], table: DialectTable): Tagging[] {
  const options = writableTags(table, holds).map(({ codes, fields, proximity, initials }): Tagging =>
    ({ codes: [codes[0]], scope: fields, allowsClusters: proximity, addsInitials: initials }));
  if (holds !== undefined) return options;
  const isCode = (field: string): boolean => table.fields.some(({ codes }) => codes.some((code) => code.toLowerCase() === field));
  const byName = typeof scope === 'object' ? scope.filter((field) => !isCode(field) && isWritable(field, table)) : [];
  const usual = table.fields.find(({ codes }) => codes[0] === table.defaultField);
  const bare = usual && !usual.readOnly ? [] : [{ codes: [], scope: usual?.fields }];
  return [...options, ...byName.map((field) => ({ codes: [field], scope: [field] })), ...bare];
}

/** Whether the field can be named by its own name. A vendor's segments are parts of the text, and have only letters. */
export function isWritable(field: string, { name, fieldStyles, openFields }: DialectTable): boolean {
  if (!openFields || name === 'terms') return openFields === true;
  return fieldStyles[0] === 'call' ? /^[a-z][a-z_]+$/.test(field) && isSearchedByDefault(field) : /^[a-z_][\w.-]*$/.test(field);
}

function breadthOf({ scope }: Tagging): number {
  return typeof scope === 'object' ? scope.length : scope ? 2000 : 1000;
}

function coverFields(fields: readonly string[], options: Tagging[], widens: boolean): Cover {
  const isWithin = ({ scope }: Tagging): boolean => typeof scope === 'object' && scope.every((field) => fields.includes(field));
  const ordered = [
    ...options.filter(isWithin).sort((a, b) => breadthOf(b) - breadthOf(a)),
    ...(widens ? options.toSorted((a, b) => breadthOf(a) - breadthOf(b)) : []),
  ];
  let [tags, rest]: [Tagging[], readonly string[]] = [[], fields];
  for (const option of ordered) {
    if (!rest.some((field) => reaches(option.scope, field))) continue;
    tags = [...tags.filter(({
      scope,
    }) => (typeof scope === 'object' ? !scope.every((field) => holdsField(option.scope, field)) : option.scope !== 'all')), option];
    rest = rest.filter((field) => !reaches(option.scope, field));
  }
  const extra = [...new Set(tags.flatMap(({ scope }) => scope ?? []))].filter((field) => !fields.includes(field));
  const isOpen = tags.some(({ scope }) => typeof scope !== 'object');
  const added = isOpen || extra.length > MOST_NAMED
    ? 'the other fields are'
    : extra.length > 0 ? `${nameOf(extra)} ${extra.length > 1 ? 'are' : 'is'}` : undefined;
  return isOpen ? { tags, added, isWholeRecord: true } : { tags, added, missed: rest.length > 0 ? nameOf(rest) : undefined };
}

/** No list of tags adds up to "every field", since documents may have any. */
function coverOpenScope(scope: 'all' | undefined, options: Tagging[], widens: boolean): Cover {
  const [same, bare, all] = [scope, undefined, 'all'].map((wanted) => options.find((option) => option.scope === wanted));
  if (same) return { tags: [same] };
  if (all && widens) return { tags: [all], added: 'fields such as the source and the address are' };
  if (bare && widens) return { tags: [bare], added: 'the whole document is', isWholeRecord: true };
  if (bare) return { tags: [bare], missed: 'fields such as the source and the address' };
  if (!widens) return { tags: coverFields(CONTENT, options, widens).tags, missed: 'the remaining fields' };
  const widest = options.reduce((best, option) => (breadthOf(option) > breadthOf(best) ? option : best));
  const { tags } = coverFields([...new Set([...widest.scope!, ...CONTENT])], options, widens);
  return { tags, added: 'all of its fields are', isWholeRecord: true };
}

/** Joins tags into one where the target allows `.ti,ab.` */
function asLists(tags: Tagging[], { fieldLists }: DialectTable): Tagging[] {
  const named = tags.filter(({ codes, scope }) => codes.length > 0 && typeof scope === 'object');
  if (!fieldLists || named.length < 2) return tags;
  const list = { codes: named.flatMap(({ codes }) => codes), scope: [...new Set(named.flatMap(({ scope }) => scope!))] };
  return [list, ...tags.filter((tag) => !named.includes(tag))];
}
