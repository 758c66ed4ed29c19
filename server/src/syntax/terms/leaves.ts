/** The node for a term, a phrase or a reference. */
import type { IToken } from 'chevrotain';
import type { Field } from '../../query/fields';
import type { Query, Range, Term, WordPattern } from '../../query/model';
import { QUOTES } from '../entries';
import { Missing, rangeOf } from '../grammar/roles';
import { MOST_TERMS } from '../limits';
import type { Line } from '../line';
import { removal, rewrite, shown } from '../problems';
import { readSymbols } from './class-symbols';
import { readPeriods } from './periods';
import { tooManyTerms } from './screen';
import { ForeignPhrase, Phrase, Reference, Word } from './tokens';
import { hasLetters, readWords } from './words';

/** The innermost fields around a leaf. */
export interface FieldContext {
  names: readonly string[];
  holds: Field['holds'];
}

const PHRASE_PARTS = new RegExp(`^((?:=\\s*)?#?[${QUOTES}])([^${QUOTES}]*)(.?)`);

export function isUnclosedPhrase(token: IToken): boolean {
  return token.tokenType === Phrase && PHRASE_PARTS.exec(token.image)![3] === '';
}

export function readLeaf(token: IToken, context: FieldContext | undefined, line: Line): Query {
  const range = rangeOf(token);
  const holds = context?.holds ?? 'text';
  switch (token.tokenType) {
    case Word: return holds === 'text' ? term([plainWord(token.image)], [], range, line) : readWritten(token, context, line);
    case Missing: return { kind: 'invalid', range };
    case Reference:
      if (token.image.endsWith('=')) {
        return line.error('misplaced-label', range, 'A name is given at the start of a line, without an indent.');
      }
      if (holds === 'text') return line.refer(token.image, range);
      return line.error(
        'misplaced-reference',
        range,
        `${shown(token.image)} searches for words, not ${holds}. Put ${shown(`${context!.names[0]}(…)`)} in that line instead.`,
      );
    case ForeignPhrase:
      return line.error('foreign-syntax', range, 'A phrase goes in double quotes here.', rewrite(range, `"${token.image.slice(1, -1)}"`));
    default: return readWritten(token, context, line);
  }
}

function plainWord(written: string): WordPattern {
  const text = written.toLowerCase();
  return text.endsWith('!')
    ? { kind: 'wildcard', pieces: [text.slice(0, -1), { least: 0, most: Infinity }] }
    : { kind: 'word', text, exact: false };
}

function term(words: WordPattern[], closable: boolean[], range: Range, { settings: { plurals, stemming, files } }: Line): Term {
  return { kind: 'term', range, words, closable, plurals, stemming, files };
}

function readWritten(token: IToken, context: FieldContext | undefined, line: Line): Query {
  const range = rangeOf(token);
  const whole = token.image[0] === '=';
  const [, opening, text, closing] = token.tokenType === Phrase
    ? PHRASE_PARTS.exec(token.image)!
    : ['', whole ? '=' : '', token.image.slice(whole ? 1 : 0)];
  if (closing === '') {
    return line.error('unclosed-quote', range, 'This quote is never closed.', {
      title: 'Close it at the end of the line', range: { start: range.end, end: range.end }, text: '"',
    });
  }
  const start = range.start + opening.length;
  if (context?.holds === 'dates') return readPeriods(text, start, range, context.names[0], line);
  if (context?.holds === 'symbols') return readSymbols(text, start, range, context.names, whole, line);
  if (whole && (!context || token.image === '=')) {
    const sign = { start: range.start, end: range.start + 1 };
    return line.error(
      'misplaced-equals', sign, '`=` asks for the whole value of a field, as in `heading(="Lung Diseases")`.', removal(sign, '='),
    );
  }
  const found = readWords(text, opening.includes('#'));
  if (typeof found === 'string') return line.error('bad-term', range, found);
  if (found.words.length > MOST_TERMS) throw tooManyTerms(token);
  if (!found.words.some(hasLetters)) {
    const message = found.words.length > 0
      ? 'A wildcard needs a letter or digit beside it, as in `liab!`.'
      : `${shown(token.image)} has no letter or digit to search for.`;
    return line.error('empty-term', range, message, removal(range, token.image));
  }
  const node = term(found.words, found.closable, range, line);
  return whole ? { ...node, anchor: 'whole' } : node;
}
