/** The documents' fields that tags stand for. */
import type { Query, Range } from '../../../query/model';
import { inAnyOrder } from '../../terms/patent-values';
import type { FieldTag } from '../table';
import { approximate, isOnly, isWordTag, leftOut, type Scope, type Tagging } from './scope';

/** Whether every tag is searched word by word. Names are too, under proximity, and so are whole keywords in a list of fields. */
export function searchesWords({ tags, slack }: Tagging, isUnderProximity = false): boolean {
  if (slack !== undefined) return false;
  if (isUnderProximity) return tags.every(({ holds }) => holds !== 'dates' && holds !== 'symbols');
  return tags.some(isWordTag) && tags.every((tag) => isWordTag(tag) || isOnly(tag, 'keyword'));
}

export function fieldsOf(tags: readonly FieldTag[]): readonly string[] | 'all' {
  if (tags.length === 1 && tags[0].fields.length > 0) return tags[0].fields;
  if (tags.some(({ fields }) => fields === 'all')) return 'all';
  return [...new Set(tags.flatMap(({ fields, nearest = [] }) => (fields.length > 0 ? fields : nearest)))];
}

export function inFields(tags: readonly FieldTag[], operand: Query, range: Range, scope: Scope): Query {
  const fields = fieldsOf(tags);
  const inside = String(fields) === 'inventor' && !scope.table.openFields ? inAnyOrder(operand, () => true) : operand;
  if (fields.length > 0) return noteLacking(tags, { kind: 'fields', range, fields, operand: inside }, range, scope);
  if (!scope.isUnderProximity) return leftOut(`A search of ${named(tags)}`, range, scope);
  return approximate(
    operand, `Documents here do not have ${named(tags)}, so their usual fields are searched in its place.`, range, scope,
  );
}

/** Marks `node` as approximate if it stands in for a field that documents do not have. */
export function noteLacking(tags: readonly FieldTag[], node: Query, range: Range, scope: Scope): Query {
  const lacking = tags.filter(({ fields }) => fields.length === 0);
  if (lacking.length === 0) return node;
  const nearest = fieldsOf(lacking) as string[];
  const outcome = nearest.length > 0
    ? `${nearest.join(' and ')} ${nearest.length > 1 ? 'are' : 'is'} searched in its place`
    : 'only the other fields are searched';
  return approximate(node, `Documents here do not have ${named(lacking)} as a field of its own, so ${outcome}.`, range, scope);
}

export function named(tags: readonly FieldTag[]): string {
  return tags.map(({ description }) => `“${description}”`).join(' and ');
}
