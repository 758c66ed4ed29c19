/** Candidates come from a sample of the hits, which is read again. The index then counts each exactly. */
import { bitsOf, copyOf, keepOnly, membersOf, sizeOfOverlap } from '../../../index/bits';
import { type Query, scopeOf, type Term } from '../../../query/model';
import { paced } from '../../../ranking/summing';
import { highlightsOf } from '../../../search/highlights';
import type { Plan } from '../../../search/plan';
import { singularsOf } from '../../../text/plurals';
import type { Answer, Request } from '../../questions/questions';
import type { TypicalTerm } from '../../questions/vocabulary';
import type { Inquirer } from '../inquirer';
import type { Inquiry } from '../inquiry';
import type { Sources } from '../sources';
import { nearbyTerms } from './nearby-terms';

export const MOST_SAMPLED = 120;
const MOST_CHARACTERS = 4_000_000;
const MOST_COUNTED = { words: 1200, phrases: 600 };
/** How many times likelier a term must be in a hit than in any other document. */
const LEAST_LIFT = 2;
/** A word that is nearly always in one phrase says no more than the phrase. */
const SAME_SHARE = 0.8;

/** Some evenly spread hits, and in how many of them each term is near a match. */
interface Sample {
  sampled: number;
  holders: Map<string, number>;
}

/** For each candidate, how many of the query's documents have it, and how many of all. */
export type CandidateCounter = (candidates: Plan[]) => Promise<Omit<TypicalTerm, 'text'>[]>;

export async function typicalTerms(request: Request<'typicalTerms'>, inquiry: Inquiry, sources: Sources): Promise<Answer<'typicalTerms'>> {
  const { planner, matchers, pacer } = inquiry;
  const plan = planner.plan(request.query);
  const found = matchers.map((matcher) => keepOnly(copyOf(matcher.documents(plan)), matcher.view.live));
  const count: CandidateCounter = (candidates) => paced(pacer, candidates, (candidate) => {
    const counts = { hits: 0, documents: 0 };
    for (const [index, matcher] of matchers.entries()) {
      matcher.sizes.work.checkCancelled();
      const holding = matcher.documents(candidate);
      counts.hits += sizeOfOverlap(holding, found[index]);
      counts.documents += matcher.view.countLive(holding);
    }
    return counts;
  });
  return mostTypical(request, inquiry, await sampleOf(plan, inquiry, sources), count);
}

export async function mostTypical(
  { query, limit }: Request<'typicalTerms'>,
  inquiry: Inquirer,
  { sampled, holders }: Sample,
  count: CandidateCounter,
): Promise<Answer<'typicalTerms'>> {
  const { planner } = inquiry;
  const hits = await inquiry.count(planner.plan(query));
  const all = await inquiry.count(planner.plan({ kind: 'everything', range: query.range, files: scopeOf(query) }));
  const candidates = shortlist(holders, sampled);
  const counts = await count(candidates.map(([text]) => planner.plan(termFor(text, query))));

  const scored: (TypicalTerm & { score: number })[] = [];
  for (const [index, [text, near]] of candidates.entries()) {
    const term = { text, ...counts[index] };
    const elsewhere = (term.documents - term.hits + 0.5) / (Math.max(0, all - hits) + 1);
    const lift = term.hits / hits / elsewhere;
    if (lift >= LEAST_LIFT) scored.push({ ...term, score: (near / sampled) * Math.log(lift) ** 2 });
  }
  const best = scored.sort((a, b) => b.score - a.score || (a.text < b.text ? -1 : 1)).slice(0, 2 * limit);
  const isInPhrase = (term: TypicalTerm): boolean =>
    best.some(({ text, documents }) =>
      text !== term.text && ` ${text} `.includes(` ${term.text} `) && documents >= term.documents * SAME_SHARE);
  return {
    hits,
    terms: best.filter((term) => !isInPhrase(term)).slice(0, limit).map(({ text, hits, documents }) => ({ text, hits, documents })),
  };
}

export async function sampleOf(plan: Plan, inquiry: Inquiry, sources: Sources): Promise<Sample> {
  const { matchers, pacer } = inquiry;
  const step = Math.ceil((await inquiry.count(plan)) / MOST_SAMPLED);
  const holders = new Map<string, number>();
  let [passed, sampled, characters] = [0, 0, 0];
  for (const matcher of matchers) {
    const { view, sizes } = matcher;
    const chosen = membersOf(keepOnly(copyOf(matcher.documents(plan)), view.live)).filter(() => passed++ % step === 0);
    for (const [number, matches] of highlightsOf(matcher, plan, bitsOf(view.segment.documents.size, chosen))) {
      if (pacer.isDue()) await pacer.pause();
      sizes.work.checkCancelled();
      const document = characters < MOST_CHARACTERS ? await sources.documentAt(view, number) : undefined;
      if (!document) continue;
      sampled++;
      characters += document.values.reduce((sum, { text }) => sum + text.length, 0);
      for (const term of nearbyTerms(document, matches)) holders.set(term, (holders.get(term) ?? 0) + 1);
    }
  }
  return { sampled, holders };
}

/** The commonest words and phrases. A plural goes under its singular. */
function shortlist(holders: Map<string, number>, sampled: number): [text: string, holders: number][] {
  const common = [...holders].filter(([, count]) => count >= Math.min(2, sampled)).sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  const merged = new Map<string, number>();
  const words = common.filter(([text]) => !text.includes(' ')).slice(0, MOST_COUNTED.words);
  const phrases = common.filter(([text]) => text.includes(' ')).slice(0, MOST_COUNTED.phrases);
  for (const [text, count] of [...words, ...phrases]) {
    const at = text.lastIndexOf(' ') + 1;
    const singular = singularsOf(text.slice(at)).map((word) => text.slice(0, at) + word).find((form) => holders.has(form)) ?? text;
    merged.set(singular, Math.max(count, merged.get(singular) ?? 0));
  }
  return [...merged];
}

function termFor(text: string, query: Query): Term {
  const words = text.split(' ').map((word) => ({ kind: 'word', text: word, exact: false }) as const);
  return {
    kind: 'term', range: query.range, words, closable: words.slice(1).map(() => false), plurals: true, stemming: false,
    files: scopeOf(query),
  };
}
