/** Proposes the terms of `@important`: those that people often search for, and that tell documents apart. */
import type { Backend } from '../../corpus/backend';
import type { ImportantProposal, ImportantTerm } from '../../protocol/asking';
import { textOf } from '../../query/term-text';
import { readWords } from '../../syntax/terms/words';
import { singularsOf } from '../../text/plurals';
import { isRequestWord, STOP_WORDS } from '../../text/stop-words';
import { countsOf, phraseCountsOf, plainTerm } from './counts';
import { readQueryLog } from './query-log';

const LONGEST_PHRASE = 3;
const MOST_CANDIDATES = 2000;
const MOST_WORDS_OF_A_SEARCH = 50;
/** A term in more of the documents than this tells none apart. */
const COMMONEST_SHARE = 0.5;
/** What was excluded or only narrowed the search, and then what parts one phrase from the next. */
const BREAKS =
  /(?<!\S)(?:-|NOT\s+|(?:site|path|filetype):)(?:"[^"]*"|\S+)|\w+[:(]|(?<!\S)(?:AND|OR|\w*[/+]\w+)(?!\S)|\S*[*@]\S*|["“”(),;|&%?!~#]/g;

export async function proposeImportant(
  log: string,
  limit: number,
  backend: Backend,
  signal?: AbortSignal,
): Promise<Omit<ImportantProposal, 'line'>> {
  const searches = [...readQueryLog(log)].map(([text, times]) => ({ runs: runsIn(text), times }));
  const inSingular = singularsAmong(new Set(searches.flatMap(({ runs }) => runs.flat())));
  for (const search of searches) search.runs = search.runs.map((run) => run.map((word) => inSingular.get(word) ?? word));

  const mostAsked = (split: (run: string[]) => string[]): [term: string, searches: number][] => {
    const asked = new Map<string, number>();
    for (const { runs, times } of searches) {
      for (const term of new Set(runs.flatMap(split))) asked.set(term, (asked.get(term) ?? 0) + times);
    }
    return [...asked]
      .filter(([, times]) => times > 0)
      .sort(([a, first], [b, second]) => second - first || (a < b ? -1 : 1))
      .slice(0, MOST_CANDIDATES);
  };
  const candidates = mostAsked((run) => run.flatMap((_, at) => phrasesAt(run, at)))
    .filter(([, times]) => times > 1)
    .map(([phrase]) => phrase);
  const phraseCounts = await phraseCountsOf(candidates.map((phrase) => phrase.split(' ')), {}, backend, signal);
  const phrases = new Set(candidates.filter((_, index) => phraseCounts[index] > 0));

  const asked = mostAsked((run) => termsIn(run, phrases));
  const counts = await countsOf(asked.map(([term]) => plainTerm(term.split(' '))), backend, signal);
  const { documents: corpusSize } = await backend.count([], signal);
  const worthOf = ({ searches: times, documents }: ImportantTerm): number => times * Math.log(corpusSize / documents);
  const terms = asked
    .map(([term, times], index) => ({ term: term.includes(' ') ? `"${term}"` : term, searches: times, documents: counts[index] }))
    .filter(({ documents }) => documents > 0 && documents <= corpusSize * COMMONEST_SHARE)
    .sort((a, b) => worthOf(b) - worthOf(a));
  return { searches: searches.reduce((sum, { times }) => sum + times, 0), terms: terms.slice(0, limit) };
}

/** The runs of folded words in a search, whatever its syntax. */
function runsIn(search: string): string[][] {
  return search.split(/\s+/, MOST_WORDS_OF_A_SEARCH).join(' ').split(BREAKS).flatMap((piece) => {
    const found = readWords(piece, false);
    return typeof found === 'string' || found.words.length === 0 ? [] : [textOf(found).split(' ')];
  });
}

/** A term finds its plural, so the plural counts towards it. */
function singularsAmong(words: Set<string>): Map<string, string> {
  return new Map(
    [...words].flatMap(
      (word) => singularsOf(word).filter((singular) => words.has(singular)).slice(0, 1).map((singular) => [word, singular] as const),
    ),
  );
}

function isTelling(word: string): boolean {
  return !STOP_WORDS.has(word) && !isRequestWord(word) && /\p{L}./u.test(word);
}

/** The longest first. */
function phrasesAt(run: string[], at: number): string[] {
  const phrases: string[] = [];
  for (let end = Math.min(run.length, at + LONGEST_PHRASE); end > at + 1; end--) {
    if (!STOP_WORDS.has(run[at]) && !STOP_WORDS.has(run[end - 1])) phrases.push(run.slice(at, end).join(' '));
  }
  return phrases;
}

/** A word inside a set phrase counts only towards that phrase. */
function termsIn(run: string[], phrases: Set<string>): string[] {
  const terms: string[] = [];
  for (let at = 0; at < run.length; ) {
    const phrase = phrasesAt(run, at).find((candidate) => phrases.has(candidate));
    if (phrase ?? isTelling(run[at])) terms.push(phrase ?? run[at]);
    at += phrase?.split(' ').length ?? 1;
  }
  return terms;
}
