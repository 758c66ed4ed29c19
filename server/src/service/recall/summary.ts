/** The estimates in words, for the command, the editor and the search record alike. */
import { cellText } from '../../protocol/paper';
import type { Estimate, Recall, Stratum } from '../../protocol/recall';
import { counted } from '../reporting/circumstances';
import { filesLeftOut } from '../wording';
import { recallFrom, relevantIn, USEFUL_WIDTH } from './intervals';

type Figures = Omit<Recall, 'summary'>;

const CHANGES = {
  query: 'the search finds other documents than when',
  corpus: 'the documents have changed since',
  duplicates: 'other documents count as duplicates than when',
};

const percent = (share: number, round = Math.round): string => `${round(Number((share * 1000).toFixed(3))) / 10}%`;
/** Rounded outwards. */
const span = (low: number, high: number): string => `${percent(low, Math.floor)} to ${percent(high, Math.ceil)}`;

const stated = (name: string, estimate: Estimate | null): string[] =>
  estimate ? [`${name}: ${percent(estimate.value)} (95% interval ${span(estimate.low, estimate.high)}).`] : [];

export function summaryOf(figures: Figures, isReused: boolean, skipped: number): string[] {
  const { seed, line, hits, rest, stale, recall, precision, elusion, missed } = figures;
  const lines = line === 'any' ? 'all lines together' : line === 'last' ? 'the last line' : `line ${line}`;
  const drawn =
    `Sample for ${lines}, with seed ${seed}: ${cellText(hits.drawn)} of ${counted(hits.size, 'hit')} and ` +
    `${cellText(rest.drawn)} of ${counted(rest.size, 'other document')}.`;
  if (stale) {
    return [drawn, `The sample is stale, so there is no estimate: ${CHANGES[stale]} it was drawn. Draw it again; the marks are kept.`];
  }
  return [
    drawn,
    ...progressOf(figures),
    ...stated('Recall, the share of the relevant documents that is found', recall),
    ...stated('Precision, the share of the hits that is relevant', precision),
    ...stated('Elusion, the share of the other documents that is relevant', elusion),
    ...(missed
      ? [`Relevant documents missed: about ${cellText(Math.round(missed.value))} (${cellText(missed.low)} to ${cellText(missed.high)}).`]
      : []),
    ...adviceOn(figures),
    ...(isReused
      ? ['The hits changed after marking began. If the search was fitted to this sample, recall is overstated: draw with a new seed.']
      : []),
    ...(skipped > 0 ? [`${filesLeftOut(skipped)}: what could not be read was neither searched nor sampled.`] : []),
    'Recall is within these documents only: an export holds only what an earlier search found. ' +
      (figures.includesDuplicates ? 'Each copy of a duplicate counts.' : 'Duplicates are left out.'),
  ];
}

function progressOf({ hits, rest, recall, isComplete }: Figures): string[] {
  const marks =
    `Marked: ${counted(hits.marked, 'hit')} (${cellText(hits.relevant)} relevant) and ` +
    `${counted(rest.marked, 'other document')} (${cellText(rest.relevant)} relevant).`;
  if (isComplete) return [marks];
  const left = `${marks} Still to mark: ${cellText(hits.drawn + rest.drawn - hits.marked - rest.marked)}.`;
  if (hits.marked + rest.marked === 0) return [left];
  const provisional = 'The figures are provisional: they hold only if the unmarked documents are like the marked ones.';
  if (!recall) return [left, provisional];
  const finished = ({ size, drawn, marked, relevant }: Stratum, areRelevant: boolean): Omit<Stratum, 'drawn'> => ({
    size,
    marked: drawn,
    relevant: relevant + (areRelevant ? drawn - marked : 0),
  });
  const low = recallFrom(finished(hits, false), finished(rest, true))!.low;
  const high = recallFrom(finished(hits, true), finished(rest, false))!.high;
  return [left, `${provisional} Without that assumption, the interval of recall is ${span(low, high)}.`];
}

function adviceOn({ rest, recall, needed, isComplete }: Figures): string[] {
  if (needed) {
    const sizes = `${counted(needed.hits, 'hit')} and ${counted(needed.rest, 'other document')}`;
    return [`To narrow the interval of recall to about ${USEFUL_WIDTH * 100} points, enlarge the sample to ${sizes}.`];
  }
  if (isComplete) return recall ? [] : ['Recall cannot be estimated: it needs both samples, and a relevant document. Enlarge the sample.'];
  if (rest.marked > 0 || rest.drawn === 0 || rest.drawn === rest.size) return [];
  const { high } = relevantIn({ size: rest.size, marked: rest.drawn, relevant: 0 })!;
  return [`If none of the other documents drawn is relevant, up to ${cellText(high)} may still be missed. A larger sample lowers that.`];
}
