import type { Proximity } from '../../../query/model';
import type { Highlight } from '../../../search/highlights';
import type { NearPlan } from '../../../search/plan';
import { near } from '../../../search/plan-nodes';
import type { Evidence } from '../../questions/documents';
import { PassageCutter } from './passage-cutter';
import type { Answerer } from './answerer';
import { slotsOf } from './colours';
import { OneDocument } from './one-document';
import { wholeWordsIn } from './whole-words';

/** The furthest apart that two sides are looked for, in the connector's unit. */
const FURTHEST = 255;
/** In words. */
const SHORT_STRETCH = 18;

export const evidence: Answerer<'evidence'> = async ({ id, clauses, concepts }, inquiry, sources) => {
  const one = await OneDocument.withId(id, inquiry, sources);
  const cutter = new PassageCutter(one.document, wholeWordsIn(inquiry));
  const conceptAt = new Map<string, number>();
  for (const [concept, asked] of [...concepts.entries()].reverse()) {
    for (const highlight of one.highlights(inquiry.planner.plan(asked))) conceptAt.set(slotsOf(highlight), concept);
  }
  const found: Evidence[] = [];
  for (const clause of clauses) {
    if (inquiry.pacer.isDue()) await inquiry.pacer.pause();
    const plan = inquiry.planner.plan(clause);
    const matched = one.matches(plan);
    const highlights = (matched ? one.highlights(plan) : []).map((mark) => ({ ...mark, concept: conceptAt.get(slotsOf(mark)) ?? -1 }));
    found.push({
      matched,
      occurrences: new Set(highlights.map(({ start }) => start)).size,
      passage: highlights.length > 0 ? cutter.best(plan.kind === 'term' ? firstOf(highlights) : highlights, 1)[0] : undefined,
      nearest: !matched && plan.kind === 'near' ? nearestIn(one, plan) : undefined,
    });
  }
  return { title: one.document.title, evidence: found };
};

/** For one term, any place will do, and a short passage is easier to take in. */
function firstOf<Mark extends Highlight>(highlights: Mark[]): Mark[] {
  const first = highlights.reduce((least, { start }) => Math.min(least, start), Infinity);
  return highlights.filter(({ start }) => start <= first + SHORT_STRETCH);
}

/** The matcher itself is asked, so the distance is one that would really find the document. */
function nearestIn(one: OneDocument, { proximity, left, right }: NearPlan): Evidence['nearest'] {
  if (proximity.negated || proximity.unit === 'value') return undefined;
  const wouldMatch = (change: Partial<Proximity>): boolean => one.matches(near({ ...proximity, ...change }, left, right));
  if (proximity.ordered && wouldMatch({ ordered: false })) return 'reversed';
  let [failing, matching] = [proximity.distance, FURTHEST];
  if (failing >= matching || !wouldMatch({ distance: matching })) return undefined;
  while (matching - failing > 1) {
    const distance = (failing + matching) >>> 1;
    if (wouldMatch({ distance })) matching = distance;
    else failing = distance;
  }
  return matching;
}
