/** `good-will` finds "good will" and goodwill. Where the target does not, each is written. */
import type { Query, Term, WordPattern } from '../../query/model';
import { isLetter } from '../../syntax/terms/words';
import { runsOf } from '../databases/terms';
import { foundBy } from '../found-words';
import { and, MOST_SPELLED, product, unplaced, withWords } from './nodes';
import type { Rewriting } from './terms';
import { wordOf } from './wildcards';

/** `keepsJoints`: only the word forms stand in the way. */
export function spelledJoints({ term, at, room, goOn }: Rewriting, keepsJoints: boolean): Query {
  const runs = runsOf(term);
  const ways = runs.some((run) => 2 ** (run.length - 1) > MOST_SPELLED) ? undefined : runs.map((run) => waysToWrite(run, term));
  const variants = ways && product(ways, Math.min(room, MOST_SPELLED));
  if (variants) return goOn(variants.map((words) => withWords(term, words.flat())));
  const limit =
    `${keepsJoints ? 'finds other forms of words' : 'does not close up hyphens'}, and ${at.show(term)} has too many spellings to write`;
  if (!at.widens) {
    at.broader(limit, 'only its parts are searched');
    return goOn([withWords(term, term.words)]);
  }
  const certain = runs.filter((run) => run.length === 1);
  if (certain.length === 0) return at.drop(limit, 'it');
  at.broader(limit, 'only its words without a hyphen are required');
  return unplaced(and(certain.map((run) => goOn([withWords(term, run)]))));
}

/** Each joint open or closed. A document that has `u.s.c.` is found by its letters, so an acronym needs only the two extremes. */
function waysToWrite(run: WordPattern[], term: Term): WordPattern[][] {
  if (run.length === 1) return [run];
  if (run.every(isLetter)) return [run, ...closed(run, term).map((word) => [word])];
  return run.flatMap((_, last) => {
    const heads = last === 0 ? [run[0]] : closed(run.slice(0, last + 1), term);
    const tails = last === run.length - 1 ? [[]] : waysToWrite(run.slice(last + 1), term);
    return heads.flatMap((head) => tails.map((tail) => [head, ...tail]));
  });
}

/** The parts as one word, and with the plurals of its last part where those differ: `policeman`, but also `dormice`. */
function closed(parts: WordPattern[], term: Term): WordPattern[] {
  const whole = wordOf(parts.flatMap((part) => (part.kind === 'wildcard' ? part.pieces : [part.text])));
  const last = parts.at(-1)!;
  if (whole.kind !== 'word' || last.kind !== 'word') return [whole];
  const word = { ...whole, exact: parts.some((part) => part.kind === 'word' && part.exact) };
  if (word.exact) return [word];
  const [head, own] = [word.text.slice(0, -last.text.length), foundBy(word, term)];
  const others = foundBy(last, { ...term, stemming: false }).map((form) => head + form).filter((form) => !own.includes(form));
  return [word, ...others.map((text): WordPattern => ({ kind: 'word', text, exact: true }))];
}
