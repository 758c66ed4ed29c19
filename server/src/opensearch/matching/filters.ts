/** Queries for whole documents, each with its size. The cluster refuses a query of more than 1,024 clauses. */
import { allOf, anyOf, type ClusterQuery, EVERYTHING, noneOf, NOTHING, withAny } from '../reading/queries';

export interface Filter {
  query: ClusterQuery;
  clauses: number;
  depth: number;
  /** How many words and ids it lists. */
  listed: number;
}

export const single = (query: ClusterQuery, clauses = 1, listed = 0): Filter => ({ query, clauses, depth: 1, listed });
export const ALL = single(EVERYTHING);
export const NONE = single(NOTHING);

/** A long list is sent in parts, and it counts as more so that a query never holds many such lists. */
export function among(field: string, values: readonly string[]): Filter {
  return values.length === 0 ? NONE : single(withAny(field, values), Math.ceil(values.length / 5000), values.length);
}

function joined(parts: Filter[], join: (queries: ClusterQuery[]) => ClusterQuery): Filter {
  const whole: Filter = { query: join(parts.map(({ query }) => query)), clauses: 0, depth: 0, listed: 0 };
  for (const { clauses, depth, listed } of parts) {
    whole.clauses += clauses;
    whole.listed += listed;
    whole.depth = Math.max(whole.depth, depth + 1);
  }
  return whole;
}

export function and(filters: Filter[]): Filter {
  const parts = filters.filter((filter) => filter !== ALL);
  if (parts.includes(NONE)) return NONE;
  return parts.length > 1 ? joined(parts, (queries) => allOf(...queries)) : (parts[0] ?? ALL);
}

export function or(filters: Filter[]): Filter {
  return filters.includes(ALL) ? ALL : some(1, filters);
}

export function some(least: number, filters: Filter[]): Filter {
  const parts = filters.filter((filter) => filter !== NONE);
  if (least <= 0) return ALL;
  if (parts.length < least) return NONE;
  return parts.length > 1 ? joined(parts, (queries) => anyOf(queries, least)) : parts[0];
}

export function not(filter: Filter): Filter {
  return filter === ALL ? NONE : filter === NONE ? ALL : joined([filter, ALL], ([query]) => noneOf(query));
}

/** What the cluster can say of a plan. Each document that matches is in one or the other, and each that is `sure` matches. */
export interface Verdict {
  sure: Filter;
  doubtful: Filter;
}
