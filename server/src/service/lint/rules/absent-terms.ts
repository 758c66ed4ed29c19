/** A term that no document has, or hardly any, and the word that was probably meant. */
import { distance } from 'fastest-levenshtein';
import { operandsOf, type WordPattern } from '../../../query/model';
import { shown } from '../../../syntax/problems';
import { isEnglishWord } from '../../../text/english-words';
import { spellingsOf, spellingsOfRoot } from '../../../text/spellings';
import { ancestorsOf } from '../../parts';
import { asWritten, replacing } from '../../rewriting/alternatives';
import { isWrittenTerm, type Line, type TermPart } from '../../rewriting/places';
import { lettersOf, withLetters, type WrittenTerm } from '../../rewriting/written-words';
import { quantity } from '../../wording';
import type { Evidence } from '../evidence';
import { alsoSearching, type Finding, quoted } from '../finding';
import { TermSet } from '../searched';

/** Shorter words are too like each other, and codes have no spelling. */
const CORRECTABLE = /^\p{L}{5,40}$/u;
const LONG_WORD = 8;
const MOST_CANDIDATES = 20;
/** In fewer documents than this, a word that no dictionary has may be a misprint itself. */
const FEWEST_TRUSTED = 3;
/** How many times commoner the right spelling must be, for a word that the documents have to be called a slip. */
const FAR_COMMONER = 20;

/** `letters` are all of `word`, or its start for a wildcard. */
interface Correction {
  letters: string;
  word: string;
  documents: number;
}

interface Respelling {
  term?: WrittenTerm;
  isLikely: boolean;
}

export async function* absentTerms(line: Line, evidence: Evidence): AsyncIterable<Finding> {
  const terms = line.parts.filter(isWrittenTerm);
  const counts = await evidence.countsOf(terms);
  const searched = new TermSet([line.statement.tree]);
  for (const part of terms.filter((_, index) => counts[index] === 0)) {
    const absent = {
      code: 'no-hits', range: part.node.range, message: `${evidence.inThese}, ${quoted(line, part.node)} is not found.`,
    } as const;
    const { term: meant, isLikely } = await respelled(line, part, evidence);
    const [documents] = meant && !searched.covers(meant.node) ? await evidence.countsOf([{ ...part, node: meant.node }]) : [0];
    if (!meant || !(documents > 0)) {
      if (!(await isSpareWording(part, evidence))) {
        yield { ...absent, severity: 'hint', message: `${absent.message} It may still find documents elsewhere.` };
      }
      continue;
    }
    const guess = `${shown(meant.text)}, which finds ${quantity(documents, 'document')}`;
    yield {
      ...absent,
      severity: isLikely ? 'warning' : 'hint',
      message: `${absent.message} ${isLikely ? `Did you mean ${guess}?` : `The nearest spelling is ${guess}.`}`,
      missing: [meant.node],
      fixes: () => [{ title: `Change to ${shown(meant.text)}`, ...replacing(line, part, [meant]) }, alsoSearching(line, part, [meant])],
    };
  }
}

/** A careful searcher lists more wordings than any corpus has. Such a phrase is an alternative, and each of its words is real. */
async function isSpareWording(part: TermPart, evidence: Evidence): Promise<boolean> {
  const { words } = part.node;
  const joiner = [...ancestorsOf(part)].find((outer) => operandsOf(outer).length > 1);
  if (words.length === 1 || joiner?.kind !== 'or') return false;
  const expansions = await evidence.words(part, words, 0);
  for (const [index, word] of words.entries()) {
    const letters = lettersOf(word) ?? '';
    if (expansions[index].total === 0 && CORRECTABLE.test(letters) && !(await isEnglishWord(letters))) return false;
  }
  return true;
}

/** Documents have misprints too, so a slip in the query may find a few. */
export async function* rareSpellings(line: Line, evidence: Evidence): AsyncIterable<Finding> {
  const terms = line.parts.filter(isWrittenTerm).filter((part) => part.node.words.length === 1);
  const counts = await evidence.countsOf(terms);
  const searched = new TermSet([line.statement.tree]);
  for (const [index, part] of terms.entries()) {
    const own = counts[index];
    if (!(own > 0 && own <= FEWEST_TRUSTED) || part.node.words[0].kind !== 'word') continue;
    const { term: meant, isLikely } = await respelled(line, part, evidence, true);
    if (!meant || !isLikely || searched.covers(meant.node)) continue;
    const [documents] = await evidence.countsOf([{ ...part, node: meant.node }]);
    if (!(documents >= FAR_COMMONER * own)) continue;
    yield {
      code: 'rare-spelling',
      severity: 'warning',
      range: part.node.range,
      message: `${evidence.inThese}, ${quoted(line, part.node)} finds only ${own}. `
        + `Did you mean ${shown(meant.text)}, which finds ${quantity(documents, 'document')}?`,
      missing: [meant.node],
      fixes: () => [alsoSearching(line, part, [meant]), { title: `Change to ${shown(meant.text)}`, ...replacing(line, part, [meant]) }],
    };
  }
}

/** The term with each word that is neither in the documents nor in the dictionary corrected. */
async function respelled(line: Line, part: TermPart, evidence: Evidence, evenIfFound = false): Promise<Respelling> {
  const written = asWritten(line, part.node);
  const expansions = await evidence.words(part, part.node.words, 0);
  let term: WrittenTerm | undefined = written;
  // Acronyms, brands and short names are in no dictionary.
  let isLikely = !/\p{L}\p{Lu}|\p{Lu}\p{L}{0,6}(?!\p{L})/u.test(written.text);
  for (const [index, word] of part.node.words.entries()) {
    const letters = lettersOf(word) ?? '';
    if ((expansions[index].total > 0 && !evenIfFound) || !CORRECTABLE.test(letters) || (await isEnglishWord(letters))) continue;
    const meant = await (word.kind === 'word' ? nearestWord : nearestRoot)(part, letters, evidence);
    // A British or American spelling is no mistake, and has its own rule.
    if (meant === undefined || (word.kind === 'word' ? spellingsOf : spellingsOfRoot)(letters).includes(meant.letters)) continue;
    isLikely &&= isCommonSlip(letters, meant.letters) && (meant.documents >= FEWEST_TRUSTED || (await isEnglishWord(meant.word)));
    term &&= withLetters(term, index, meant.letters);
  }
  return { term: term === written ? undefined : term, isLikely };
}

/** Many a drug or name is one letter from an everyday word, but seldom in these ways, or when it is long. */
function isCommonSlip(written: string, meant: string): boolean {
  const sound = (word: string): string => word.replace(/[aeiouy]+/g, 'a').replace(/s?c(?=a)|z/g, 's').replace(/(.)\1/g, '$1');
  return sound(written) === sound(meant) || isSwap(written, meant)
    || (distance(written, meant) === 1 && Math.max(written.length, meant.length) >= LONG_WORD);
}

function isSwap(a: string, b: string): boolean {
  return distance(a, b) <= 2 && String([...a].sort()) === String([...b].sort());
}

async function nearestWord(part: TermPart, text: string, evidence: Evidence): Promise<Correction | undefined> {
  for (const edits of text.length > LONG_WORD ? [1, 2] : [1]) {
    const [{ words }] = await evidence.words(part, [{ kind: 'fuzzy', text, edits }], MOST_CANDIDATES);
    // Another beginning makes another word, as in hypo- and hyper-, more often than it makes a slip.
    const alike = words.filter(({ word }) =>
      word !== text && CORRECTABLE.test(word) && word.startsWith(text.slice(0, edits === 1 ? 1 : 4)));
    const best = alike.find(({ word }) => isCommonSlip(text, word)) ?? alike.at(0);
    if (best) return { ...best, letters: best.word };
  }
  return undefined;
}

/** The start of some word that is one slip away from the root, before its last letter. */
async function nearestRoot(part: TermPart, root: string, evidence: Evidence): Promise<Correction | undefined> {
  const slippedAt = (at: number): WordPattern =>
    ({ kind: 'wildcard', pieces: [root.slice(0, at), { least: 1, most: 3 }, root.slice(at + 2), { least: 0, most: Infinity }] });
  const patterns = Array.from({ length: root.length - 3 }, (_, index) => slippedAt(index + 1));
  const words = (await evidence.words(part, patterns, MOST_CANDIDATES))
    .flatMap(({ words }) => words)
    .sort((a, b) => b.documents - a.documents);
  const starts = words.flatMap((found) => [0, 1, -1].map((longer) => ({ ...found, letters: found.word.slice(0, root.length + longer) })));
  return starts.find(({ letters }) => letters.at(-1) === root.at(-1) && (distance(letters, root) === 1 || isSwap(letters, root)));
}
