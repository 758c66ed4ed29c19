/** Spells out plurals, spellings and stems where the target does not find the same forms by itself. */
import type { Query, WordPattern } from '../../query/model';
import { ANY } from '../../syntax/databases/tables/parts';
import { canHold } from '../databases/terms';
import { areAmong, formsIn, foundBy, isAmong, isStem } from '../found-words';
import { NO_FORMS, type Style } from '../target';
import { hasConnector } from './distances';
import { MOST_SPELLED, product, withWords } from './nodes';
import { chained } from './phrases';
import { NEIGHBOURS } from './proximity';
import type { Rewriting } from './terms';
import { wordOf } from './wildcards';

/** A phrase with more variants than this reads better word by word. */
const MOST_PHRASES = 8;
/** A shorter root than this finds too much. */
const SHORTEST_ROOT = 4;

/** The words to write in one style for each word of a term. */
interface Cover {
  style: Style;
  slots: WordPattern[][];
  /** How many wanted forms it misses, and how many unwanted ones it adds. */
  missed: number;
  added: number;
}

export function fitForms(rewriting: Rewriting): Query {
  const { term, at } = rewriting;
  const { target } = at;
  const covers = target.styles.map((style) => coverOf(style, rewriting))
    .filter(({ style, slots }) =>
      slots.every((slot, i) => slot.length > 0 && slot.every((word) => canHold(style, term.words.with(i, word), target))))
    .sort((a, b) => a.missed - b.missed || a.added - b.added || sizeOf(a) - sizeOf(b));
  const [best] = covers;
  if (!best) return at.drop(`cannot search for ${at.show(term)} without its other forms`, 'it');
  if (best.missed > 0 && at.widens) return truncated(rewriting);
  // No term is named, so that this is one change for a whole strategy and does not bury the others.
  const added = best.style.forms.stemming ? 'other endings' : 'plurals or other spellings';
  if (best.added > 0) at.broader('finds other forms of a word by itself', `${added} are found too`);
  if (best.missed > 0) at.broader(`cannot search for just the forms that ${at.show(term)} finds`, 'some of them are left out');
  return written(best, rewriting);
}

function sizeOf({ slots }: Pick<Cover, 'slots'>): number {
  return slots.reduce((count, slot) => count * slot.length, 1);
}

function written({ style, slots }: Pick<Cover, 'slots'> & { style?: Style }, rewriting: Rewriting): Query {
  const { term, at, room, goOn } = rewriting;
  const { table } = at.target;
  const canChain = !at.place.mayOverlap && !term.anchor && table.underProximity.includes('near') && hasConnector(NEIGHBOURS, table);
  const phrases = product(slots, slots.length === 1 ? Infinity : canChain ? MOST_PHRASES : Math.min(room, MOST_SPELLED));
  if (phrases) return goOn(phrases.map((words) => withWords({ ...term, ...formsIn(style?.forms ?? NO_FORMS) }, words)));
  return chained(rewriting);
}

function coverOf(style: Style, { term, at }: Rewriting): Cover {
  const cover: Cover = { style, slots: [], missed: 0, added: 0 };
  for (const word of term.words) {
    if (word.kind !== 'word') {
      cover.slots.push([word]);
      continue;
    }
    const [wanted, covered, slot] = [foundBy(word, term), [] as string[], [] as WordPattern[]];
    for (const text of wanted.filter((item) => !isStem(item))) {
      if (isAmong(text, covered)) continue;
      const found = foundBy({ ...word, text, exact: false }, style.forms);
      const isWithin = areAmong(found, wanted);
      const exact = !isWithin && at.can('exactWords');
      if (!isWithin && !exact && !at.widens) continue;
      slot.push({ ...word, text, exact, possessive: word.possessive && text === word.text });
      covered.push(...(exact ? [text] : found));
    }
    cover.slots.push(slot);
    cover.missed += wanted.filter((item) => !isAmong(item, covered)).length;
    cover.added += covered.reduce((sum, item) => sum + (isAmong(item, wanted) ? 0 : isStem(item) ? MOST_SPELLED : 1), 0);
  }
  return cover;
}

function truncated(rewriting: Rewriting): Query {
  const { term, at } = rewriting;
  at.broader('has no stemming here', `${at.show(term)} is cut to its root and takes any ending`);
  const slots = term.words.map((word) => {
    if (word.kind !== 'word') return [word];
    const found = foundBy(word, term);
    const roots = found.filter(isStem).flatMap((stem) => rootsOf(stem.slice(1)));
    const others = found.filter((item) => !isStem(item) && !roots.some((root) => item.startsWith(root)));
    return [...roots.map((root) => wordOf([root, ANY])), ...others.map((text) => wordOf([text]))];
  });
  return written({ slots }, rewriting);
}

/**
 * Every word with this stem starts with one of these. The stemmer changes only a stem's last letters: hoping, happy, dying,
 * possibility.
 */
function rootsOf(stem: string): string[] {
  const [, base, ending] = /^(.*?)(ie|e|i|y|(?<=b)l|)$/.exec(stem)!;
  if (ending === '' || (base.length >= SHORTEST_ROOT && ending !== 'ie')) return [base];
  return [stem, base + { ie: 'ying', e: 'ing', i: 'y', y: 'i', l: 'il' }[ending]!];
}
