import { fieldOfSynonym } from '../../query/field-synonyms';
import { knownField } from '../../query/fields';

/** Objects that only wrap parts of the record itself, and the fields that are taken out of them. */
const WRAPPERS = new Set(
  'opinions sub_opinions cluster docket citation casebody casebody_data casebody_opinions casebody_data_opinions metadata fields attributes'.split(' '),
);
const UNWRAPPED = new Set(['title', 'abstract', 'text', 'date', 'court', 'judge']);

/** Each level of nesting lengthens the names of all that it holds. */
const LONGEST_PREFIX = 100;
/** A field's name is looked up for each of its values. */
const LONGEST_NAME = 500;
const MOST_REMEMBERED = 10_000;
/** The same few keys come with every record. */
const remembered = new Map<string, string>();

/** The field for a key or column, or for a key inside the object that the field `parent` holds. */
export function fieldFor(key: string, parent?: string): string {
  if (parent !== undefined && WRAPPERS.has(parent) && UNWRAPPED.has(fieldFor(key))) return fieldFor(key);
  if (parent !== undefined) return takesInnerKey(parent, key) ? parent : fieldFor(`${parent.slice(0, LONGEST_PREFIX)}_${key}`);
  let field = remembered.get(key);
  if (field === undefined) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, (field = nameOf(key)));
  }
  return field;
}

/** The fields that `bquery.json` gives to columns, whatever their letter case. */
export function chosenFields(columns: Readonly<Record<string, string>>): (column: string) => string | undefined {
  const comparable = (column: string): string => column.trim().toLowerCase();
  const fields = new Map(
    Object.entries(columns).map(([column, field]) => [comparable(column), knownField(field)?.name ?? field.toLowerCase()]),
  );
  return (column) => (fields.size > 0 ? fields.get(comparable(column)) : undefined);
}

/** A table of tags by field, turned around. A tag that it lacks keeps its name, unless that would pass it off as a built-in field. */
export function fieldsByTag(tagsByField: Record<string, string>): (tag: string) => string {
  const fields = new Map(Object.entries(tagsByField).flatMap(([field, tags]) => tags.split(' ').map((tag) => [tag, field] as const)));
  return (tag) => fields.get(tag) ?? (knownField(fieldFor(tag)) ? fieldFor(tag, 'tag') : fieldFor(tag));
}

/** The sections of an abstract are still the abstract, and the parts of an author still the author. */
function takesInnerKey(parent: string, key: string): boolean {
  const field = knownField(parent);
  return field !== undefined && (key === 'name' || key === 'value' || (field.holds === 'text' && !field.onRequest));
}

function nameOf(key: string): string {
  const name = key.slice(0, LONGEST_NAME).normalize().toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '_').replace(/^_|_$/g, '');
  // In a query, a field's name starts with a letter.
  return knownField(name)?.name ?? fieldOfSynonym(name) ?? (/^\p{L}/u.test(name) ? name : `field_${name}`);
}
