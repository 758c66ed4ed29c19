/** Other ways to write a term, which documents may use. */
import type { Term } from '../../query/model';
import { isEnglishWord } from '../../text/english-words';
import { spellingsOf, spellingsOfRoot } from '../../text/spellings';
import { STOP_WORDS } from '../../text/stop-words';
import { commonStart, formsCutOff } from '../../text/word-families';
import { lettersOf, rootOf, withLetters, withWord, withWords, type WrittenTerm } from '../rewriting/written-words';

export interface Variants {
  code: 'missed-form' | 'other-spelling' | 'joined-form';
  variants: WrittenTerm[];
  /** One term that finds the written one and some of the variants. */
  merged?: (found: Term[]) => WrittenTerm | undefined;
}

const SHORTEST_ROOT = 4;
const SHORTEST_PART = 3;
const LONGEST_COMPOUND = 30;
const PREFIXES = new Set('anti bi co counter de inter intra micro mid multi non over post pre pro pseudo re semi sub under'.split(' '));
const PARTICLES = new Set('up off out down'.split(' '));
/** These are words too, but at the end of another they are only its ending. */
const ENDINGS = new Set(`able ability age ages ally ant ants ate ated ates ion ions ism ist less ment ness ship some ting
  ring ding sing king ping zing led red ted ties ies ers ors ess ive ence ance`.split(/\s+/));

export async function variantsOf(term: WrittenTerm): Promise<Variants[]> {
  const sets: Variants[] = [];
  for (const [index, word] of term.node.words.entries()) {
    const [letters, root] = [lettersOf(word), rootOf(word)];
    if (letters === undefined || !/^[a-z]+$/.test(letters) || (word.kind === 'word' && word.exact)) continue;
    const spellings = (word.kind === 'word' ? spellingsOf : spellingsOfRoot)(letters);
    sets.push({ code: 'other-spelling', variants: spellings.flatMap((spelling) => withLetters(term, index, spelling) ?? []) });
    if (root !== undefined && (await isEnglishWord(root))) sets.push(formsMissed(term, index, root));
    const parted = (await partings(letters)).flatMap((parts) => withLetters(term, index, parts) ?? []);
    sets.push({ code: 'joined-form', variants: [...parted, ...joined(term, index)] });
  }
  return sets.filter(({ variants }) => variants.length > 0);
}

function formsMissed(term: WrittenTerm, index: number, root: string): Variants {
  return {
    code: 'missed-form',
    variants: formsCutOff(root).flatMap((form) => withWord(term, index, form) ?? []),
    merged(found) {
      const shorter = commonStart([root, ...found.map(({ words }) => lettersOf(words[index])!)]);
      return shorter.length >= SHORTEST_ROOT ? withLetters(term, index, shorter) : undefined;
    },
  };
}

/** The ways to read a word as two. */
async function partings(word: string): Promise<string[]> {
  const isPart = async (part: string): Promise<boolean> => part.length >= SHORTEST_PART && !STOP_WORDS.has(part) && isEnglishWord(part);
  const found: string[] = [];
  for (let at = 2; at <= word.length - 2 && word.length <= LONGEST_COMPOUND; at++) {
    const [first, second] = [word.slice(0, at), word.slice(at)];
    if (ENDINGS.has(second) || !(PARTICLES.has(second) || (await isPart(second)))) continue;
    if (PREFIXES.has(first) || (await isPart(first))) found.push(`${first} ${second}`);
  }
  return found;
}

/** A word of a phrase run together with the one before it. */
function joined(term: WrittenTerm, index: number): WrittenTerm[] {
  const { words, closable } = term.node;
  const [first, second] = [words[index - 1], words[index]];
  if (first?.kind !== 'word' || closable[index - 1] || !/^[a-z]{2,}$/.test(first.text)) return [];
  const letters = lettersOf(second)!;
  if (
    (STOP_WORDS.has(first.text) && !PREFIXES.has(first.text)) || (STOP_WORDS.has(letters) && !PARTICLES.has(letters)) || letters.length < 2
  ) {
    return [];
  }
  const word = second.kind === 'wildcard'
    ? { ...second, pieces: second.pieces.with(0, first.text + letters) }
    : { ...second, text: first.text + letters };
  const variant = withWords(term, [index - 1, index], [word], (old) => old.replace(/[^\p{L}]+/u, ''));
  return variant ? [variant] : [];
}
