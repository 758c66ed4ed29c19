/** Prints a fitted query in a database's syntax. */
import { knownField } from '../../query/fields';
import type { Cluster, Junction, Query, Term, Wrapper } from '../../query/model';
import { textOf } from '../../query/term-text';
import type { DialectTable } from '../../syntax/databases/table';
import type { TaggedDates } from '../fit/dates';
import { spellProximity } from '../fit/distances';
import type { TaggedLimit } from '../fit/limits';
import type { Tagged } from '../fit/scopes';
import { bracketed, call, joined, type Piece, plain, printWeight, surrounded } from '../pieces';
import { connectorOf, type Target } from '../target';
import { printDateLimit, printDates } from './dates';
import { grouped } from './grouping';
import { printTerm } from './terms';
import { isPlainName, printBetween, printHeading, printSymbol, quoted } from './values';

/** Fewer lines than this are clearer with connectors than as `or/1-3`. */
const FEWEST_LISTED = 3;

/** `isLine`: the text will be a whole numbered line, where commands and lists may stand. */
export function printDatabase(query: Query, target: Target, isLine = false): string {
  const printer = new DatabasePrinter(target);
  return (isLine && printer.command(query)) || printer.print(target.table.tagsOnlyTerms ? query : grouped(query)).text;
}

class DatabasePrinter {
  private readonly table: DialectTable;

  constructor(private readonly target: Target) {
    this.table = target.table;
  }

  command(query: Query): string | undefined {
    const style = this.table.lines?.list;
    if ((query.kind !== 'or' && query.kind !== 'and') || (style !== 'ovid' && style !== 'cochrane')) return undefined;
    const numbers = query.operands.flatMap((operand) =>
      operand.kind === 'reference' && operand.label[0] === '#' ? [Number(operand.label.slice(1))] : []);
    const dates = query.operands.find(({ kind }) => kind === 'dates');
    if (style === 'ovid' && query.kind === 'and' && query.operands.length === 2 && numbers.length === 1 && dates) {
      return `limit ${numbers[0]} to ${printDateLimit(dates as TaggedDates)}`;
    }
    if (numbers.length < Math.max(FEWEST_LISTED, query.operands.length) || numbers.some((number, i) => number !== numbers[0] + i)) {
      return undefined;
    }
    return style === 'ovid'
      ? `${query.kind}/${numbers[0]}-${numbers.at(-1)}`
      : `{${query.kind.toUpperCase()} #${numbers[0]}-#${numbers.at(-1)}}`;
  }

  /** `around` is the tag that holds here. Where only terms take tags, it is written on each. */
  print(query: Query, around?: Tagged): Piece {
    const { table } = this;
    const part = (operand: Query): Piece => this.print(operand, around);
    switch (query.kind) {
      case 'term': return this.term(query, around);
      case 'cluster': return this.cluster(query, around);
      case 'between': return plain(printBetween(query, table));
      case 'heading': return plain(printHeading(query, table));
      case 'dates': return printDates(query as TaggedDates, table);
      case 'limit': return this.limit(query as TaggedLimit);
      case 'everything': return plain(table.everything!);
      case 'approximate': return { ...plain(query.source.replace(/\s+/g, ' ')), joint: /\s/.test(query.source) ? 'source' : undefined };
      case 'reference':
        return plain(query.label[0] === '#' && table.lines ? table.lines.reference.replace('{n}', query.label.slice(1)) : query.label);
      case 'or': case 'and': return this.junction(query, part);
      case 'xor': return joined(connectorOf(table, 'xor')!, query.operands.map(part));
      case 'except': {
        const removed = query.removed.length === 1
          ? query.removed[0]
          : { kind: 'or' as const, range: query.range, operands: query.removed };
        return joined(connectorOf(table, 'except') ?? 'AND NOT', [part(query.kept), part(removed)]);
      }
      case 'not': return joined(connectorOf(table, 'not')!, [plain(''), part(query.operand)]);
      case 'near': {
        const connector = spellProximity(query.proximity, table)!;
        const isRun = query.proximity.ordered && query.proximity.distance === 1;
        return joined(connector, [part(query.left), part(query.right)], ({ joint }, i) => isRun && i === 0 && joint === connector);
      }
      case 'fields': return this.fields(query as Tagged);
      case 'weight':
        return {
          ...surrounded('', part(query.operand), `^${printWeight(query.weight)}`),
          joint: query.operand.kind === 'weight' ? '^' : undefined,
        };
      case 'atLeast': case 'capitals': return this.function(query, part(query.operand));
      case 'brackets': return part(query.operand);
      default: throw new Error(`A fitted query holds no ${query.kind}.`);
    }
  }

  private junction({ kind, operands }: Junction, part: (operand: Query) => Piece): Piece {
    const connector = connectorOf(this.table, kind)!;
    const required = operands.filter((operand) => operand.kind !== 'prefer').map(part);
    const preferred = operands.flatMap((operand) => (operand.kind === 'prefer' ? [part(operand.operand)] : []));
    const all = joined(connector, required, ({ joint }) => joint === connector);
    if (preferred.length === 0) return all;
    const optional = connectorOf(this.table, 'optional');
    if (optional) return joined(optional, [all, joined(connectorOf(this.table, 'or')!, preferred)]);
    const { text, nesting } = joined('', [...required.map((piece) => surrounded('+', piece, '')), ...preferred]);
    return { text: text.replaceAll('  ', ' '), joint: '+', nesting };
  }

  private term(term: Term, around: Tagged | undefined): Piece {
    const { table } = this;
    const field = around?.fields[0];
    if (term.anchor && field !== undefined && knownField(field)?.holds === 'symbols') return plain(printSymbol(term, field, table));
    if (!table.tagsOnlyTerms) return plain(printTerm(term, this.target));
    return plain(
      `${printTerm(term, this.target, around!.codes[0] === table.defaultField && !/^\w+\*$/.test(textOf(term)))}[${around!.codes}]`,
    );
  }

  private cluster({ operands, slack, counting }: Cluster, around: Tagged | undefined): Piece {
    const phrase = `"${operands.map((term) => textOf(term)).join(' ')}"`;
    return plain(counting === 'between' ? `${phrase}[${around!.codes}:~${slack}]` : phrase + (slack > 0 ? `~${slack}` : ''));
  }

  private limit({ by, code, written }: TaggedLimit): Piece {
    if (by === 'field') return plain(this.table.tagsOnlyTerms ? 'hasabstract' : '[abstracts]/lim');
    const isBare = isPlainName(written) && (this.table.headings?.style === 'ovid' ? !written.includes(',') : !written.includes(' '));
    const value = plain(isBare ? written : quoted(written, this.table));
    return this.table.tagsOnlyTerms ? plain(`${value.text}[${code}]`) : this.tagged([code], value);
  }

  private fields(query: Tagged): Piece {
    const { codes, operand } = query;
    if (operand.kind === 'atLeast' && !this.table.functions) {
      return plain(`${this.tagged(codes, this.print(operand.operand, query)).text}/freq=${operand.times}`);
    }
    const inner = this.print(operand, query);
    return codes.length === 0 || this.table.tagsOnlyTerms ? inner : this.tagged(codes, inner);
  }

  private tagged(codes: readonly string[], inner: Piece): Piece {
    switch (this.table.fieldStyles[0]) {
      case 'dots': return surrounded('', inner, `.${codes}.`);
      case 'colonAfter': return surrounded('', inner, `:${codes}`);
      case 'colonBefore': return surrounded(`${codes}:`, inner, '');
      case 'code': return surrounded(`${codes} `, inner, '');
      case 'equals': return call(`${codes}=`, inner);
      case 'contains': return call('', surrounded(`${codes} contains `, bracketed({ ...inner, joint: '' }), ''));
      default: return call(String(codes), inner);
    }
  }

  private function(query: Extract<Wrapper, { kind: 'atLeast' | 'capitals' }>, inner: Piece): Piece {
    const { spelling } = this.table.functions!.find(
      (row) => (row.kind === 'capitals' ? 'capitals' in query && row.capitals === query.capitals : row.kind === query.kind),
    )!;
    return call(spelling.replace('{n}', 'times' in query ? String(query.times) : ''), inner);
  }
}
