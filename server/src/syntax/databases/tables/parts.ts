/** Short ways to write a table's rows. */
import type { Gap, Proximity } from '../../../query/model';
import type { Connector, FieldTag, WordForms } from '../table';

export const ANY: Gap = { least: 0, most: Infinity };
export const ONE: Gap = { least: 1, most: 1 };
export const ONE_OR_NONE: Gap = { least: 0, most: 1 };

export const AS_WRITTEN: WordForms = { plurals: false, stemming: false };
export const PLURALS: WordForms = { plurals: true, stemming: false };
export const STEMS: WordForms = { plurals: true, stemming: true };

/** What a database means by all fields. A document's path and id are not the record's own, so they are not among them. */
export const WHOLE_RECORD =
  'title abstract text keyword heading substance registry author source type language address country funding doi pmid issn';

export function connector(kind: Connector['kind'], rank: number, ...spellings: string[]): Connector {
  return { kind, rank, spellings };
}

/** Words in either order, unless `proximity` says otherwise. */
export function near(rank: number, spellings: string[], proximity: Partial<Proximity>, numbers?: Connector['numbers']): Connector {
  return {
    kind: 'near', rank, spellings, proximity: { unit: 'word', distance: 0, ordered: false, negated: false, ...proximity },
    numbers,
  };
}

/** `codes` are separated by `|` and `fields` by spaces. */
export function tag(codes: string, description: string, fields: string, more: Partial<FieldTag> = {}): FieldTag {
  return { codes: codes.split('|'), description, fields: fields === 'all' ? fields : fields.split(' ').filter(Boolean), ...more };
}

/** Tags for what only the database has, as `codes: description`. */
export function elsewhere(descriptions: Record<string, string>, more: Partial<FieldTag> = {}): FieldTag[] {
  return Object.entries(descriptions).map(([codes, description]) => tag(codes, description, '', more));
}

/** Tags for a part that documents do not mark, so that `nearest` is searched in its place. */
export function within(nearest: string, descriptions: Record<string, string>): FieldTag[] {
  return elsewhere(descriptions, { nearest: nearest.split(' ') });
}

/** The same connectors, keeping what pairs with nothing. */
export function negated(connectors: Connector[], rank?: number): Connector[] {
  return connectors.map((row) => ({
    ...row, rank: rank ?? row.rank,
    spellings: row.spellings.map((spelling) => `${/[A-Z]/.test(spelling) ? 'NOT' : 'not'} ${spelling}`),
    proximity: { ...row.proximity!, negated: true },
  }));
}

export function nearestFirst(row: Connector): Connector {
  return { ...row, nearestFirst: true };
}
