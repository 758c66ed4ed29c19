/** Which English words are made from one root. These are rules of thumb, for advice and never for matching. */
import { isEnglishWord } from './english-words';
import { irregularFormsOf } from './lemmas';
import { pluralsOf } from './plurals';

/** An ending loses its last `e`, and its `y` becomes `i`, before another. */
function any(endings: string): string {
  return `(?:${endings.trim().split(/\s+/).map((ending) => ending.replace(/(?<=..)e$/, 'e?').replace(/(?<=.)y$/, '[yi]')).join('|')})`;
}

/** What makes a new word of a root, and what may follow that. */
const FIRST = any(`e y a o i is us um ia ae le ly ility ed en er or our ar ee ier ior iour ie ing ion ation ition ution
  tion sion ssion ption cation ication ification ive ative itive tive sive ory atory ary ery ry al ial ual ic tic etic
  atic eutic ical ous ious eous uous ant ent ient ance ence ience ancy ency ment ement ure ature age ate ise ize ify ity
  ety ty ness less ful ish ism ist able ible ably ibly hood ship man men woman women ess ard ular an ian ine oid osis oses
  otic th ward some like dom`);
const NEXT = any('s es ed ing ly ness er al ation ion ity ility ism ic ise ize ship ive or');
const ENDING = new RegExp(`^(?!ister)(?:${FIRST}${NEXT}{0,2}|s|ers|)$`);
const SHORTEST_COMPOUNDED = 4;

/** Whether a word that starts with a root is a form of it, or is made from it. */
export async function isOfRoot(root: string, word: string): Promise<boolean> {
  const [rest, last] = [word.slice(root.length), root.at(-1)!];
  // A root may end with the ending's first vowel, or have its last letter doubled.
  const endings = [rest, ...(/[aeio]/.test(last) ? [last + rest] : []), ...(rest[0] === last ? [rest.slice(1)] : [])];
  if (endings.some((ending, index) => ENDING.test(ending) && (index === 0 || /^(?:e[dnr]|ing|ou?r|al|able)(?:s|ed|ing)?$/.test(ending)))) {
    return true;
  }
  // As in lymph-o-cyte. After a shorter root, an `o` says nothing.
  if (root.length > SHORTEST_COMPOUNDED && rest.startsWith('o')) return true;
  if ([...pluralsOf(root), ...irregularFormsOf(root)].includes(word)) return true;
  return rest.replace(/s$/, '').length >= SHORTEST_COMPOUNDED && root.length >= 3 && (await isEnglishWord(root)) && isEnglishWord(rest);
}

/** The word's last letters, and what takes their place. */
const CHANGED_ENDINGS: [RegExp, string][] = [
  [/(?<=[^aeiou])y$/, 'ies ied'],
  [/(?<=.[^aeiouy])e$/, 'ing'],
  [/(?<=...(?:at|ut|is|us))e$/, 'ion ions'],
  [/(?<=...(?:i[sz]|in|ir|ar|ur|rv))e$/, 'ation ations'],
  [/(?<=...(?:.an|[^m]en))c[ey]$/, 't ts tly'],
  [/(?<=....(?:an|[^m]en))t$/, 'ce cy'],
  [/(?<=..[ai])bility$/, 'ble'],
  [/(?<=..[ai])ble$/, 'bility'],
];

/** The forms of a word that do not start with all its letters, so that a wildcard after it misses them. Some may be no real word. */
export function formsCutOff(word: string): string[] {
  const changed = CHANGED_ENDINGS.flatMap(([last, endings]) =>
    last.test(word) ? endings.split(' ').map((ending) => word.replace(last, ending)) : []);
  return [...new Set([...pluralsOf(word), ...changed])].filter((form) => !form.startsWith(word));
}

export function commonStart([first, ...others]: string[]): string {
  const letters = [...first];
  const differs = letters.findIndex((_, last) => others.some((word) => !word.startsWith(letters.slice(0, last + 1).join(''))));
  return differs < 0 ? first : letters.slice(0, differs).join('');
}
