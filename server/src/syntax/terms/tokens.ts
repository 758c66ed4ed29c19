import type { CustomPatternMatcherFunc, IToken, TokenType } from 'chevrotain';
import { createToken, Lexer } from 'chevrotain';
import { QUOTES } from '../entries';
import { Close, Connector, Leaf, Opening, Prefix, retype, ROLES, Suffix } from '../grammar/roles';
import { NAME } from '../labels';
import { FIELD_SUFFIX, fieldPrefixAt } from './foreign-fields';
import { AND, BAD_PROXIMITY, BLANKS, callAt, EXCEPT, matchAt, NOT, OR, PROXIMITY, termEnd } from './patterns';

/** Chevrotain drops a pattern's `u` flag, so such a pattern is run by a function. */
function token(name: string, pattern: RegExp | CustomPatternMatcherFunc, role?: TokenType, mode?: object): TokenType {
  const matcher = pattern instanceof RegExp && pattern.unicode ? (text: string, offset: number) => matchAt(pattern, text, offset) : pattern;
  return createToken({ name, pattern: matcher, line_breaks: false, categories: role ? [role] : [], ...mode });
}

const Space = createToken({ name: 'Space', pattern: new RegExp(`[${BLANKS}]+`), group: Lexer.SKIPPED });

/** The commonest kind of term, which needs no further look. */
export const Word = token('Word', /(?!(?:and|or|not|but)\b)[a-z]+!?(?![^ )])(?! *[=<>])/i, Leaf);
export const Phrase = token('Phrase', new RegExp(`(?:=\\s*)?#?[${QUOTES}][^${QUOTES}]*[${QUOTES}]?`), Leaf);
export const Reference = token(
  'Reference', new RegExp(`#\\d+(?![\\p{L}\\p{N}!*?]|[.-]#?[\\p{L}\\p{N}])|\\$${NAME}(?:\\s*=(?![${QUOTES}]))?`, 'uy'), Leaf,
);
/** Embase's single quotes and Scopus's braces. */
export const ForeignPhrase = token('ForeignPhrase', /['‘{][^\s'’{}()"][^'’{}()"]{0,200}['’}](?![^\s):/])/, Leaf);

export const Or = token('Or', OR, Connector);
export const And = token('And', AND, Connector);
export const Except = token('Except', EXCEPT, Connector);
export const Near = token('Near', PROXIMITY, Connector);
export const BadNear = token('BadNear', BAD_PROXIMITY, Connector);
export const Doubled = token('Doubled', /&&|\|\|?/, Connector);
export const Comma = token('Comma', /,/, Connector);
export const Not = token('Not', NOT);

export const LogicalNot = token('LogicalNot', /¬/, Prefix);
export const Sign = token('Sign', /[-+–−](?=[^\s)\-–−])/, Prefix);
export const FieldPrefix = token('FieldPrefix', fieldPrefixAt, Prefix);

export const Weight = token('Weight', /\^[\w.-]*/, Suffix);
export const Slop = token('Slop', new RegExp(`(?<=[)${QUOTES}])~\\d*`), Suffix);
export const FieldSuffix = token('FieldSuffix', FIELD_SUFFIX, Suffix);

export const Open = token('Open', /\(/, Opening, { push_mode: 'query' });
export const ListCall = token('ListCall', /min\d*\(/i, Opening, { push_mode: 'list' });

/** Directly inside `min(…)` a comma ends a term; elsewhere it is punctuation. */
function modeTokens(inList: boolean): [call: TokenType, term: TokenType] {
  const suffix = inList ? 'InList' : '';
  return [
    token(`Call${suffix}`, (text, offset) => callAt(text, offset, inList), Opening, { push_mode: 'query' }),
    token(`Term${suffix}`, (text, offset) => [text.slice(offset, termEnd(text, offset, inList))], Leaf),
  ];
}
export const [Call, Term] = modeTokens(false);
const [CallInList, TermInList] = modeTokens(true);

const SHARED = [
  Space, Word, Open, Close, Phrase, Near, Doubled, And, Or, Except, FieldSuffix, BadNear, Not, Reference,
  Comma, LogicalNot, Weight, Slop, Sign, ForeignPhrase, FieldPrefix, ListCall,
];
export const VOCABULARY = [...ROLES, ...SHARED, Call, Term];

// Safe mode skips the analysis of first characters, which costs start-up time and cannot see into functions.
const lexer = new Lexer(
  { defaultMode: 'query', modes: { query: [...SHARED, Call, Term], list: [...SHARED, CallInList, TermInList] } },
  { positionTracking: 'onlyOffset', safeMode: true, skipValidations: true },
);

/** Every character is in a token or is white space. `offset` is where `text` starts in the file. */
export function tokenize(text: string, offset: number): IToken[] {
  const { tokens } = lexer.tokenize(text);
  for (const found of tokens) {
    found.startOffset += offset;
    if (found.tokenType === TermInList) retype(found, Term);
    else if (found.tokenType === CallInList) retype(found, Call);
  }
  return tokens;
}

export function isUnquotedTerm(found: IToken | undefined): boolean {
  return found?.tokenType === Word || found?.tokenType === Term;
}
