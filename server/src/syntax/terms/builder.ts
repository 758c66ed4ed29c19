/** Makes the query model's nodes for the parser, and records where each operator is written. */
import type { IToken } from 'chevrotain';
import type { Proximity, Query, Range } from '../../query/model';
import { LONGEST_DISTANCE, OPERATORS, proximityOperator, proximityRank, type Operator } from '../../query/operators';
import { endOf, rangeOf } from '../grammar/roles';
import { LimitError, MOST_NESTING } from '../limits';
import type { Line } from '../line';
import { asPlainWords, rewrite, shown } from '../problems';
import { buildCall, contextInside } from './calls';
import { reportForeignField } from './foreign-fields';
import { readLeaf, type FieldContext } from './leaves';
import { matchAt, PROXIMITY } from './patterns';
import { FieldPrefix, FieldSuffix, Not, Open, Sign, Slop } from './tokens';

/** Operands, with the connector between each two. */
export interface Chain {
  operands: Query[];
  connectors: IToken[];
}

export class Builder {
  private readonly contexts: (FieldContext | undefined)[] = [];
  private prefixes = 0;

  constructor(private readonly line: Line) {}

  leaf(token: IToken): Query {
    return readLeaf(token, this.contexts.at(-1), this.line);
  }

  open(opening: IToken): void {
    const outside = this.contexts.at(-1);
    this.contexts.push(opening.tokenType === Open ? outside : contextInside(opening, outside));
  }

  close(opening: IToken, operands: Query[], closing: IToken): Query {
    this.contexts.pop();
    const range = rangeOf(opening, closing);
    return opening.tokenType === Open
      ? { kind: 'brackets', range, operand: operands[0] }
      : buildCall(opening, operands, range, this.contexts.at(-1), this.line);
  }

  junction(kind: 'or' | 'and', { operands, connectors }: Chain): Query {
    if (connectors.length === 0) return operands[0];
    const node: Query = { kind, range: spanning(operands[0], operands.at(-1)!), operands };
    for (const connector of connectors) if (connector.image) this.record(connector, OPERATORS[kind], node, operands);
    return node;
  }

  except({ operands, connectors }: Chain): Query {
    if (connectors.length === 0) return operands[0];
    const [kept, ...removed] = operands;
    const node: Query = { kind: 'except', range: spanning(kept, removed.at(-1)!), kept, removed };
    connectors.forEach((connector, i) => this.record(connector, OPERATORS.except, node, [kept, removed[i]]));
    return node;
  }

  /** Each distance is a rank of its own, so these connectors are grouped by a stack and not by grammar rules. */
  proximity({ operands, connectors }: Chain): Query {
    if (connectors.length === 0) return operands[0];
    const waiting: { left: Query; connector: IToken; proximity: Proximity }[] = [];
    let right = operands[0];
    const groupUpTo = (rank: number): void => {
      while (waiting.length > 0 && proximityRank(waiting.at(-1)!.proximity) <= rank) {
        const { left, connector, proximity } = waiting.pop()!;
        const sides = [left, right];
        right = { kind: 'near', range: spanning(left, right), proximity, left, right };
        this.record(connector, proximityOperator(proximity), right, sides);
      }
    };
    connectors.forEach((connector, i) => {
      const proximity = this.readProximity(connector);
      groupUpTo(proximityRank(proximity));
      waiting.push({ left: right, connector, proximity });
      right = operands[i + 1];
    });
    groupUpTo(Infinity);
    return right;
  }

  /** A prefix nests without brackets, so it needs a limit of its own. */
  openPrefix(prefix: IToken): void {
    if (++this.prefixes > MOST_NESTING) {
      throw new LimitError(`${shown(prefix.image)} may be nested at most ${MOST_NESTING} deep.`, rangeOf(prefix));
    }
  }

  closePrefix(prefix: IToken, operand: Query): Query {
    this.prefixes--;
    const range = { start: prefix.startOffset, end: operand.range.end };
    if (prefix.tokenType === FieldPrefix) return reportForeignField(this.line, prefix.image, operand, range);
    if (prefix.tokenType === Sign) return this.reportSign(prefix, operand, range);
    const node: Query = { kind: 'not', range, operand, files: this.line.settings.files };
    this.record(prefix, prefix.tokenType === Not ? OPERATORS.not : OPERATORS.logicalNot, node, [operand]);
    return node;
  }

  suffix(operand: Query, suffix: IToken): Query {
    const range = { start: operand.range.start, end: endOf(suffix) };
    if (operand.kind === 'invalid') return { kind: 'invalid', range };
    if (suffix.tokenType === FieldSuffix) return reportForeignField(this.line, suffix.image, operand, range);
    if (suffix.tokenType === Slop) return this.reportSlop(suffix, operand, range);
    const weight = /^\^(?:\d{1,9}(?:\.\d+)?|\.\d+)$/.test(suffix.image) ? Number(suffix.image.slice(1)) : 0;
    if (weight === 0) this.line.error('bad-number', rangeOf(suffix), 'A weight is a number above 0, as in `guest^3`.');
    const node: Query = { kind: 'weight', range, weight, operand };
    this.record(suffix, OPERATORS.weight, node, [operand]);
    return node;
  }

  private readProximity(connector: IToken): Proximity {
    // A connector that does not match has been reported already.
    const [, not, sign = '/', digits = '1', letter = ''] = matchAt(PROXIMITY, connector.image.toLowerCase(), 0) ?? [];
    const unit = letter === 's' ? 'sentence' : letter === 'p' ? 'paragraph' : 'word';
    const distance = Number(digits);
    if (digits !== '' && (distance < 1 || distance > LONGEST_DISTANCE)) {
      const range = rangeOf(connector);
      const allowed = connector.image.replace(digits, distance > 0 ? String(LONGEST_DISTANCE) : letter ? '' : '1');
      this.line.error(
        'bad-number',
        range,
        `A distance is from 1 to ${LONGEST_DISTANCE}. Neighbouring ${unit}s are 1 apart.`,
        rewrite(range, allowed),
      );
    }
    return { unit, distance, ordered: sign === '+' || sign === 'pre/', negated: not !== undefined };
  }

  private reportSign(sign: IToken, operand: Query, range: Range): Query {
    const written = this.line.source(operand.range);
    const isFirst = !/[^\s(&%,]\s*$/.test(this.line.source({ start: Math.max(this.line.entry.start, range.start - 20), end: range.start }));
    const [meaning, here] = sign.image === '+' ? ['require', isFirst ? written : `& ${written}`] : ['leave out', `NOT ${written}`];
    const message = `${shown(sign.image)} is another database's way to ${meaning} a term. Here it is ${shown(here)}.`;
    return this.line.error('foreign-syntax', range, message, rewrite(range, here), asPlainWords(range, sign.image + written));
  }

  private reportSlop(slop: IToken, operand: Query, range: Range): Query {
    const words = this.line.source(operand.range).slice(1, -1).trim().split(/\s+/);
    const distance = Math.min(Number(slop.image.slice(1)) + 1, LONGEST_DISTANCE);
    const fixes = operand.kind === 'term' && words.length > 1 ? [rewrite(range, `(${words.join(` /${distance} `)})`)] : [];
    return this.line.error(
      'foreign-syntax',
      range,
      `${shown(slop.image)} after a phrase is another database's proximity. Here it goes between the words, as in \`breach /5 contract\`.`,
      ...fixes,
    );
  }

  private record(token: IToken, operator: Operator, node: Query, operands: Query[]): void {
    this.line.operators.push({ range: rangeOf(token), operator, node, operands });
  }
}

function spanning(first: Query, last: Query): Range {
  return { start: first.range.start, end: last.range.end };
}
