/** A phrase, or two words under `/n`: from the lists of neighbours if both are common, and else by probing. */
import type { Bits } from '../../index/bits';
import { FURTHEST_NEIGHBOUR } from '../../index/neighbours';
import type { Segment } from '../../index/segment';
import type { Proximity } from '../../query/model';
import { needsSlots } from '../conditions';
import { wordSpans } from '../phrase';
import { isOneWord, type Plan, type TermPlan } from '../plan';
import type { SpanFinder } from '../span-finder';
import { sorted } from '../spans';
import { findPairs, findPhrases, type PlacedWord } from './probing';
import type { Shortcut } from './shortcut';

/** A probe looks at each form of a word, so wildcards are better read whole. */
const MOST_FORMS = 4;

export function fewWords(plan: Plan, { sizes, whole }: SpanFinder): Shortcut | undefined {
  const terms = plan.kind === 'near' ? [plan.left, plan.right] : [plan];
  if (!terms.every(isUnconditioned)) return undefined;
  const proximity = plan.kind === 'near' ? plan.proximity : undefined;
  if (proximity && (proximity.unit !== 'word' || proximity.negated || proximity.stopWords || !terms.every(isOneWord))) return undefined;

  const words: PlacedWord[] = [];
  const doubtfulEntries: number[] = [];
  for (const { steps } of terms) {
    for (const step of steps) {
      const entries = sizes.entriesOf(step.words);
      if (entries.plain.length + entries.extras.length > MOST_FORMS) return undefined;
      doubtfulEntries.push(...entries.extras);
      if (step.to === step.from + 1) words.push({ place: words.length, entries });
      else doubtfulEntries.push(...entries.plain);
    }
  }
  if (proximity && words[0].entries.plain.some((entry) => words[1].entries.plain.includes(entry))) return undefined;

  const { segment } = sizes.view;
  const shortcut = { documents: sizes.view.noDocuments(), doubtfulEntries, isSuperset: false };
  if (addNeighbours(segment, words, proximity, shortcut.documents)) return shortcut;
  const [lead, ...others] = words.sort((a, b) => a.entries.occurrences - b.entries.occurrences);
  if (lead.entries.occurrences === 0) return shortcut;
  const slots = sorted(wordSpans(segment, { ...lead.entries, extras: [] }, whole.zone())).starts;
  if (proximity) findPairs(segment, slots, others[0], proximity, shortcut.documents);
  else findPhrases(segment, slots, lead.place, others, shortcut.documents);
  return shortcut;
}

function isUnconditioned(plan: Plan): plan is TermPlan {
  return plan.kind === 'term' && !needsSlots(plan.conditions) && !plan.conditions.files && !plan.stopWords;
}

/** Returns false, and adds nothing, where the lists cannot tell. They count slots, and a word that is broken at a line end has two. */
function addNeighbours({ neighbours, mostGlued }: Segment, words: PlacedWord[], proximity: Proximity | undefined, found: Bits): boolean {
  if (words.length !== 2 || !words.every(({ entries }) => entries.plain.every((entry) => neighbours.isCommon(entry)))) return false;
  if (proximity && (proximity.distance > FURTHEST_NEIGHBOUR || proximity.inSentence || mostGlued > 0)) return false;
  for (const first of words[0].entries.plain) {
    for (const second of words[1].entries.plain) {
      neighbours.addDocuments(first, second, proximity?.distance ?? 1, found);
      if (proximity && !proximity.ordered) neighbours.addDocuments(second, first, proximity.distance, found);
    }
  }
  return true;
}
