/** The default dialect: terms and connectors. */
import { FIELDS } from '../../query/fields';
import type { Query, Range } from '../../query/model';
import { OPERATORS } from '../../query/operators';
import type { Dialect } from '../dialect';
import { complete } from '../grammar/complete';
import type { Line } from '../line';
import { Builder } from './builder';
import { classify } from './classify';
import { COMPLETION } from './completion';
import { checkBareLineNumbers, checkForeignConnectors, checkLimitLine } from './foreign-connectors';
import { checkLogicSymbols } from './logic-symbols';
import { TermsParser } from './parser';
import { AND, BAD_PROXIMITY, EXCEPT, matchAt, NOT, OR, PROXIMITY } from './patterns';
import { rewriteProximity } from './proximity-rewrites';
import { screen } from './screen';
import { tokenize } from './tokens';

/** Westlaw's mark for a terms-and-connectors search. */
const ADVANCED = /^adv:/i;
/** Mistaken and foreign connectors count too: `#1 adj3 #2` should get one message, about `adj3`. */
const CONNECTORS = [OR, AND, EXCEPT, PROXIMITY, BAD_PROXIMITY, /\^|\||(?:adj|near)\/?\d+(?!\S)/iy];

let parser: TermsParser | undefined;

function connectorAt(text: string, offset: number): 'not' | 'other' | undefined {
  if (CONNECTORS.some((pattern) => matchAt(pattern, text, offset))) return 'other';
  return matchAt(NOT, text, offset) ? 'not' : undefined;
}

function parse(line: Line, range: Range): Query {
  const text = line.source(range);
  const skipped = ADVANCED.test(text) ? 'adv:'.length : 0;
  const written = screen(tokenize(text.slice(skipped), range.start + skipped), line);
  if (written.length === 0) {
    return line.error('missing-operand', { start: line.entry.start, end: range.end }, 'This line has nothing to search for.');
  }
  checkForeignConnectors(written, line);
  checkBareLineNumbers(written, line);
  checkLimitLine(written, line);
  line.tokens = classify(written);
  const tokens = complete(written, COMPLETION, line);
  if (text.includes('∧')) checkLogicSymbols(tokens, line);
  const tree = (parser ??= new TermsParser()).parse(tokens, new Builder(line));
  // Terms that touch are nearly always a side effect of the error.
  if (!line.runnable) line.problems = line.problems.filter(({ code }) => code !== 'no-space');
  return tree;
}

export const terms: Dialect = {
  connectorAt,
  parse,
  rewriteProximity,
  operators: Object.values(OPERATORS).filter(({ spellings }) => spellings.length > 0),
  fields: FIELDS.map(({ name, short = name }) => ({ code: short, description: name, before: `${short}(`, after: ')' })),
};
