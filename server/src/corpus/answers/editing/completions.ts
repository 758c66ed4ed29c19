import { addAll, copyOf, keepOnly, membersOf } from '../../../index/bits';
import type { SegmentView } from '../../../search/segment-view';
import { fold } from '../../../text/characters';
import { isExtra, ON_REQUEST } from '../../../text/vocabulary';
import type { Answer, Request } from '../../questions/questions';
import type { Inquiry } from '../inquiry';
import type { Sources } from '../sources';

/** Values are not indexed whole, so they are read from documents. Each letter typed narrows those to be read. */
export const MOST_DOCUMENTS_READ = 300;
const MOST_CHARACTERS_READ = 1_500_000;
const LONGEST_VALUE = 120;

export async function wordsStarting(
  { prefix, inAnyField, limit }: Request<'wordsStarting'>,
  { snapshot, pacer }: Inquiry,
): Promise<Answer<'wordsStarting'>> {
  const occurrences = new Map<string, number>();
  for (const {
    segment: { dictionary, postings },
  } of snapshot.views) {
    if (pacer.isDue()) await pacer.pause();
    const first = dictionary.seek(prefix);
    for (let entry = first, end = dictionary.endOfPrefix(prefix, first); entry < end; entry++) {
      const kind = dictionary.kinds[entry];
      // An extra reading, such as two hyphenated words run together, is not how anyone wrote it.
      if (isExtra(kind) || (kind & ON_REQUEST && !inAnyField)) continue;
      const word = dictionary.wordAt(entry);
      occurrences.set(word, (occurrences.get(word) ?? 0) + postings.occurrencesOf(entry));
    }
  }
  return { words: commonest(occurrences, limit) };
}

export async function valuesStarting(
  request: Request<'valuesStarting'>,
  inquiry: Inquiry,
  sources: Sources,
): Promise<Answer<'valuesStarting'>> {
  const occurrences = new Map<string, number>();
  let [documents, characters] = [0, 0];
  for (const [view, number] of candidates(request, inquiry)) {
    if (inquiry.pacer.isDue()) await inquiry.pacer.pause();
    for (const { field, text } of (await sources.documentAt(view, number))?.values ?? []) {
      characters += text.length;
      if (text.length > LONGEST_VALUE || !request.fields.includes(field) || !hasPrefixes(text, request.prefixes)) continue;
      occurrences.set(text, (occurrences.get(text) ?? 0) + 1);
    }
    if (++documents === MOST_DOCUMENTS_READ || characters > MOST_CHARACTERS_READ) break;
  }
  return { values: commonest(occurrences, request.limit) };
}

function* candidates(
  { query, fields }: Request<'valuesStarting'>,
  { planner, matchers }: Inquiry,
): Generator<[SegmentView, number]> {
  const plan = query && planner.plan(query);
  for (const matcher of matchers) {
    const { view } = matcher;
    const found = plan
      ? copyOf(matcher.documents(plan))
      : fields.reduce((all, field) => addAll(all, view.documentsWith(field, false)), view.noDocuments());
    for (const number of membersOf(keepOnly(found, view.live))) yield [view, number];
  }
}

function hasPrefixes(value: string, prefixes: string[]): boolean {
  const words = value.split(/[^\p{L}\p{M}\p{N}]+/u).map(fold);
  return prefixes.every((prefix) => words.some((word) => word.startsWith(prefix)));
}

function commonest(occurrences: Map<string, number>, limit: number): string[] {
  return [...occurrences]
    .sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))
    .slice(0, limit)
    .map(([text]) => text);
}
