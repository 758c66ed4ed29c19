/** Ranges of words and numbers. */
import type { Between, Query } from '../../query/model';
import { ANY } from '../../syntax/databases/tables/parts';
import type { Fitting, Scope } from './fitting';
import { MOST_SPELLED, or, termOf } from './nodes';
import { fitTerm } from './terms';
import { wordOf } from './wildcards';

export function fitBetween({ range, of, from, to, scope }: Between & { scope: Scope }, at: Fitting): Query {
  const between: Between = { kind: 'between', range, of, from, to, files: undefined };
  // Lucene takes numbers for whole values in a field, and for words outside one.
  const isReadAlike = of === 'words'
    ? ![from, to].every((bound) => !bound || /^-?[\d.]+$/.test(bound.value))
    : (of === 'numbers') === (scope !== undefined);
  if (at.can('ranges') && isReadAlike && !at.place.isNear) return between;
  if (at.can('integerRanges') && of === 'integers' && from?.included && to?.included) return between;
  const limit = `cannot search for a range of ${of === 'words' ? 'words' : 'numbers'} here`;
  if (from && to && of === 'integers') {
    const [first, last] = [Number(from.value) + (from.included ? 0 : 1), Number(to.value) - (to.included ? 0 : 1)];
    if (last - first < MOST_SPELLED && Number.isSafeInteger(last)) {
      at.list('note', limit, `each number of ${at.show(between)} is written, without leading zeros`);
      return or(Array.from({ length: last - first + 1 }, (_, i) => fitTerm(termOf([wordOf([String(first + i)])], range), at)));
    }
  }
  const shared = from && to && of === 'words'
    ? from.value.slice(0, [...from.value, ''].findIndex((letter, i) => letter !== to.value[i]))
    : '';
  if (shared === '') return at.drop(limit, at.show(between));
  return at.widenTo(
    () => fitTerm(termOf([wordOf([shared, ANY])], range), at), limit, `every word that starts with \`${shared}\` is searched`,
  );
}
