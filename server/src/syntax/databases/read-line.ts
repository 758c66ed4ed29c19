/** One line in a database's syntax: from its text to tokens, to clauses, to the query model. */
import type { IToken } from 'chevrotain';
import type { Query, Range } from '../../query/model';
import { complete, type Completion } from '../grammar/complete';
import { Close, endOf, endsOperand, rangeOf, startsOperand } from '../grammar/roles';
import type { Line } from '../line';
import { shown } from '../problems';
import type { Token } from '../statement';
import type { Tokenizer } from './lexing/lexer';
import { Link, madeRule, makePiece, Note, Open, runMatch, type Piece } from './lexing/pieces';
import { withReachBracketed } from './lexing/reach';
import { screen } from './lexing/screen';
import { tagOf } from './lexing/tags';
import { DatabaseParser } from './parser';
import { withoutCount } from './pasted/counts';
import { isCaption } from './pasted/headers';
import { readTail, settingsIn, tailStarts } from './pasted/tails';
import { readClause } from './reading/clause';
import { markReferences } from './reading/references';
import { allOf, type Scope } from './reading/scope';
import type { Connector, DialectTable } from './table';

const IMPLIED = madeRule(Link, 'connector');
let parser: DatabaseParser | undefined;

export function readLine(range: Range, scope: Scope, tokenize: Tokenizer): Query {
  const { line, table } = scope;
  const text = line.source(range);
  const [firstRow] = text.split('\n', 1);
  const caption = line.entry.label && firstRow !== text && isCaption(firstRow) ? firstRow.length : undefined;
  const start = caption ?? (table.preface && runMatch(table.preface, text, 0)?.[0].length) ?? 0;
  const tails = tailStarts(text, table).filter((at) => at > start);
  const query = text.slice(start, tails[0]).trimEnd();
  const { pieces: written, end } = withoutCount(query, range.start + start, table, Boolean(line.entry.label), tokenize);
  const settings = settingsIn(text.slice(tails[0] ?? text.length), table);
  const pieces = screen(written, scope);
  if (pieces.length === 0) {
    return line.error('missing-operand', { start: line.entry.start, end: range.end }, 'This line has nothing to search for.');
  }
  if (table.lines) checkJoints(written, line);

  const clause = (parser ??= new DatabaseParser()).parse(
    complete(withReachBracketed(pieces), completionOf(table, settings.space), line), table,
  );
  markReferences(clause, scope);
  const tagging = table.defaultField ? { tags: [tagOf(table, table.defaultField)!] } : undefined;
  const tree = readClause(clause, { ...scope, tagging, stemming: settings.stemming, exact: settings.exact });
  const limits = tails.flatMap((at, i) => readTail({ start: range.start + at, end: range.start + (tails[i + 1] ?? text.length) }, scope));

  line.tokens = tokensOf(
    pieces, written, [{ start: range.start, end: range.start + start }, { start: range.start + start + end, end: range.end }],
    line,
  );
  return allOf([tree, ...limits], range);
}

/** For the editor. `margins` are before and after the query, and are notes unless they are blank. */
function tokensOf(pieces: Piece[], written: Piece[], margins: Range[], line: Line): Token[] {
  const tokens: Token[] = [];
  for (const piece of pieces) {
    if (piece.rule.parts) for (const part of piece.rule.parts(piece)) tokens.push(part);
    else tokens.push({ kind: piece.kind, range: rangeOf(piece) });
  }
  const ofQuery = tokens.length;
  for (const piece of written) if (piece.tokenType === Note && !piece.rule.check) tokens.push({ kind: 'note', range: rangeOf(piece) });
  for (const margin of margins) {
    const text = line.source(margin);
    if (text.trim()) {
      tokens.push({ kind: 'note', range: { start: margin.end - text.trimStart().length, end: margin.start + text.trimEnd().length } });
    }
  }
  return tokens.length > ofQuery ? tokens.sort((a, b) => a.range.start - b.range.start) : tokens;
}

function completionOf(table: DialectTable, space = table.space === 'and' ? 'AND' : 'OR'): Completion {
  const row = (kind: string): Connector => table.connectors.find((each) => each.kind === kind)!;
  return {
    isReported: (token) => (token as Piece).rule?.isMistake === true,
    implied(previous: IToken, next: IToken, line: Line): IToken {
      const gap = { start: endOf(previous), end: next.startOffset };
      if (table.space === 'phrase' && next.image[0] !== ']' && !(previous as Piece).rule.isMistake && !(next as Piece).rule.isMistake) {
        const fixes = ['or', 'and'].map((kind) => ({
          title: `Put ${shown(row(kind).spellings[0])} before it`, range: { start: gap.end, end: gap.end },
          text: `${row(kind).spellings[0]} `,
        }));
        const advice = /^not$/i.test(next.image) ? ' To leave something out, write `AND NOT`.' : '';
        line.error(
          'missing-connector', rangeOf(next), `A connector is missing between ${shown(previous.image)} and ${shown(next.image)}.${advice}`,
          ...fixes,
        );
      }
      const piece = makePiece(IMPLIED, [line.source(gap)], gap.start);
      piece.link = { row: table.connectors.find(({ spellings }) => spellings.some((spelling) => spelling.toUpperCase() === space))! };
      return piece;
    },
  };
}

/** A caption between two numbered lines looks just like the wrapped end of the first. */
function checkJoints(pieces: Piece[], line: Line): void {
  const starts = new Set(line.entry.continuations.map((offset) => line.entry.start + offset));
  if (starts.size === 0) return;
  let depth = 0;
  for (const [i, piece] of pieces.entries()) {
    if (depth === 0 && starts.has(piece.startOffset) && startsOperand(piece) && endsOperand(pieces[i - 1])) {
      const comment = { title: 'Make it a comment', range: { start: piece.startOffset, end: piece.startOffset }, text: '// ' };
      line.warn(
        'joined-line', rangeOf(piece),
        'This text line is read as the end of the search above it, with no connector between them.', comment,
      );
    }
    depth += piece.tokenType === Open ? 1 : piece.tokenType === Close ? -1 : 0;
  }
}
