/** Rocchio's feedback: the query moves towards the relevant documents, and away from the others. */
import { bitsOf } from '../index/bits';
import { scopeOf, type Term } from '../query/model';
import type { Matcher } from '../search/matcher';
import { isOneWord, type Plan } from '../search/plan';
import { Batch } from './batch';
import { leafLabel } from './labels';
import type { Evidence } from './model';
import { relevanceWeight } from './models/bim';
import { bm25Rarity } from './models/bm25';
import type { FeedbackTerm } from '../protocol/ranking';
import { paced } from './summing';

/** A document to learn from. The weights of the relevant ones add up to 1, and the others' are negative. */
export interface Example {
  matcher: Matcher;
  document: number;
  weight: number;
  /** Its words that may be added to a query. */
  words: readonly { word: string; stem: string; count: number }[];
}

/** A term to add to the query. Its weight is a share of the whole query's. */
export interface Lesson extends FeedbackTerm {
  plan: Plan;
}

export interface Teaching {
  /** How many new words to add. */
  words: number;
  /** The weight of all that is learned, as against the query's. Below 0, the examples show what is not wanted. */
  strength: number;
  /** How many of the relevant documents must hold a new word. */
  agreement: number;
  /** How many are known to be relevant, and not just taken to be. */
  certain: number;
}

/** How many of the examples' commonest words are looked up, for each that is added. */
const SHORTLIST = 10;

/** What the examples say of one term, before its rarity is known. */
interface Tally {
  /** The weighted mean of its share of their words. */
  presence: number;
  relevant: number;
}

interface Candidate extends Tally {
  forms: Map<string, number>;
}

/** The heaviest first. The evidence is of whole documents. */
export async function learn(evidence: Evidence, examples: Example[], teaching: Teaching): Promise<Lesson[]> {
  const { collection } = evidence;
  const lessonOf = (plan: Plan, word: string, { presence, relevant }: Tally, isInQuery: boolean): Lesson => {
    const documents = collection.holdersOf(plan);
    return { plan, word, weight: presence * worthOf(relevant, documents, collection.size, teaching), relevant, documents, isInQuery };
  };
  const best = async (candidates: Candidate[], stemming: boolean, most: number): Promise<[Candidate, Lesson][]> => {
    const weighed = await paced(collection.search.pacer, candidates, (candidate): [Candidate, Lesson] => {
      const word = commonestOf(candidate.forms);
      return [candidate, lessonOf(planOf(evidence, word, stemming), word, candidate, false)];
    });
    return weighed.sort(([, a], [, b]) => byWeight(a, b)).slice(0, most);
  };
  // Counting the documents of a whole stem costs most, so it is left until few are in the running.
  const frequent = (await candidatesIn(evidence, examples))
    .filter(({ presence, relevant }) => presence > 0 && relevant >= teaching.agreement)
    .sort((a, b) => b.presence - a.presence)
    .slice(0, teaching.words * SHORTLIST);
  const promising = await best(frequent, false, Math.ceil(teaching.words * 1.5));
  const added = await best(promising.map(([candidate]) => candidate), true, teaching.words);
  const own = await paced(collection.search.pacer, evidence.wanted, ({ plan, formula }) => {
    return lessonOf(plan, leafLabel(formula.query), tallyOf(evidence, plan, examples), true);
  });
  const lessons = [...own, ...added.map(([, lesson]) => lesson)].filter(({ weight }) => weight > 0);
  const whole = lessons.reduce((sum, { weight }) => sum + weight, 0);
  return lessons.sort(byWeight).map((lesson) => {
    return { ...lesson, weight: (teaching.strength * lesson.weight) / whole, relevant: teaching.strength > 0 ? lesson.relevant : 0 };
  });
}

/** How well a term tells the relevant documents from the rest. Without sure examples, only its rarity is known. */
function worthOf(relevant: number, documents: number, size: number, { certain }: Teaching): number {
  return certain > 0
    ? Math.max(0, relevanceWeight(relevant, certain, Math.max(documents, relevant), size) || 0)
    : bm25Rarity(documents, size);
}

function byWeight(a: Lesson, b: Lesson): number {
  return b.weight - a.weight || (a.word < b.word ? -1 : 1);
}

function count(tally: Tally, { matcher, document, weight }: Example, tf: number): void {
  tally.presence += (weight * tf) / (matcher.view.segment.documents.lengthOf(document) || 1);
  if (weight > 0 && tf > 0) tally.relevant++;
}

function tallyOf({ collection }: Evidence, term: Plan, examples: Example[]): Tally {
  const tally = { presence: 0, relevant: 0 };
  const frequencies = new Map<Example, number>();
  for (const matcher of new Set(examples.map((example) => example.matcher))) {
    const [own, units] = [examples.filter((example) => example.matcher === matcher), collection.unitsIn(matcher)];
    const batch = new Batch(matcher, units, bitsOf(units.lengths.length, own.map(({ document }) => document)), false);
    const counts = batch.countsOf(term);
    for (const example of own) frequencies.set(example, counts[batch.placeOf(example.document)]);
  }
  for (const example of examples) count(tally, example, frequencies.get(example)!);
  return tally;
}

/** The examples' words by stem, without those that the query already finds or excludes. */
async function candidatesIn(evidence: Evidence, examples: Example[]): Promise<Candidate[]> {
  const { collection } = evidence;
  const taken = wordsOfQuery(evidence);
  const byStem = new Map<string, Candidate>();
  await paced(collection.search.pacer, examples, (example) => {
    const counts = new Map<Candidate, number>();
    for (const { word, stem, count } of example.words) {
      if (taken.has(word)) continue;
      let candidate = byStem.get(stem);
      if (!candidate) byStem.set(stem, (candidate = { presence: 0, relevant: 0, forms: new Map() }));
      if (example.weight > 0) candidate.forms.set(word, (candidate.forms.get(word) ?? 0) + count);
      counts.set(candidate, (counts.get(candidate) ?? 0) + count);
    }
    counts.forEach((tf, candidate) => count(candidate, example, tf));
  });
  return [...byStem.values()];
}

function wordsOfQuery({ terms, collection }: Evidence): Set<string> {
  const words = new Set<string>();
  for (const { view, sizes } of collection.search.matchers) {
    for (const form of terms.flatMap(({ plan }) => (plan.kind === 'or' ? plan.operands : [plan])).filter(isOneWord)) {
      for (const entry of sizes.entriesOf(form.steps[0].words).plain) words.add(view.segment.dictionary.wordAt(entry));
    }
  }
  return words;
}

function commonestOf(forms: Map<string, number>): string {
  return [...forms].reduce((best, form) => (form[1] > best[1] || (form[1] === best[1] && form[0] < best[0]) ? form : best))[0];
}

/** It searches the same files as the query. */
function planOf({ root, collection }: Evidence, text: string, stemming: boolean): Plan {
  const words: Term['words'] = [{ kind: 'word', text, exact: false }];
  const { range, query } = root.formula;
  return collection.search.planner.plan({ kind: 'term', range, words, closable: [], plurals: false, stemming, files: scopeOf(query) });
}
