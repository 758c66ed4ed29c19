import pluralize from 'pluralize';
import singularOf from 'wink-lexicon/src/wn-noun-exceptions.js';
import { addToGroup } from './groups';

const SHORTEST = 3;
/** The library also inflects pronouns and verbs, which are no plurals to a searcher. */
const NOT_NOUNS = new Set('she her him his its was has this that herself himself itself myself yourself themself'.split(' '));

let irregulars: Map<string, string[]> | undefined;

/** The plurals of a folded word. It errs towards more, since a form that no document holds costs nothing. */
export function pluralsOf(word: string): string[] {
  if (word.length < SHORTEST || !/[a-z]$/.test(word) || NOT_NOUNS.has(word)) return [];
  irregulars ??= invert(singularOf);
  const plurals = new Set([...regularPlurals(word), pluralize.plural(word), ...(irregulars.get(word) ?? [])]);
  plurals.delete(word);
  return [...plurals];
}

/** The words that a folded word is a plural of. */
export function singularsOf(word: string): string[] {
  const irregular = Object.hasOwn(singularOf, word) ? [singularOf[word]] : [];
  const regular = [
    word.slice(0, -1), word.replace(/ies$/, 'y'), word.replace(/(?<=[sxzho])es$/, ''), word.replace(/ces$/, 'x'),
    word.replace(/i$/, 'us'),
  ];
  return [...new Set([...irregular, ...regular, pluralize.singular(word)])].filter((singular) => pluralsOf(singular).includes(word));
}

function regularPlurals(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`, `${word}s`];
  if (/..trix$/.test(word)) return [`${word}es`, `${word.slice(0, -1)}ces`];
  if (/....us$/.test(word)) return [`${word}es`, `${word.slice(0, -2)}i`];
  if (/(?:[sxz]|sh)$/.test(word)) return [`${word}es`];
  return /(?:ch|[^aeiou]o)$/.test(word) ? [`${word}es`, `${word}s`] : [`${word}s`];
}

function invert(singulars: Record<string, string>): Map<string, string[]> {
  const plurals = new Map<string, string[]>();
  for (const [plural, singular] of Object.entries(singulars)) addToGroup(plurals, singular, plural);
  return plurals;
}
