/** What a patent class symbol's own spelling tells of the classes below it. The classification scheme is not at hand. */
import { knownField } from './fields';
import type { Term, WordPattern } from './model';

/** CPC numbers the indexing codes that lie within a main group from here: A61B 2017/00004 is below A61B 17/00. */
const INDEXING_CODES = { first: 2000, groups: 200 };

export const startingWith = (text: string): WordPattern => ({ kind: 'wildcard', pieces: [text, { least: 0, most: Infinity }] });

export const areClasses = (fields: readonly string[] | 'all' | undefined): fields is readonly string[] =>
  typeof fields === 'object' && fields.length > 0 && fields.every((field) => knownField(field)?.holds === 'symbols');

const spellingOf = (word: WordPattern): string => (word.kind === 'wildcard' ? String(word.pieces[0]) : word.text);
const isInternational = ({ words }: Term): boolean => /^[a-hy]\d\d[a-z]$/.test(spellingOf(words[0]));
const respelt = (term: Term, words: WordPattern[]): Term => ({ ...term, words, closable: words.slice(1).map(() => false) });

/** The same group or subgroup among the indexing codes. */
export function indexingCodesOf(term: Term): Term | undefined {
  const group = term.words.at(1);
  if (term.anchor !== 'start' || group?.kind !== 'word' || !isInternational(term) || !(Number(group.text) < INDEXING_CODES.groups)) return;
  return respelt(term, term.words.with(1, { ...group, text: String(INDEXING_CODES.first + Number(group.text)) }));
}

/** Symbols that may be below this one though they are spelt otherwise, and the class that holds them all. */
export function possiblyBelow(term: Term): { parent: string; symbols: Term[] } | undefined {
  const parts = term.words.map(spellingOf);
  if (term.anchor !== 'start') return;
  // The US schedule does not follow the order of its numbers.
  if (!isInternational(term)) {
    return parts.length > 1 ? { parent: parts[0].toUpperCase(), symbols: [respelt(term, [term.words[0]])] } : undefined;
  }
  const [head, group, subgroup = ''] = parts;
  // One digit is no subgroup, but the start of some.
  if (subgroup.length < 2) return;
  // A subgroup's own follow it, in the order of decimal fractions.
  const later = [...subgroup].flatMap((digit, at) =>
    [...'0123456789'.slice(Number(digit) + 1)].map((next) => subgroup.slice(0, at) + next));
  return { parent: head.toUpperCase() + group, symbols: later.map((start) => respelt(term, term.words.with(2, startingWith(start)))) };
}
