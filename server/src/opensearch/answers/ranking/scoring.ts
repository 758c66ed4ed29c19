/** BM25 and intent boosting as the cluster works them out: from our own counts of terms and lengths, and not from Lucene's. */
import type { Lesson } from '../../../ranking/feedback';
import { importantTermsOf } from '../../../ranking/intent';
import type { Evidence } from '../../../ranking/model';
import { bm25 } from '../../../ranking/models/bm25';
import type { Plan } from '../../../search/plan';
import type { ClusterMatcher } from '../../matching/cluster-matcher';
import { type ClusterQuery, EVERYTHING } from '../../reading/queries';

/** What matches with no place in the text, such as a link's words, counts once. */
const VALUE = `double tf = Math.max(1, Math.round(_score)); double value = (double) params.worth * tf / (tf + params.base + params.perWord * doc['length'].value);`;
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

export interface Scoring {
  /** The weightiest first. */
  addends: ClusterQuery[];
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
  const each = (script: keyof typeof SCRIPTS, some: Valued[]): Promise<ClusterQuery[]> => Promise.all(some.map(async ({ plan, worth }) => {
    return scripted(await occurrencesOf(matcher, plan), script, { worth: Math.abs(worth), base, perWord });
  }));
  const against = terms.filter(({ worth }) => worth < 0);
  const lift = against.reduce((sum, { worth }) => sum - worth, 0);
  const addends = await each('term', terms.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth));
  if (lift > 0) addends.unshift(scripted(sumOf(EVERYTHING, await each('term', against)), 'against', { lift }));
  if (important.length > 0) addends.unshift(scripted(sumOf(EVERYTHING, await each('important', important)), 'intent', { factor, n: important.length }));
  return { addends, lift };
}

/** Finds a term's documents, and scores each by how often it has the term. */
export async function occurrencesOf(matcher: ClusterMatcher, term: Plan): Promise<ClusterQuery> {
  const forms = (term.kind === 'or' ? term.operands : [term]).filter((form) => form.kind === 'term');
  return sumOf(await matcher.exact(term), await Promise.all(forms.map((form) => matcher.frequency(form))));
}

/** The documents of `filter`, each with the sum of the scores that it gets. */
export function sumOf(filter: ClusterQuery, should: ClusterQuery[]): ClusterQuery {
  return { bool: { filter, should } };
}

function scripted(query: ClusterQuery, script: keyof typeof SCRIPTS, params: Record<string, number>): ClusterQuery {
  return { script_score: { query, script: { source: SCRIPTS[script], params } } };
}
