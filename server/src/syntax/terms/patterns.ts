/** How connectors, names and terms are spelled, and where a term ends. */
import { knownField } from '../../query/fields';
import { OPERATORS, type Operator } from '../../query/operators';
import { QUOTES } from '../entries';
import { FIELD_SUFFIX } from './foreign-fields';

/** White space, and the invisible marks that come with pasted text. */
export const BLANKS = '\\s\\u0085\\u200b-\\u200f\\u2060';
/** A connector that ends in a letter or digit must not be the start of a longer term. */
const CONNECTOR_END = `(?![^${BLANKS}(),${QUOTES}#$¬])`;
const ENTITY = '&#?\\w{1,31};';

function spelled({ spellings }: Operator): string {
  return spellings.map((spelling) => (/\w$/.test(spelling) ? spelling.replace(' ', '\\s+') + CONNECTOR_END : spelling)).join('|');
}

export const OR = new RegExp(spelled(OPERATORS.or), 'iy');
export const AND = new RegExp(`&amp;|(?!${ENTITY})(?:${spelled(OPERATORS.and)})`, 'iy');
export const EXCEPT = new RegExp(spelled(OPERATORS.except), 'iy');
export const NOT = new RegExp(spelled(OPERATORS.not), 'iy');
export const PROXIMITY = new RegExp(`(not\\s+|not(?=[/+]))?([/+]|w/|pre/)(?=[\\dsp])(\\d*)([sp]?)${CONNECTOR_END}`, 'iy');
/** Starts like a proximity connector, but is none. */
export const BAD_PROXIMITY = new RegExp(
  `(?:not\\s+)?(?:(?:/|\\+(?![a-z(${QUOTES}#$]))[^\\s()${QUOTES}]*|(?:w|pre)/(?:sent|para|seg)[a-z]*)`, 'iy',
);

const FIELD_NAME = '\\p{L}[\\p{L}\\p{M}\\p{N}_]{0,200}';
/** `employee(s)` is left to be read, and refused, as a term. */
const CALL = new RegExp(`(?:title-abs(?:-key)?|(${FIELD_NAME})(,${FIELD_NAME}){0,40})\\((?!s\\))`, 'iuy');

export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** A function or field up to its bracket. Among the clauses of `min`, `cat,ti(` is a term and then a field. */
export function callAt(text: string, offset: number, inList: boolean): RegExpExecArray | null {
  const call = matchAt(CALL, text, offset);
  return inList && call?.[2] && !knownField(call[1]) ? null : call;
}

const ORDINARY_RUN = new RegExp(`[^\\s${QUOTES}()^∧∨¬,&%/+.:[]*`, 'y');
const JOINED_SYMBOL = new RegExp(`(?<=[\\p{L}\\p{M}\\p{N}])[&%]|${ENTITY}`, 'uy');
/** The `(b)` of `1681e(b)`, but not the bracket of `host/5(guest)`. */
const JOINED_BRACKET = new RegExp(`(?<=[\\p{L}\\p{M}\\p{N})\\].-])(?<!\\p{L}[/+](?:\\d{1,3}|[sp]))\\([^\\s()${QUOTES}]{1,100}\\)`, 'iuy');

/** Where the unquoted term that starts here ends. It takes at least one character, so that none is lost. */
export function termEnd(text: string, start: number, inList: boolean): number {
  let at = start + (matchAt(JOINED_SYMBOL, text, start)?.[0].length ?? 1);
  for (;;) {
    at += matchAt(ORDINARY_RUN, text, at)![0].length;
    const length = punctuationLength(text, at, inList);
    if (length === 0) return at;
    at += length;
  }
}

/** 0 where the character ends the term. */
function punctuationLength(text: string, at: number, inList: boolean): number {
  switch (text[at]) {
    case '(': return matchAt(JOINED_BRACKET, text, at)?.[0].length ?? 0;
    case '&': case '%': return matchAt(JOINED_SYMBOL, text, at)?.[0].length ?? 0;
    case ',': return inList ? 0 : 1;
    case '/': case '+': case '.': case ':': case '[': {
      const isConnector = '!*?}'.includes(text[at - 1]) && matchAt(PROXIMITY, text, at);
      return isConnector || matchAt(FIELD_SUFFIX, text, at) ? 0 : 1;
    }
    default: return 0;
  }
}
