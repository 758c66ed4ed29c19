/** Whether a stop ends its sentence, judged by the words on both sides. */
import { isAbbreviation, neverEndsSentence, SENTENCE_OPENERS } from './abbreviations';

/** How far the rules look to either side, which keeps the time linear. */
const REACH = 40;
/** What stays with the sentence before: more stops, closing marks, and a footnote's number. */
const TRAILER = new RegExp(
  [
    /(?:[.?!…]|\s{1,200}\.(?![\p{L}\d])){0,20}/u,
    /["'”’»)\]]*(?: ["'”’]+(?=\s|$))?/,
    /(?:\[\d{1,3}(?:[,–-] ?\d{1,3}){0,9}\]|(?<!\d\.)\d{1,3}(?:[,–-]\d{1,3}){0,9}|(?<=\d{4}\.)\d\d?(?=\s+\p{Lu})|[*†¹²³⁰⁴-⁹]{1,3})?/u,
  ].map((part) => part.source).join(''),
  'uy',
);
const WIDE_TRAILER = /[。！？｡.?!]*[」』）】》〉”’"')]*\s*/y;
const SPACE = /\s*/y;
const WORD_CHARACTER = /[\p{L}\p{M}\d'’.]/u;
const NEXT_WORD = /^(?:\*\d+\s+)?["'“‘`«¿¡([§¶$*•\s]*([\p{L}\d]*)(.?.?)/u;
const ENUMERATOR = /^\s*(?:\d{1,3}(?:\.\d{1,3})*|[A-Za-z]|[IVX]{2,5}|[ivx]{2,5})$/;
/** A letter that names a thing is no initial. */
const LABELLED =
  /\b(?:exhibit|appendix|part|count|schedule|title|class|section|table|group|type|phase|stage|grade|vitamin|hepatitis|influenza|war|article|plan)\s+[A-Z]$|(?:°\s?|degrees )[CF]$/i;
/** A unit after its number, the last letter of a name such as "CGI-S", or an acronym among words in lower case. */
const WHOLE_WORD = /(?:\d ?(?:[dghlms]|hrs?|sec|wks?|yrs?|mos?)|[\p{L}\d][-/]\p{L}|\s\p{Ll}+ \p{Lu}{2,})$/u;
const SHORTENED = /^\p{L}$|^(?:\p{L}{1,5}\.)+\p{L}{1,2}$|^\p{Lu}\p{Ll}*['’]\p{Ll}*[^s]$|^[B-DF-HJ-NP-TV-Z][b-df-hj-np-tv-xz]+$/u;
/** Abstracts lose the space before a section's label, or between sentences: "was low.Results: We found". */
const UNSPACED = /(?<=\s[a-z]{4,30}\.|\)\.)(?:[A-Z][a-z]+(?: [A-Z][a-z]+(?=:))?|[A-Z]{4,})(?=:| [a-z])/y;

export interface Verdict {
  /** Where the search goes on, which is the next sentence's start if one ends here. */
  next: number;
  ends: boolean;
}

/** The text around a stop. */
interface Surroundings {
  before: string;
  /** The stop with its trailer. */
  stops: string;
  after: string;
  nextWord: string;
  /** The two characters after the next word. */
  beyond: string;
}

/** After a Chinese or Japanese stop, unless a quotation is carried on with "と". */
export function judgeWideStop(text: string, stop: number): Verdict {
  const next = skip(WIDE_TRAILER, text, stop + 1);
  return { next, ends: !/^[」』][とっ]/.test(text.slice(next - 1, next + 1)) };
}

/** `opening` is where the sentence that holds the stop starts. */
export function judgeStop(text: string, stop: number, opening: number): Verdict {
  const end = skip(TRAILER, text, stop + 1);
  const next = skip(SPACE, text, end);
  if (next === end) return { next, ends: end === stop + 1 && startsUnspaced(text, end) };
  const before = text.slice(Math.max(opening, stop - REACH), stop);
  if (stop - opening < REACH && ENUMERATOR.test(before)) return { next, ends: false };
  const after = text.slice(next, next + REACH).replace(/\s+/g, ' ');
  const [, nextWord, beyond] = NEXT_WORD.exec(after)!;
  return { next, ends: endsSentence({ before, stops: text.slice(stop, end).replace(/\s+/g, ' '), after, nextWord, beyond }) };
}

function startsUnspaced(text: string, start: number): boolean {
  const end = skip(UNSPACED, text, start);
  return end > start && (text[end] === ':' || SENTENCE_OPENERS.has(text.slice(start, end).toLowerCase()));
}

function endsSentence(around: Surroundings): boolean {
  const { before, stops, after, nextWord } = around;
  if (nextWord === '' && /^[,;:.)\]&=<>–—-]/.test(after) && !/^[-–—] \p{Lu}/u.test(after)) return false;
  // Three dots leave words out of a sentence; a fourth ends it.
  if (/^(?:\. ?\.|…)/.test(stops)) return isCapitalised(nextWord) && after[0] !== '(' && /^(?:\. ?){4}|["”]$/.test(stops);
  if (stops[0] !== '.') return !isLowerCase(nextWord) && !/^[(\d]/.test(after);

  const word = lastWord(before);
  // Text without capitals sets its periods apart.
  if (word === '' && stops === '.' && /\s$/.test(before)) return !/\.\s+$/.test(before);
  if (isLowerCase(nextWord)) return /^[[(]?[a-z]{1,4}[)] \p{Lu}/u.test(after) && !isShortened(word);
  if (/["”]/.test(stops)) return !(after[0] === '(' && stops.endsWith(')'));
  if (neverEndsSentence(word) || (word === 'MR' && /^\p{Lu}+$/u.test(nextWord))) return false;
  if (/^(?:id|ibid)$/i.test(word)) return isCapitalised(nextWord) && after[0] !== '(';
  return isShortened(word) ? endsAfterAbbreviation(word, around) : !carriesOnCitation(word, around);
}

function endsAfterAbbreviation(word: string, { before, stops, after, nextWord, beyond }: Surroundings): boolean {
  if (after[0] === '(' || !isCapitalised(nextWord)) return false;
  // The digits are a footnote's number after "Inc.", and a page or a note after "p." or "n.".
  if (/\d/.test(stops) && word.length > 1) return true;
  if (/^[A-Z]$/.test(word) && LABELLED.test(before)) return nextWord.length > 1 || beyond[0] !== '.';
  if (beyond[0] === '.') return /^(?:Id|Ibid)$/.test(nextWord);
  if (nextWord.length === 1 && !/^ \p{Ll}/u.test(beyond)) return false;
  if (WHOLE_WORD.test(before) && !/^[IVX]{2,}$/.test(nextWord)) return true;
  if (/^[A-Z]{5,}$/.test(nextWord) && beyond[0] === ':') return true;
  return /^\p{Lu}\p{Ll}*$/u.test(nextWord) && SENTENCE_OPENERS.has(nextWord.toLowerCase());
}

/** No list holds every abbreviation of a reporter, a journal or a party, but the words around one give it away. */
function carriesOnCitation(word: string, { before, stops, after, nextWord, beyond }: Surroundings): boolean {
  if (stops !== '.') return false;
  if (/^(?:art|no|app|col|tab|amend|comment)$/.test(word)) return /^(?:\d+|[IVX]+|[B-H])$/.test(nextWord) && !/^I \p{Ll}/u.test(after);
  if (!/^\p{Lu}\p{Ll}{1,6}$/u.test(word)) return false;
  const inCitation = /(?:\d|\.,?|&)\s+$/.test(before.slice(0, -word.length));
  // A number that is a volume, as in "17 U.S.C.", starts a citation of its own.
  if (/^\d/.test(after)) return inCitation && !/^ \p{Lu}/u.test(beyond);
  if (!isShortened(nextWord) || neverEndsSentence(nextWord) || !after.startsWith(nextWord)) return false;
  return beyond[0] === '.' && (inCitation || (word.length <= 5 && beyond[1] === ' '));
}

function lastWord(text: string): string {
  let start = text.length;
  while (start > 0 && WORD_CHARACTER.test(text[start - 1])) start--;
  return text.slice(start).replace(/^['’.]+/, '');
}

function isShortened(word: string): boolean {
  return SHORTENED.test(word) || isAbbreviation(word.slice(word.lastIndexOf('.') + 1));
}

function isCapitalised(word: string): boolean {
  return /^\p{Lu}/u.test(word);
}

/** Not "mRNA" or "p53", which may start a sentence. */
function isLowerCase(word: string): boolean {
  return /^\p{Ll}+$/u.test(word);
}

/** Where the pattern's match at `from` ends, or 0 if there is none. */
function skip(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  pattern.test(text);
  return pattern.lastIndex;
}
