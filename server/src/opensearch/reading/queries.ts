/** The plainest of the cluster's queries. */

export type ClusterQuery = object;

export const EVERYTHING: ClusterQuery = { match_all: {} };
export const NOTHING: ClusterQuery = { match_none: {} };
/** The cluster's default for `index.max_terms_count`. */
const MOST_TERMS = 65_536;

export const allOf = (...filter: ClusterQuery[]): ClusterQuery => ({ bool: { filter } });
/** Unwrapped, a range may be rewritten as the ranges around it, which a date that is a whole year also meets. */
export const noneOf = (filter: ClusterQuery): ClusterQuery => ({ bool: { filter: EVERYTHING, must_not: { constant_score: { filter } } } });
export const anyOf = (should: ClusterQuery[], least = 1): ClusterQuery =>
  should.length < least ? NOTHING : { bool: { should, minimum_should_match: least } };

/** The documents that have any of the values in a keyword column. */
export function withAny(field: string, values: readonly string[]): ClusterQuery {
  return anyOf(inGroups(values, MOST_TERMS).map((some) => ({ terms: { [field]: some } })));
}

export function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, group) => items.slice(group * size, (group + 1) * size));
}

/** Text that stands for itself in a wildcard query. */
export function literal(text: string): string {
  return text.replace(/[*?\\]/g, '\\$&');
}
