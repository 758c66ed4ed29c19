/** Chooses how a term is written so that it finds exactly its own words, and writes it. */
import type { Term, WordPattern } from '../../query/model';
import { isLetter } from '../../syntax/terms/words';
import { areSameForms, findsTheSame, foundBy, isFixed } from '../found-words';
import type { Style, Target } from '../target';
import { firstObstacle, spellPieces } from './wildcards';

/** Words that some database would read as a connector, a command or a line's number. */
const RESERVED = new RegExp(
  '^(?:and|or|not|but|xor|andnot|butnot|andany|contains|prox|exp|use|limit|remove|from|to|all|any|within|hasabstract|x(?:first|last)word'
  + '|(?:adj|o?near|next|pre|same|with)\\d*|[nwsl]?\\d+)$',
);

export function canHold({ marks, holdsPhrases, holdsWildcards }: Style, words: WordPattern[], { table, abilities }: Target): boolean {
  if (words.length > 1 && !holdsPhrases) return false;
  const isBare = marks === 'none' || marks === 'stemSign';
  return words.every((word) => {
    if (isBare && table.rewrites && !table.defaultField && /^\d/.test(String(word.kind === 'wildcard' ? word.pieces[0] : word.text))) {
      return false;
    }
    if (word.kind === 'word') return !isBare || !RESERVED.test(word.text);
    return holdsWildcards && (word.kind === 'wildcard' || abilities.has('fuzzy'));
  });
}

/** Any database takes `u.s.c` as it is. Only some close up other joints. */
export function canClose({ words, closable }: Term, { table }: Target): boolean {
  return table.terms.closesHyphens === true || closable.every((closes, i) => !closes || (isLetter(words[i]) && isLetter(words[i + 1])));
}

/** Undefined if the target cannot write the term as one that finds the same. */
export function styleOf(term: Term, target: Target): Style | undefined {
  const { words, closable } = term;
  if (!canClose(term, target) || firstObstacle(words, target.table.terms)) return undefined;
  const plain = words.filter((word) => word.kind === 'word');
  const canFix = target.abilities.has('exactWords');
  return target.styles.find((style) => {
    if (!canHold(style, words, target)) return false;
    // Closed up, the parts are another word, with other forms.
    if (closable.includes(true) && !areSameForms(term, style.forms) && !(canFix && isFixed(term))) return false;
    return plain.every((word) =>
      (canFix && foundBy(word, term).length === 1) || (word.exact ? isAlone(word.text, style) : findsTheSame(word, term, style.forms)));
  });
}

function isAlone(text: string, { forms }: Style): boolean {
  return foundBy({ kind: 'word', text, exact: false }, forms).length === 1;
}

/** `mustQuote` is for a place where a bare word would be rewritten. */
export function printTerm(term: Term, target: Target, mustQuote = false): string {
  const style = styleOf(term, target)!;
  const { terms } = target.table;
  const spell = (word: WordPattern): string => {
    if (word.kind === 'wildcard') return word.pieces.some((piece) => typeof piece === 'string') ? spellPieces(word.pieces, terms) : '*';
    return word.kind === 'fuzzy'
      ? `${word.text}~${word.edits}`
      : word.text + (style.marks === 'stemSign' ? '~' : word.possessive ? "'s" : '');
  };
  const runs = runsOf(term).map((run) => {
    const isMarked = target.abilities.has('exactWords') && run.some((word) =>
      word.kind === 'word' && (run.length > 1 ? word.exact || isFixed(term) : foundBy(word, term).length === 1 && !isAlone(
        word.text, style,
      )));
    return (isMarked ? '#' : '') + (run.length > 1 && run.every(isLetter) ? run.map(spell).join('.') : run.map(spell).join('-'));
  });
  const text = joinRuns(term, runs);
  if (style.marks === 'braces') return `{${text}}`;
  if (text.includes(terms.quote)) return `"${text}"`;
  return style.marks === 'quotes' || mustQuote ? terms.quote + text + terms.quote : text;
}

/** With spaces, but a number keeps its point: a database may hold `0.5` as one word. */
export function joinRuns(term: Term, written: string[]): string {
  return runsOf(term).map((run, index) => {
    const [last, next] = [run.at(-1)!, written[index + 1]];
    return written[index] + (next === undefined ? '' : (last.kind === 'word' && /^\d/.test(next) && last.point) || ' ');
  }).join('');
}

/** The words that may be closed up, together. */
export function runsOf({ words, closable }: Term): WordPattern[][] {
  const runs: WordPattern[][] = [];
  words.forEach((word, i) => (i > 0 && closable[i - 1] ? runs.at(-1)!.push(word) : runs.push([word])));
  return runs;
}
