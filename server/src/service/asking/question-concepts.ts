/** The ideas in a plain question: its words and set phrases, with those that `or` joins taken together. */
import type { Backend } from '../../corpus/backend';
import { operandsOf, type Query, type Range, type Term } from '../../query/model';
import { textOf } from '../../query/term-text';
import type { Statement } from '../../syntax/statement';
import { isRequestWord } from '../../text/stop-words';
import type { Strategy } from '../strategy';
import { countsOf, phraseCountsOf, plainTerm } from './counts';

/** A word with its irregular forms, a phrase, or a reference. */
export interface Idea {
  range: Range;
  forms: Query[];
}

export interface Concept {
  alternatives: Idea[];
  /** Concepts with the same number are unwanted together, as in “but not commercial leases”. */
  exclusion?: number;
}

const EXCLUSION = /\b(?:but not|except|excluding|other than)\b/i;
const OR = /^[\s,(]*(?:and\/)?or\b[\w\s]*$/i;
const LONGEST_PHRASE = 3;
/** A phrase narrows a search, so a large corpus must have it often. */
const leastWithPhrase = (documents: number): number => Math.max(2, Math.min(10, documents / 100));

export async function conceptsOf(strategy: Strategy, question: Statement, backend: Backend, signal?: AbortSignal): Promise<Concept[]> {
  const gapOf = (start: number, { range }: Idea): string => strategy.textOf({ start, end: Math.max(start, range.start) });
  const words = ideasIn(question);
  const gapAfter = (at: number): string => (words[at] && words[at + 1] ? gapOf(words[at].range.end, words[at + 1]) : '');
  const joinsNext: boolean[] = [];
  for (const at of words.keys()) joinsNext[at] = /^\s+$/.test(gapAfter(at)) && !(await isShared(words, at, gapAfter, backend, signal));
  const all = await withPhrases(words, (first) => joinsNext[words.indexOf(first)], backend, signal);
  const telling = all.filter((idea) => !isRequestWord(wordOf(idea) ?? ''));
  const ideas = telling.length > 0 ? telling : all;
  const gaps = ideas.map((idea, index) => gapOf(ideas[index - 1]?.range.end ?? question.queryRange.start, idea));
  // In "beer, wine or cider" the comma is an `or` too.
  const isAlternative: boolean[] = [];
  for (let at = gaps.length - 1; at > 0; at--) {
    isAlternative[at] = OR.test(gaps[at]) || (/^\s*,\s*$/.test(gaps[at]) && isAlternative[at + 1]);
  }
  const concepts: Concept[] = [];
  ideas.forEach((idea, at) => {
    if (isAlternative[at] && !EXCLUSION.test(gaps[at])) concepts.at(-1)!.alternatives.push(idea);
    else concepts.push({ alternatives: [idea], exclusion: at > 0 ? exclusionAt(at, gaps, concepts.at(-1)!.exclusion) : undefined });
  });
  return concepts;
}

/** An exclusion is numbered by the idea that starts it. What follows “other than aspirin” is mostly the rest of the question. */
function exclusionAt(at: number, gaps: string[], previous: number | undefined): number | undefined {
  if (EXCLUSION.test(gaps[at])) return at;
  if (previous === undefined || /than/i.test(gaps[previous])) return undefined;
  return /^\s+$/.test(gaps[at]) ? previous : /^\s+(?:and|nor)\s+$/i.test(gaps[at]) ? at : undefined;
}

/** The parts of a hyphenated word are left to the whole. */
function ideasIn({ tree, queryRange }: Statement): Idea[] {
  const parts = tree.kind === 'or' && tree.range.start === queryRange.start && tree.range.end === queryRange.end ? tree.operands : [tree];
  const byPlace = new Map<string, Idea>();
  for (const part of parts) {
    const place = JSON.stringify(part.range);
    byPlace.set(
      place,
      { range: part.range, forms: [...(byPlace.get(place)?.forms ?? []), ...(part.kind === 'or' ? operandsOf(part) : [part])] },
    );
  }
  const all = [...byPlace.values()].sort((a, b) => a.range.start - b.range.start || b.range.end - a.range.end);
  const wholes: Idea[] = [];
  for (const idea of all) if (idea.range.start >= (wholes.at(-1)?.range.end ?? 0)) wholes.push(idea);
  return wholes;
}

/**
 * Whether the idea at `at` or the next also goes with the other's alternative. In “serve beer or wine” the documents
 * have “serve wine” too, so “serve beer” is no phrase. In “social host or tavern” they have no “social tavern”.
 */
async function isShared(
  ideas: Idea[],
  at: number,
  gapAfter: (at: number) => string,
  backend: Backend,
  signal?: AbortSignal,
): Promise<boolean> {
  const isListed = (before: number): boolean => OR.test(gapAfter(before)) || /^\s*,\s*$/.test(gapAfter(before));
  const pairs = [...(isListed(at + 1) ? [[at, at + 2]] : []), ...(isListed(at - 1) ? [[at - 1, at + 1]] : [])]
    .map((pair) => pair.map((index) => wordOf(ideas[index]) ?? ''))
    .filter((pair) => !pair.includes(''));
  const phrases = pairs.map((pair) => plainTerm(pair, ideas[at].forms[0] as Term));
  return phrases.length > 0 && (await countsOf(phrases, backend, signal)).some((count) => count > 0);
}

async function withPhrases(
  ideas: Idea[],
  joinsNext: (idea: Idea) => boolean,
  backend: Backend,
  signal?: AbortSignal,
): Promise<Idea[]> {
  const least = leastWithPhrase((await backend.count([], signal)).documents);
  const merged: Idea[] = [];
  for (let at = 0; at < ideas.length; ) {
    const run = [ideas[at]];
    for (const next of ideas.slice(at + 1, at + LONGEST_PHRASE)) {
      if (!wordOf(run[0]) || !wordOf(next) || !joinsNext(run.at(-1)!)) break;
      const [count] = await phraseCountsOf([[...run, next].map((idea) => wordOf(idea)!)], run[0].forms[0] as Term, backend, signal);
      if (count < least) break;
      run.push(next);
    }
    const range = { start: run[0].range.start, end: run.at(-1)!.range.end };
    merged.push(run.length === 1 ? run[0] : { range, forms: [plainTerm(run.map((idea) => wordOf(idea)!), run[0].forms[0] as Term)] });
    at += run.length;
  }
  return merged;
}

/** Undefined for what was quoted, or is more than one word. */
function wordOf({ forms: [form] }: Idea): string | undefined {
  return form.kind === 'term' && form.stemming && form.words.length === 1 ? textOf(form) : undefined;
}
