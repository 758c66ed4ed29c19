/** Patent classes. */
import type { Query, Term } from '../../query/model';
import { writableTags } from '../target';
import type { Fitting } from './fitting';
import { or } from './nodes';
import { nameOf, tagged } from './scopes';

export function fitSymbol({ range, words, closable, anchor }: Term, fields: readonly string[], at: Fitting): Query {
  const term: Term = { kind: 'term', range, words, closable, anchor, plurals: false, stemming: false, files: undefined };
  const { table } = at.target;
  return or(fields.map((field) => {
    const codes = table.openFields ? [field] : writableTags(table, 'symbols').find((tag) => String(tag.fields) === field)?.codes;
    // Patent Public Search has a tag of its own for a US class without a subclass.
    const code = words.length === 1 && codes?.includes('CLAS') ? 'CLAS' : codes?.[0];
    if (code === undefined) return at.drop(`cannot search ${nameOf([field])}`, at.show(term));
    const fitted = tagged(term, { codes: [code], scope: [field] });
    return anchor !== 'whole' || at.can('nesting')
      ? fitted
      : at.widenTo(fitted, 'always includes the classes below a symbol', `${at.show(term)} finds those too`);
  }));
}
