import { softenHyphens } from '../../../text/hyphens';
import { findLayout } from '../../../text/layout/layout';
import type { Occurrence } from '../../questions/documents';
import { PassageCutter } from './passage-cutter';
import type { Answerer } from './answerer';
import { slotsOf } from './colours';
import { OneDocument } from './one-document';
import { wholeWordsIn } from './whole-words';

export const reading: Answerer<'reading'> = async ({ id, query, concepts }, inquiry, sources) => {
  const one = await OneDocument.withId(id, inquiry, sources);
  const isWord = wholeWordsIn(inquiry);
  const laidOut = one.document.values.map((value) => ({ ...value, layout: value.layout ?? findLayout(value.text) }));
  const cutter = new PassageCutter({ ...one.document, values: laidOut }, isWord);
  const plan = inquiry.planner.plan(query);
  const counted = new Set(one.highlights(plan).map(slotsOf));

  const found: Occurrence[] = [];
  for (const [concept, asked] of concepts.entries()) {
    if (inquiry.pacer.isDue()) await inquiry.pacer.pause();
    for (const highlight of one.highlights(inquiry.planner.plan(asked))) {
      found.push({ ...cutter.placeOf(highlight), concept, counts: counted.has(slotsOf(highlight)) });
    }
  }
  const values = laidOut.map((value) => ({ ...value, text: softenHyphens(value.text, isWord) }));
  return { document: { ...one.document, values }, matches: one.matches(plan), occurrences: disjoint(found) };
};

/** Where two overlap, the earlier or longer one takes in the other. */
function disjoint(found: Occurrence[]): Occurrence[] {
  const kept: Occurrence[] = [];
  found.sort((a, b) => a.value - b.value || a.start - b.start || b.end - a.end || Number(b.counts) - Number(a.counts));
  for (const occurrence of found) {
    const last = kept.at(-1);
    if (last?.value !== occurrence.value || last.end <= occurrence.start) kept.push(occurrence);
    else Object.assign(last, { end: Math.max(last.end, occurrence.end), counts: last.counts || occurrence.counts });
  }
  return kept;
}
