/** A plain question: any of its words, less stop words, in any inflection. */
import type { Query, Range, Term } from '../../query/model';
import type { Dialect } from '../dialect';
import { QUOTES } from '../entries';
import type { Line } from '../line';
import { shown } from '../problems';
import { checkTermCount, FOREIGN_CONNECTOR, inflectionsOf, isStopTerm, junction, literalTerm, referenceTokenAt } from './plain-words';

const PHRASE_OR_RUN = new RegExp(`[${QUOTES}]([^${QUOTES}]*)[${QUOTES}]|[^\\s${QUOTES}]+`, 'g');
const LETTERS = String.raw`[\p{L}\p{M}\p{N}\u00ad]+`;
/** Apostrophes, the periods of U.S.C. and the signs inside a number do not end a word. */
const WORD = new RegExp(String.raw`${LETTERS}(?:(?:['’&]|(?<=(?<!\p{L})\p{L})\.(?=\p{L}(?!\p{L}))|(?<=\d)[.,](?=\d))${LETTERS})*`, 'gu');
const COMPOUND = new RegExp(`${LETTERS}(?:[-‐‑]${LETTERS})*`, 'gu');

function parse(line: Line, range: Range): Query {
  const operands: Query[] = [];
  const isInCapitals = !/\p{Ll}/u.test(line.source(range));
  for (const { 0: written, 1: quoted, index } of line.source(range).matchAll(PHRASE_OR_RUN)) {
    const place = { start: range.start + index, end: range.start + index + written.length };
    const reference = referenceTokenAt(written, place.start, line);
    if (reference) {
      operands.push(line.refer(line.source(reference.range), reference.range));
      line.tokens.push(reference);
    } else if (quoted !== undefined) {
      const phrase = literalTerm(quoted, place, line);
      if (phrase) operands.push(phrase);
      line.tokens.push({ kind: 'phrase', range: place });
    } else if (FOREIGN_CONNECTOR.test(written)) {
      const message =
        `${shown(written)} does nothing in a plain question, which finds any of its words. For connectors, put \`@dialect terms\` above.`;
      if (!isInCapitals) line.warn('connector-in-question', place, message);
      line.tokens.push({ kind: 'note', range: place });
    } else {
      const terms = termsIn(written, place.start, line);
      for (const term of terms) operands.push(term);
      line.tokens.push({ kind: terms.length > 0 ? 'term' : 'note', range: place });
    }
    checkTermCount(operands.length, place);
  }
  if (operands.length > 0) return junction('or', operands, range);
  return line.error(
    'missing-operand',
    { start: line.entry.start, end: range.end },
    'This question has only very common words. Put them in quotes to search for them.',
  );
}

/** A hyphenated run gives its parts, and itself too, which also finds it written as one word. */
function termsIn(run: string, start: number, line: Line): Query[] {
  return [...run.matchAll(WORD), ...[...run.matchAll(COMPOUND)].filter(([written]) => /[-‐‑]/.test(written))]
    .flatMap(({ 0: written, index }) => literalTerm(written, { start: start + index, end: start + index + written.length }, line) ?? [])
    .filter((term) => !isStopTerm(term, line))
    .flatMap(characterPairs)
    .map((term) => junction('or', inflectionsOf(term), term.range));
}

/** Chinese and Japanese have no spaces, and pairs of characters stand in for their words. */
function characterPairs(term: Term): Term[] {
  const { words } = term;
  const isUnspaced = words.length > 2
    && words.some((word) => word.kind === 'word' && /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(word.text));
  return isUnspaced ? words.slice(1).map((word, i) => ({ ...term, words: [words[i], word], closable: [false] })) : [term];
}

export const natural: Dialect = { connectorAt: () => undefined, parse, rewriteProximity: () => [] };
