import { irregularFormsOf } from './lemmas';
import { STOP_WORDS } from './stop-words';

const ENDINGS: [RegExp, string][] = [
  [/$/, ''], [/s$/, ''], [/(?:es|ed|ing)$/, ''], [/(?:ed|ing)$/, 'e'], [/(?:ies|ied)$/, 'y'], [/(.)\1(?:ed|ing)$/, '$1'],
];

const basesOf = (word: string): string[] => ENDINGS.map(([ending, base]) => word.replace(ending, base));

/** Whether a folded word is in WordNet, in any inflection. The list is large, so it is loaded on demand. */
export async function isEnglishWord(word: string): Promise<boolean> {
  const { default: known } = await import('wink-lexicon/src/wn-words.js');
  return STOP_WORDS.has(word) || irregularFormsOf(word).length > 0 || basesOf(word).some((base) => Object.hasOwn(known, base));
}

/** Whether two folded words differ only by a regular ending, as `serves` and `serving` do. */
export function areInflections(first: string, second: string): boolean {
  return basesOf(first).some((base) => basesOf(second).includes(base));
}
