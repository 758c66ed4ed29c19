/**
 * PubMed's text words include the publication types, and other databases' do not. Few words can be in a type, so for the
 * rest that is no difference.
 */
import { operandsOf, type Query, type Term, type WordPattern } from '../../query/model';
import { TYPE_WORDS } from '../../query/publication-types';
import { wildcardTest } from '../../query/wildcard';
import { foundBy, isAmong } from '../found-words';
import type { Fitting, Scope } from './fitting';
import { exactTags } from './scopes';

export function withoutIdleType(scope: Scope, query: Query, at: Fitting): Scope {
  const { table } = at.target;
  if (typeof scope !== 'object' || !scope.includes('type') || !scope.includes('title') || exactTags(scope, undefined, table)) return scope;
  const others = scope.filter((field) => field !== 'type');
  if (!exactTags(others, undefined, table) || mayBeType(query)) return scope;
  at.list(
    'note',
    'cannot search the words of publication types together with the text',
    'they are passed over for words that none of MEDLINE’s types has',
  );
  return others;
}

function mayBeType(query: Query): boolean {
  if (query.kind === 'term') return query.words.every((word) => isTypeWord(word, query));
  return query.kind === 'between' || operandsOf(query).some(mayBeType);
}

function isTypeWord(word: WordPattern, term: Term): boolean {
  if (word.kind !== 'word') return word.kind === 'fuzzy' || TYPE_WORDS.some(wildcardTest(word.pieces));
  const found = foundBy(word, term);
  return TYPE_WORDS.some((other) => isAmong(other, found));
}
