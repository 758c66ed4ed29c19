import type { SampleState, Stratum } from '../../protocol/recall';
import type { Sample } from '../../review/sample-format';
import { steadily, type Subject } from '../reporting/subject';
import { recallFrom, relevantIn, shareIn, sizesNeeded, USEFUL_WIDTH } from './intervals';
import { inMarkingOrder, marksOn, populationOf, sampleFileOf } from './sample';
import { summaryOf } from './summary';

/** Undefined if the search has no sample. */
export async function recallOf(subject: Subject): Promise<SampleState | undefined> {
  if (subject.strategy.source.path === undefined) return undefined;
  const work = sampleFileOf(subject.strategy).read();
  const { sample } = work;
  if (!sample) return undefined;
  const includesDuplicates = sample.copies === undefined;
  const now = await steadily(subject.backend, () => populationOf(subject, sample.line, !includesDuplicates));
  const stale = now.corpus !== sample.corpus
    ? 'corpus'
    : now.copies !== sample.copies ? 'duplicates' : now.found !== sample.found ? 'query' : null;
  const stratumOf = ({ size, drawn }: Sample['hits']): Stratum => {
    const marks = marksOn(drawn, work).filter(({ relevant }) => relevant !== null);
    return { size, drawn: drawn.length, marked: marks.length, relevant: marks.filter(({ relevant }) => relevant).length };
  };
  const [hits, rest] = [stratumOf(sample.hits), stratumOf(sample.rest)];
  const recall = stale ? null : recallFrom(hits, rest);
  const isComplete = hits.marked + rest.marked === hits.drawn + rest.drawn;
  const figures = {
    seed: sample.seed,
    line: sample.line,
    hits,
    rest,
    includesDuplicates,
    stale,
    isComplete,
    precision: stale ? null : shareIn(hits),
    elusion: stale ? null : shareIn(rest),
    missed: stale ? null : relevantIn(rest),
    recall,
    needed: isComplete && recall && recall.high - recall.low > USEFUL_WIDTH ? sizesNeeded(hits, rest) : null,
  } as const;
  const { skipped } = await subject.backend.count([]);
  const estimate = { ...figures, summary: summaryOf(figures, sample.isReused, skipped) };
  return { estimate, documents: marksOn(inMarkingOrder(sample), work) };
}
