/** Spelling corrections from the corpus's own words. */
import type { Term, WordPattern } from '../../../query/model';
import { isEnglishWord } from '../../../text/english-words';
import { expansionsOf } from '../expansions';
import type { Inquirer } from '../inquirer';

/** Shorter words are too like each other, and numbers and codes have no spelling. */
const CORRECTABLE = /^\p{L}{4,40}$/u;
const SHORTEST_WITH_TWO_EDITS = 7;
const SHORTEST_PART = 3;
/** A word this rare, beside one that is this many times as common, may be misspelt in the documents too. */
const RARE = 3;
const FAR_MORE = 10;

const plain = (text: string): WordPattern => ({ kind: 'word', text, exact: false });

/** A word is replaced only if no document has it, so a correction never loses one. Any doubt is told in `note`. */
export async function respelled(term: Term, inquiry: Inquirer): Promise<Term> {
  const [word] = term.words;
  if (term.words.length > 1 || word.kind !== 'word' || !CORRECTABLE.test(word.text)) return term;
  const { text } = word;
  const documents = await inquiry.count(inquiry.planner.plan(term));
  if (documents > RARE) return term;
  const isKnown = await isEnglishWord(text);
  const nearest = isKnown ? undefined : await nearestWord(term, text, 1, inquiry);
  if (documents > 0) {
    const isDoubtful = nearest && nearest.documents >= documents * FAR_MORE;
    return isDoubtful ? { ...term, note: `Few documents have “${text}”. Did you mean “${nearest.word}”?` } : term;
  }
  const meant = isKnown ? undefined : (nearest?.word ?? (await fartherCorrection(term, text, inquiry)));
  if (meant === undefined) return { ...term, note: `No document has “${text}”.` };
  return { ...withText(term, meant), note: `No document has “${text}”, so “${meant}” is searched for in its place.` };
}

/** Two words run together, or else a word two edits away. */
async function fartherCorrection(term: Term, text: string, inquiry: Inquirer): Promise<string | undefined> {
  for (let at = SHORTEST_PART; at <= text.length - SHORTEST_PART; at++) {
    const parted = `${text.slice(0, at)} ${text.slice(at)}`;
    if ((await inquiry.count(inquiry.planner.plan(withText(term, parted)))) > 0) return parted;
  }
  return text.length >= SHORTEST_WITH_TWO_EDITS ? (await nearestWord(term, text, 2, inquiry))?.word : undefined;
}

/** The one that most documents have. */
async function nearestWord(
  term: Term,
  text: string,
  edits: number,
  inquiry: Inquirer,
): Promise<{ word: string; documents: number } | undefined> {
  const fuzzy: Term = { ...term, words: [{ kind: 'fuzzy', text, edits }] };
  const [{ words }] = await expansionsOf(inquiry, fuzzy, fuzzy, Infinity);
  return words.find(({ word }) => word !== text && !/\p{N}/u.test(word));
}

function withText(term: Term, text: string): Term {
  const words = text.split(' ').map(plain);
  return { ...term, words, closable: words.slice(1).map(() => false) };
}
