/** What a list of documents can be narrowed by. */
import { type Bits, bitsOf, membersOf, sizeOfOverlap } from '../../../index/bits';
import { knownField } from '../../../query/fields';
import type { Matcher } from '../../../search/matcher';
import { fold } from '../../../text/characters';
import type { Answer, Request } from '../../questions/questions';
import type { Answerer } from './answerer';
import { matchesOf } from './filter';
import { numbersIn } from './numbers';
import { shortValuesOf } from './short-values';
import { UNDATED, yearsOf } from './years';

export const years: Answerer<'years'> = async (request, inquiry, sources) => {
  const counts = new Map<number, number>();
  for await (const [{ view }, matches] of matchesOf(request, inquiry, sources)) {
    const yearOf = yearsOf(view.segment);
    for (const document of membersOf(matches)) tally(counts, yearOf[document]);
  }
  return { years: [...counts].filter(([year]) => year !== UNDATED).sort(([a], [b]) => a - b), undated: counts.get(UNDATED) ?? 0 };
};

export const fieldsHeld: Answerer<'fieldsHeld'> = async (request, inquiry, sources) => {
  const fields = new Set<string>();
  const named = (ids: string[]): [Matcher, Bits][] =>
    inquiry.matchers.map((matcher) => [matcher, bitsOf(matcher.view.segment.documents.size, numbersIn(matcher.view, ids))]);
  for await (const [{ view }, matches] of 'ids' in request ? named(request.ids) : matchesOf(request, inquiry, sources)) {
    for (const field of view.liveFields) {
      if (!fields.has(field) && sizeOfOverlap(matches, view.documentsWith(field, knownField(field)?.holds === 'dates')) > 0)
        fields.add(field);
    }
  }
  return { fields: [...fields].sort() };
};

export const values: Answerer<'values'> = async (request, inquiry, sources) => {
  const counts = new Map<string, number>();
  for await (const [matcher, matches] of matchesOf(request, inquiry, sources)) {
    const { ofDocument, texts } = await shortValuesOf(inquiry, sources, matcher, request.field, matches);
    for (const document of membersOf(matches)) for (const index of ofDocument[document] ?? []) tally(counts, texts[index]);
  }
  return commonestValues(counts, request);
};

export function commonestValues(counts: Map<string, number>, request: Request<'values'>): Answer<'values'> {
  const piece = fold(request.containing.trim());
  const fitting = [...counts].filter(([value]) => value !== '' && (piece === '' || fold(value).includes(piece)));
  return {
    values: fitting.sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1)).slice(0, request.limit),
    distinct: fitting.length,
  };
}

function tally<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
