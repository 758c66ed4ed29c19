/** Phrases that the target can say only by proximity. */
import type { Query, WordPattern } from '../../query/model';
import { hasLetters } from '../../syntax/terms/words';
import type { Fitting } from './fitting';
import { and, unplaced, withWords } from './nodes';
import { join, NEIGHBOURS } from './proximity';
import type { Rewriting } from './terms';

/** One word may have hyphens, as state-of-the-art has, and each part counts in a distance. */
const MOST_PARTS = 4;
const LONGEST_CHAIN = 30;

/** Word by word, as in `hearing NEXT aid*`. */
export function chained({ term, at, goOn }: Rewriting): Query {
  const words = (): Query[] => term.words.map((word) => goOn([withWords({ ...term, anchor: undefined }, [word])], beside(at)));
  if (term.words.length > LONGEST_CHAIN) {
    return at.widenTo(() => unplaced(and(words())), `cannot write all the forms of ${at.show(term)}`, 'its words are joined by AND');
  }
  const chain = (): Query => words().reduce((head, next) => join(NEIGHBOURS, head, next, beside(at)));
  if (term.anchor) return at.widenTo(chain, `can write ${at.show(term)} only word by word`, 'it matches anywhere in a value');
  if (!at.place.mayOverlap) return chain();
  return at.widenTo(chain, `can write ${at.show(term)} only word by word`, 'it may share a word with the other side of the proximity');
}

/** The last resort for a word that cannot be written: any word may stand there. */
export function withoutWord({ term, at, goOn }: Rewriting, index: number, limit: string): Query {
  const { words } = term;
  const before = words.findLastIndex((word, i) => i < index && hasLetters(word)) + 1;
  const after = words.findIndex((word, i) => i > index && hasLetters(word));
  if (!at.widens || (before === 0 && after < 0)) return at.drop(limit, at.show(term));
  const between = before > 0 && after > 0 ? (after - before) * MOST_PARTS : 0;
  at.broader(
    limit,
    `${between > 0 ? `up to ${between} words of any kind` : 'any word, or none,'} may stand in that place of ${at.show(term)}`,
  );
  const part = (kept: WordPattern[], here: Fitting): Query => goOn([withWords({ ...term, anchor: undefined }, kept)], here);
  if (between > 0) {
    return join(
      { ...NEIGHBOURS, distance: between + 1 }, part(words.slice(0, before), beside(at)), part(words.slice(after), beside(at)),
      at,
    );
  }
  const rest = part(before > 0 ? words.slice(0, before) : words.slice(after), at);
  return at.place.isNear ? unplaced(rest) : rest;
}

function beside(at: Fitting): Fitting {
  return at.with({ isNear: true, isRestriction: true });
}
