import type { Expansion } from '../../corpus/backend';
import type { Statement } from '../../syntax/statement';
import type { Markup } from './markup';
import { type FileView, NO_CORPUS } from '../open-file';
import { ancestorsOf, inContext, type Part } from '../parts';
import { within } from '../waiting';
import { quantity } from '../wording';

const MOST_WORDS_SHOWN = 25;
const NOT_READY = 'The matching words are not ready yet. Point here again in a moment.';

/** A paragraph for each word of a term: the words of the corpus that it matches, if they come within `ms`. */
export async function matchingWords(
  { live, signal }: FileView,
  statement: Statement,
  part: Part,
  markup: Markup,
  ms: number,
): Promise<string[]> {
  const term = part.node;
  if (term.kind !== 'term') return [];
  if (!live) return [NO_CORPUS];
  // The line's error may be that very field, which would make every word seem absent.
  const hasDoubtfulField = !statement.runnable && [...ancestorsOf(part)].some(({ kind }) => kind === 'fields');
  if (hasDoubtfulField || live.corpus.failure) return [];

  const expanding = live.corpus.backend.then((backend) => backend.expand(term, inContext(part), MOST_WORDS_SHOWN, signal));
  const answer = await within(ms, expanding.catch(() => undefined));
  if (!answer || (!answer.complete && answer.documents === 0)) return [NOT_READY];
  const { expansions, complete } = answer;
  return expansions.map((expansion, index) => {
    const subject = expansions.length > 1 ? `Word ${index + 1} matches` : 'Matches';
    return `${subject}${complete ? '' : ', so far,'} ${listWords(expansion, markup)}`;
  });
}

function listWords({ total, words }: Expansion, markup: Markup): string {
  if (total === 0) return 'no word in these documents.';
  const listed = words.map(({ word, documents }, index) =>
    `${markup.code(word)} (${index === 0 ? quantity(documents, 'document') : documents})`);
  if (total > words.length) listed.push(`and ${total - words.length} more`);
  return `${quantity(total, 'word')}: ${listed.join(', ')}`;
}
