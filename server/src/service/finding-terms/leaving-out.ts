/** The rewrite of a wildcard or a fuzzy word that leaves out some of the words that it matches. */
import { stem } from 'porter2';
import type { WordPattern } from '../../query/model';
import { DIALECTS } from '../../syntax/dialects';
import { addToGroup } from '../../text/groups';
import { commonStart } from '../../text/word-families';
import { formsOf } from '../../text/word-forms';
import { ancestorsOf } from '../parts';
import { asWritten, replacing } from '../rewriting/alternatives';
import type { Line } from '../rewriting/places';
import type { Rewrite } from '../rewriting/rewrite';
import { rootOf, safelyWritten, withLetters, withWord, withWords, type WrittenTerm } from '../rewriting/written-words';
import { type MatchedWords, MOST_WORDS } from './matched-words';

const MOST_ALTERNATIVES = 200;

/**
 * Ways to match every word but the unwanted ones, the neatest first, or why there is none. The words that stay are written
 * as alternatives, since taking the others away with NOT would lose each document that has both kinds.
 */
export function leavingOut(line: Line, matched: MatchedWords, leftOut: string[]): Rewrite[] | string {
  const { part, index, isWhole, words } = matched;
  if (!isWhole) return `This matches more than ${MOST_WORDS} words. Give it more letters first.`;
  const chosen = new Set(leftOut);
  const spelt = (isLeftOut: boolean): string[] =>
    words.filter(({ word }) => chosen.has(word) === isLeftOut).flatMap(({ word, joined }) => [word, ...joined]);
  const [kept, unwanted] = [spelt(false).sort(), new Set(spelt(true))];
  if (kept.length === 0) return 'Keep at least one word.';
  const term = asWritten(line, part.node);
  const root = rootOf(part.node.words[index]);
  const ways = [...(root === undefined ? [] : [branches(root, kept, [...unwanted])]), kept.map((word) => [word])];
  const written = ways.map((groups) => withoutPlurals(groups, matched, unwanted).map((group) =>
    (group.length > 1 ? withLetters(term, index, commonStart(group)) : alone(line, matched, group[0], unwanted))));
  if (written[0].length > MOST_ALTERNATIVES) {
    return `That would leave more than ${MOST_ALTERNATIVES} words to write out. Give the wildcard more letters first.`;
  }
  const whole = written.filter((way): way is WrittenTerm[] => way.length <= MOST_ALTERNATIVES && !way.includes(undefined));
  if (whole.length === 0) return 'A word that you keep also finds one that you leave out, such as its plural. Untick both, or neither.';
  return whole.map((way) => replacing(line, part, way.map((alternative) => safelyWritten(line, alternative))));
}

/** The words in the fewest groups whose common start begins no unwanted word. Each keeps a wildcard, and so finds forms that come later. */
function branches(start: string, words: string[], unwanted: string[]): string[][] {
  const near = unwanted.filter((word) => word.startsWith(start));
  if (near.length === 0 || words.length === 1) return [words];
  const byNext = new Map<string, string[]>();
  for (const word of words) {
    const longer = start + ([...word.slice(start.length)][0] ?? '');
    addToGroup(byNext, longer, word);
  }
  return [...byNext].flatMap(([longer, group]) => branches(longer, group, near));
}

/** Drops each lone word that another lone word finds anyway. */
function withoutPlurals(groups: string[][], matched: MatchedWords, unwanted: ReadonlySet<string>): string[][] {
  const found = new Set<string>();
  return groups.filter(([word, ...others]) => {
    if (others.length > 0) return true;
    if (found.has(word)) return false;
    if (!findsAny(matched, word, unwanted)) for (const form of formsOf(word, matched.part.node)) found.add(form);
    return true;
  });
}

function findsAny({ part }: MatchedWords, word: string, unwanted: ReadonlySet<string>): boolean {
  const isStemmed = part.node.stemming || [...ancestorsOf(part)].some(({ kind }) => kind === 'stem');
  return formsOf(word, part.node).some((form) => unwanted.has(form)) ||
    (isStemmed && [...unwanted].some((other) => stem(other) === stem(word)));
}

function alone(line: Line, matched: MatchedWords, word: string, unwanted: ReadonlySet<string>): WrittenTerm | undefined {
  const { dialect } = line.statement;
  const term = asWritten(line, matched.part.node);
  if (!findsAny(matched, word, unwanted)) return withWord(term, matched.index, word);
  const hasExactSign = dialect === 'terms' || DIALECTS.get(dialect)?.table?.forms?.includes('exactSign');
  const exact: WordPattern = { kind: 'word', text: word, exact: true };
  return hasExactSign ? withWords(term, [matched.index, matched.index], [exact], () => `#${word}`) : undefined;
}
