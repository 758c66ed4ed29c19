/** A line's tokens as the editor's features see them. */
import type { IToken, TokenType } from 'chevrotain';
import { Close, Connector, Leaf, Opening, rangeOf, roleOf } from '../grammar/roles';
import type { Token, TokenKind } from '../statement';
import { isFunction } from './calls';
import { contentOf } from './screen';
import { Comma, FieldPrefix, FieldSuffix, ForeignPhrase, LogicalNot, Not, Phrase, Reference } from './tokens';

const KINDS = new Map<TokenType | undefined, TokenKind>([
  [Phrase, 'phrase'], [ForeignPhrase, 'phrase'], [Reference, 'reference'], [Close, 'close'], [Comma, 'comma'], [Not, 'connector'],
  [LogicalNot, 'connector'],
  [FieldPrefix, 'field'], [FieldSuffix, 'field'], [Connector, 'connector'], [Leaf, 'term'],
]);

export function classify(written: IToken[]): Token[] {
  const tokens: Token[] = [];
  const holdsValues: boolean[] = [];
  for (const token of written) {
    const range = rangeOf(token);
    if (roleOf(token) === Opening) {
      holdsValues.push(contentOf(token) !== undefined || holdsValues.at(-1) === true);
      if (token.image !== '(') {
        tokens.push({ kind: isFunction(token) ? 'function' : 'field', range: { start: range.start, end: range.end - 1 } });
      }
      tokens.push({ kind: 'open', range: { start: range.end - 1, end: range.end } });
      continue;
    }
    if (token.tokenType === Close) holdsValues.pop();
    const kind = KINDS.get(token.tokenType) ?? KINDS.get(roleOf(token)) ?? 'sign';
    tokens.push({ kind: kind === 'term' && holdsValues.at(-1) ? 'value' : kind, range });
  }
  return tokens;
}
