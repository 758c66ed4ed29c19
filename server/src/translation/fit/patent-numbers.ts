/** Publication numbers, which each office takes in one spelling only. */
import type { Query, Term } from '../../query/model';
import { readPatentNumber, unpadded } from '../../text/patent-number';
import { NO_FORMS } from '../target';
import type { Fitting } from './fitting';
import { tagged } from './scopes';

/** Undefined unless the term is one whole number, and the target an office that has it. */
export function fitPatentNumber({ range, words }: Term, at: Fitting): Query | undefined {
  const tag = at.target.table.fields.find(({ fields }) => String(fields) === 'pn');
  const read = readPatentNumber(words.map((word) => (word.kind === 'word' ? word.text : '*')).join(''));
  if (!tag?.numbers || !read) return undefined;
  const { country, number, kind } = read;
  const isBare = tag.numbers === 'bare';
  if (isBare && country && country !== 'US') return undefined;
  if (isBare && kind) {
    at.list('note', 'takes a number without its kind code', `${at.show({ range })} finds each publication with that number`);
  }
  const text = (isBare ? unpadded(number) : country + number + kind).toLowerCase();
  const term: Term = { kind: 'term', range, words: [{ kind: 'word', text, exact: false }], closable: [], ...NO_FORMS, files: undefined };
  return tagged(term, { codes: [tag.codes[0]], scope: ['pn'] });
}
