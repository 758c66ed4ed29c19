import { knownField } from './fields';

const PROSE = ['title', 'abstract', 'text', 'keyword', 'synopsis', 'headnote', 'claims', 'description'];

/**
 * Whether a field's words have spellings, forms and synonyms, as names, codes and labels do not. A corpus's own field may
 * hold anything.
 */
export function holdsProse(field: string): boolean {
  return PROSE.includes(field) || knownField(field) === undefined;
}
