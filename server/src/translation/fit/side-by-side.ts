import type { Proximity, Query, Term } from '../../query/model';
import { MOST_CLAUSES } from '../../syntax/limits';
import { styleOf } from '../databases/terms';
import { areSameForms } from '../found-words';
import type { Fitting } from './fitting';
import { alternativesOf, or, product } from './nodes';

/** The two sides next to each other, if the target can write them as phrases. */
export function asPhrases({ ordered }: Proximity, left: Query, right: Query, at: Fitting): Query | undefined {
  const pairs = product([left, right].map(alternativesOf), MOST_CLAUSES);
  const phrases = pairs?.flatMap(([a, b]) => (ordered ? [phraseOf(a, b)] : [phraseOf(a, b), phraseOf(b, a)]));
  const { noiseWords, stopWords } = at.target.table.terms;
  return !noiseWords && !stopWords && phrases?.every((phrase) => phrase && styleOf(phrase, at.target)) ? or(phrases as Term[]) : undefined;
}

function phraseOf(first: Query, second: Query): Term | undefined {
  if (first.kind !== 'term' || second.kind !== 'term' || first.anchor || second.anchor) return undefined;
  const [varying, other] = [first, second].filter(({ words }) => words.some((word) => word.kind === 'word'));
  if (other && !areSameForms(varying, other)) return undefined;
  return { ...(varying ?? first), words: [...first.words, ...second.words], closable: [...first.closable, false, ...second.closable] };
}
