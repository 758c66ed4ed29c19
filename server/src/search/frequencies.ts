import { add, type Bits, copyOf, has, isEmpty, keepOnly, membersOf } from '../index/bits';
import { EVERY_SPAN } from './cover';
import { inParts } from './in-parts';
import { isPlainWord, type Matcher } from './matcher';
import type { Plan } from './plan';
import { or } from './plan-nodes';
import { releaseScratch, scratch } from './scratch';
import { sorted } from './spans';

/** Documents or paragraphs, in any order, and side by side how often a term occurs in each. They last until the next search. */
export interface Frequencies {
  units: Int32Array;
  counts: Int32Array;
}

/** How often a term occurs in the wanted documents that hold it, and perhaps in others. */
export function frequenciesOf(matcher: Matcher, term: Plan, wanted: Bits): Frequencies {
  if (isPlainWord(term) && !term.conditions.files) {
    const { plain, extras } = matcher.sizes.entriesOf(term.steps[0].words);
    if (extras.length === 0) return sumOfLists(matcher, plain);
  }
  const holders = keepOnly(copyOf(matcher.documents(term)), wanted);
  const units = membersOf(holders);
  if (isEmpty(holders)) return { units, counts: units };
  const byDocument = new Int32Array(matcher.view.segment.documents.size);
  const bySlots = addListed(matcher, term, holders, byDocument);
  if (!isEmpty(bySlots)) {
    forEachStarts(matcher, term, bySlots, (starts) => {
      for (const start of starts) byDocument[matcher.view.segment.documentAt(start)]++;
    });
  }
  // What matches with no place in the text, such as a link's words, counts once.
  return { units, counts: units.map((document) => byDocument[document] || 1) };
}

/** Gives the slots at which a term starts in some documents, or all, as ascending lists that share no document. */
export function forEachStarts(
  { sizes, view }: Matcher,
  term: Plan,
  documents: Bits | undefined,
  visit: (starts: Int32Array) => void,
): void {
  const forms = (term.kind === 'or' ? term.operands : [term]).filter(({ kind }) => ['term', 'cluster', 'values'].includes(kind));
  if (forms.length === 0) return;
  inParts(sizes, documents, (finder) => {
    const { starts } = sorted(finder.spans(or(forms), EVERY_SPAN));
    const distinct = scratch(starts.length);
    let count = 0;
    for (let index = 0; index < starts.length; index++) {
      if (index > 0 && starts[index] === starts[index - 1]) continue;
      if (!finder.documents || has(finder.documents, view.segment.documentAt(starts[index]))) distinct[count++] = starts[index];
    }
    visit(distinct.subarray(0, count));
  });
}

/** Counts what the lists of documents can, and returns the holders that are left: those where a slot may have two readings. */
function addListed(matcher: Matcher, term: Plan, holders: Bits, byDocument: Int32Array): Bits {
  if (!isPlainWord(term)) return holders;
  const { plain, extras } = matcher.sizes.entriesOf(term.steps[0].words);
  const left = keepOnly(matcher.holding(extras), holders);
  const { units, counts } = sumOfLists(matcher, plain);
  for (let index = 0; index < units.length; index++) if (!has(left, units[index])) byDocument[units[index]] = counts[index];
  return left;
}

function sumOfLists({ view }: Matcher, entries: number[]): Frequencies {
  const { postings, documents: { size } } = view.segment;
  releaseScratch();
  const [units, counts] = [scratch(size), scratch(size)];
  let count = entries.length > 0 ? postings.readFrequencies(entries[0], units, counts) : 0;
  if (entries.length > 1) {
    const [places, more, moreCounts, seen] = [scratch(size), scratch(size), scratch(size), view.noDocuments()];
    for (let place = 0; place < count; place++) {
      add(seen, units[place]);
      places[units[place]] = place;
    }
    for (let entry = 1; entry < entries.length; entry++) {
      for (let index = postings.readFrequencies(entries[entry], more, moreCounts) - 1; index >= 0; index--) {
        const document = more[index];
        if (!has(seen, document)) {
          add(seen, document);
          units[count] = document;
          counts[(places[document] = count++)] = 0;
        }
        counts[places[document]] += moreCounts[index];
      }
    }
  }
  return { units: units.subarray(0, count), counts };
}
