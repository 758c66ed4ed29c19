/** Writes a word's forms as a searcher would, so that the search does not depend on our stemmer. */
import type { Backend, Expansion } from '../../corpus/backend';
import type { Query, Term, WordPattern } from '../../query/model';
import { textOf } from '../../query/term-text';
import { areInflections, isEnglishWord } from '../../text/english-words';
import { pluralsOf } from '../../text/plurals';
import { countsOf, joined, plainTerm } from './counts';
import type { Idea } from './question-concepts';

const SHORTEST_ROOT = 4;
/** A root may find this many more documents than the forms that it stands for. */
const MOST_EXCESS = 1.2;
/** A form that is no inflection is listed if it is in this share of as many documents as the commonest. */
const LEAST_SHARE = 0.1;

type Form = Expansion['words'][number];

/** Alternatives that find the forms of the idea that the corpus has. */
export async function spelledOut(
  { forms }: Idea,
  settings: Pick<Term, 'plurals' | 'stemming' | 'files'>,
  backend: Backend,
  signal?: AbortSignal,
): Promise<Query[]> {
  const [first] = forms;
  if (first.kind !== 'term') return forms;
  if (!first.stemming || settings.stemming) return forms.map((form) => ({ ...form, ...settings }));

  const formsOf = async (term: Term): Promise<Form[]> => (await backend.expand(term, term, Infinity, signal)).expansions[0].words;
  const listOf = (words: string[]): Term[] => [...new Set(words)]
    .filter((word) => !(settings.plurals && words.some((other) => pluralsOf(other).includes(word))))
    .map((word) => plainTerm([word], settings));
  const patternsFor = async (typed: string, found: Form[]): Promise<WordPattern[]> => {
    const all = listOf(found.map(({ word }) => word));
    const root = sharedStartOf(found.map(({ word }) => word));
    if (all.length > 1 && root.length >= SHORTEST_ROOT) {
      const truncated: WordPattern = { kind: 'wildcard', pieces: [root, { least: 0, most: Infinity }] };
      const [exact, wide] = await countsOf([joined('or', all), { ...all[0], words: [truncated] }], backend, signal);
      if (wide <= exact * MOST_EXCESS) return [truncated];
    }
    return listOf(await worthListing(typed, found)).map((term) => term.words[0]);
  };

  const terms = new Map<string, Term>();
  for (const form of forms as Term[]) {
    const choices: WordPattern[][] = [];
    for (const word of textOf(form).split(' ')) {
      const found = await formsOf(plainTerm([word], form));
      choices.push(
        found.length > 0 || form === first ? await patternsFor(word, form === first ? [{ word, documents: 0 }, ...found] : found) : [],
      );
    }
    // A phrase varies fully only in its last word.
    const head = choices.slice(0, -1).map(([pattern]) => pattern);
    for (const last of choices.at(-1)!) {
      const term = { ...form, ...settings, words: [...head, last] };
      terms.set(textOf(term), term);
    }
  }
  return [...terms.values()];
}

/** A stem also gathers strays: clipped words (`serv`) and rare relations (`dutifully` for `duty`). */
async function worthListing(typed: string, found: Form[]): Promise<string[]> {
  const least = Math.max(...found.map(({ documents }) => documents)) * LEAST_SHARE;
  const kept: string[] = [];
  for (const { word, documents } of found) {
    const isClipped = word !== typed && typed.startsWith(word) && (await isEnglishWord(typed)) && !(await isEnglishWord(word));
    if (!isClipped && (documents >= least || areInflections(word, typed))) kept.push(word);
  }
  return kept;
}

function sharedStartOf([first, ...others]: string[]): string {
  let length = first.length;
  while (!others.every((word) => word.startsWith(first.slice(0, length)))) length--;
  return first.slice(0, length);
}
