/** The words that a plain word finds, as a set in which `~run` stands for every word with that stem. */
import { LRUCache } from 'lru-cache';
import { stem } from 'porter2';
import type { WordPattern } from '../query/model';
import { spellingsOf } from '../text/spellings';
import { formsOf } from '../text/word-forms';
import type { Forms } from './target';

export type PlainWord = Extract<WordPattern, { kind: 'word' }>;

/** Matching tries `catses` and `withs` at no cost, but they are no words, and would only clutter a translation. */
const PLURAL_OF_PLURAL = /(?<!^len|summon|cep|pon)(?<=[^aiosu])ses$/;
const NO_PLURAL = new RegExp([
  '^(?:the|and|for|from|with|without|within|into|upon|than|between|against|during|after|before|under|versus|not|nor|were|been|which)$',
  '..(?:i[sz]|at|ll|nd|ct|rt|nt)ed$',
  '...(?:ically|ially|ually|edly|ntly|ously|ively|omly|fully|ingly|lessly|ably)$',
  '....ous$',
].join('|'));
const WRONG_PLURAL = /...(?:it|og|ap|enc|anc|om|ph|ur)ys$/;

const known = new LRUCache<string, readonly string[]>({ max: 20_000 });

export function foundBy({ text, exact }: PlainWord, forms: Forms): readonly string[] {
  if (exact || isFixed(forms)) return [text];
  const key = `${+forms.plurals}${+forms.stemming}${+!forms.singulars}${+!forms.spellings}${text}`;
  if (!known.has(key)) known.set(key, findAll(text, forms));
  return known.get(key)!;
}

export function isFixed({ plurals, stemming, singulars, spellings }: Forms): boolean {
  return !plurals && !stemming && !singulars && !spellings;
}

function findAll(text: string, forms: Forms): string[] {
  const all = formsOf(text, NO_PLURAL.test(text) ? { spellings: forms.spellings, plurals: false } : forms);
  const words = all.filter((form) =>
    form === text || !(WRONG_PLURAL.test(form) || (PLURAL_OF_PLURAL.test(form) && all.includes(form.slice(0, -2)))));
  return forms.stemming
    ? [...words, ...new Set([text, ...(forms.spellings ? spellingsOf(text) : [])].map((word) => `~${stem(word)}`))]
    : words;
}

export function isStem(item: string): boolean {
  return item[0] === '~';
}

export function isAmong(item: string, found: readonly string[]): boolean {
  return found.includes(item) || (!isStem(item) && found.some(isStem) && found.includes(`~${stem(item)}`));
}

export function areAmong(items: readonly string[], found: readonly string[]): boolean {
  return items.every((item) => isAmong(item, found));
}

export function areSameForms(a: Forms, b: Forms): boolean {
  return a.plurals === b.plurals && a.stemming === b.stemming && !a.singulars === !b.singulars && !a.spellings === !b.spellings;
}

export function findsTheSame(word: PlainWord, a: Forms, b: Forms): boolean {
  if (areSameForms(a, b)) return true;
  const [first, second] = [foundBy(word, a), foundBy(word, b)];
  return areAmong(first, second) && areAmong(second, first);
}

export function formsIn({ plurals, stemming, singulars, spellings }: Forms): Forms {
  return { plurals, stemming, singulars, spellings };
}
