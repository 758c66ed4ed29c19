/** BM25 and intent boosting as the cluster works them out: from our own counts of terms and lengths, and not from Lucene's. */
import type { Lesson } from '../../../ranking/feedback';
import { importantTermsOf } from '../../../ranking/intent';
import type { Evidence } from '../../../ranking/model';
import { bm25 } from '../../../ranking/models/bm25';
import type { Plan } from '../../../search/plan';
import type { ClusterMatcher } from '../../matching/cluster-matcher';
import { ALL, type Filter } from '../../matching/filters';
import { isFlat } from '../../matching/verdicts';

/** What matches with no place in the text, such as a link's words, counts once. */
const VALUE =
  `double tf = Math.max(1, Math.round(_score)); double value = (double) params.worth * tf / (tf + params.base + params.perWord * doc['length'].value);`;
/** Constant, so that the cluster compiles each once. */
const SCRIPTS = {
  term: `${VALUE} return value;`,
  important: `${VALUE} return Math.log(Math.max(1, value));`,
  intent: 'params.factor * Math.exp(_score / params.n)',
  against: 'Math.max(0, params.lift - _score)',
};

/** `worth` is a term's weight times its rarity. */
interface Valued {
  plan: Plan;
  worth: number;
}

export interface Weights {
  terms: Valued[];
  important: Valued[];
  factor: number;
  base: number;
  perWord: number;
}

export type Addend = Pick<Filter, 'query' | 'clauses'>;

export interface Scoring {
  /** The weightiest first. */
  addends: Addend[];
  /** The cluster cannot count the repeats of a heading, or of words with slack between them. */
  isExact: boolean;
  /** The cluster allows no negative score, so all are raised by this much. */
  lift: number;
}

/** The evidence is of whole documents. */
export async function weightsOf(evidence: Evidence, lessons: Lesson[]): Promise<Weights> {
  const { ranking: { k1, b, factor }, wanted, collection } = evidence;
  const { weigh, mass } = await bm25(evidence);
  const valued = ({ plan, weight }: { plan: Plan; weight: number }): Valued => ({ plan, worth: weight * weigh!(plan).figures.idf });
  return {
    terms: [...wanted, ...lessons.map(({ plan, weight }) => ({ plan, weight: weight * mass }))].map(valued),
    important: importantTermsOf(evidence, weigh!).map(valued),
    factor,
    base: k1 * (1 - b),
    perWord: (k1 * b) / collection.averageLength,
  };
}

export async function scoringOf(matcher: ClusterMatcher, { terms, important, factor, base, perWord }: Weights): Promise<Scoring> {
  const each = (script: keyof typeof SCRIPTS, some: Valued[]): Promise<Addend[]> => Promise.all(some.map(async ({ plan, worth }) => {
    return scripted(await matcher.frequency(plan), script, { worth: Math.abs(worth), base, perWord });
  }));
  const against = terms.filter(({ worth }) => worth < 0);
  const lift = against.reduce((sum, { worth }) => sum - worth, 0);
  const addends = await each('term', terms.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth));
  if (lift > 0) addends.unshift(scripted(sumOf(ALL, await each('term', against)), 'against', { lift }));
  const n = important.length;
  if (n > 0) addends.unshift(scripted(sumOf(ALL, await each('important', important)), 'intent', { factor, n }));
  return { addends, lift, isExact: [...terms, ...important].every(({ plan }) => isFlat(plan)) };
}

/** The documents of `filter`, each with the sum of the scores that it gets. */
export function sumOf(filter: Addend, addends: Addend[]): Addend {
  const query = { bool: { filter: filter.query, should: addends.map((addend) => addend.query) } };
  return { query, clauses: addends.reduce((sum, { clauses }) => sum + clauses, filter.clauses) };
}

function scripted({ query, clauses }: Addend, script: keyof typeof SCRIPTS, params: Record<string, number>): Addend {
  return { query: { script_score: { query, script: { source: SCRIPTS[script], params } } }, clauses };
}
