/** What this dialect makes of a missing connector and a comma. */
import type { IToken, TokenType } from 'chevrotain';
import type { Completion } from '../grammar/complete';
import { endOf, makeToken, rangeOf, retype } from '../grammar/roles';
import type { Line } from '../line';
import { rewrite, shown } from '../problems';
import { isUnclosedPhrase } from './leaves';
import { And, Comma, FieldPrefix, ListCall, LogicalNot, Not, Open, Or, Sign } from './tokens';

/** Names that are hardly ever meant as words. */
const CALL_NAME = /^(?:ti|ab|te|kw|mh|au|pt|da|clm|cpc|ipc|uspc|allcaps|nocaps|(?:atleast|min)\d+)(?:,\w+)*$/i;

export const COMPLETION: Completion = {
  implied: impliedConnector,
  check: checkComma,
  isReported: (token) => token.tokenType === FieldPrefix || token.tokenType === Sign || isUnclosedPhrase(token),
};

function checkComma(comma: IToken, previous: IToken | undefined, opening: IToken | undefined, line: Line): void {
  if (comma.tokenType !== Comma) return;
  const range = rangeOf(comma);
  if (opening?.tokenType !== ListCall) {
    line.error(
      'stray-comma',
      range,
      'A comma separates clauses only in `min2(a, b, c)`. For either of two terms, write a space or OR.',
      rewrite(range, ' OR'),
    );
    retype(comma, Or);
  } else if (previous && /^\d,\d$/.test(line.source({ start: range.start - 1, end: range.end + 1 }))) {
    line.warn('joined-symbol', range, 'This comma separates two clauses. Put a number that holds a comma in quotes.');
  }
}

/** The token is the space between its neighbours, except that the AND before a NOT has no text. */
function impliedConnector(previous: IToken, next: IToken, line: Line): IToken {
  const gap = { start: endOf(previous), end: next.startOffset };
  const type: TokenType = next.tokenType === Not ? And : Or;
  if (next.tokenType === LogicalNot) {
    line.warn(
      'implied-or',
      rangeOf(next),
      'With no connector before it, this means OR NOT.',
      rewrite(rangeOf(next), '∧ ¬'),
      rewrite(rangeOf(next), '∨ ¬'),
    );
  } else if (type === Or && gap.start === gap.end) {
    line.warn(
      'no-space', rangeOf(previous, next),
      'These are read as two terms, with OR between them. For one term, put it all in quotes.',
    );
  } else if (next.tokenType === Open && CALL_NAME.test(previous.image)) {
    const joined = rewrite({ start: previous.startOffset, end: endOf(next) }, `${previous.image}(`);
    line.warn(
      'spaced-call',
      rangeOf(previous),
      `With a space before the bracket, ${shown(previous.image)} is read as a word to search for.`,
      joined,
    );
  }
  return makeToken(type, type === Or ? line.source(gap) : '', gap.start);
}
