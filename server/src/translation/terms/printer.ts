/** Prints a query in the `terms` syntax, keeping its shape. The text means exactly the same, or there is none. */
import { knownField } from '../../query/fields';
import type { FileScope, Proximity, Query, Term } from '../../query/model';
import { LONGEST_DISTANCE } from '../../query/operators';
import { DEFAULT_SETTINGS, type Settings } from '../../syntax/settings';
import { findsTheSame, isFixed } from '../found-words';
import { bracketed, call, joined, type Piece, printWeight, refuseIfTooLarge } from '../pieces';
import { type Printed, printed, Refusal } from '../refusal';
import { hasPlural, printPeriod, printSymbol, printWords } from './leaves';

export interface PrintOptions {
  /** Of the line that the text will stand in. */
  settings?: Pick<Settings, 'plurals' | 'stemming' | 'files'> & Partial<Pick<Settings, 'minimum'>>;
  /** Writes out the lines that are referred to, in place of their labels. */
  inline?: boolean;
}

export function printTerms(query: Query, options: PrintOptions = {}): Printed {
  return printed(() => new TermsPrinter(options).print(query, undefined).text);
}

/** Undefined where the syntax has no such connector. */
export function termsConnector({ unit, distance, ordered, negated, stopWords, inSentence }: Proximity): string | undefined {
  if (unit === 'value' || stopWords || inSentence || distance > LONGEST_DISTANCE) return undefined;
  return `${negated ? 'NOT ' : ''}${ordered ? '+' : '/'}${distance || ''}${unit === 'word' ? '' : unit[0]}`;
}

const CAPITALS = { all: 'allcaps', some: 'caps', none: 'nocaps' };

class TermsPrinter {
  private readonly settings: NonNullable<PrintOptions['settings']>;
  private terms = 0;

  constructor(private readonly options: PrintOptions) {
    this.settings = options.settings ?? DEFAULT_SETTINGS;
  }

  /** `field` is the innermost around the query, and `stems` is whether `stem()` is around it. */
  print(query: Query, field: string | undefined, stems = false): Piece {
    const part = (operand: Query): Piece => this.print(operand, field, stems);
    if ('files' in query) this.checkFiles(query.files);
    switch (query.kind) {
      case 'term': return this.leaf(this.term(stems ? { ...query, stemming: true } : query, field, stems));
      case 'dates': return this.leaf(`${shortName(query.field)}(${query.days.map(printPeriod).join(' OR ')})`);
      case 'or': return joined('OR', query.operands.map(part), ({ joint }) => joint === 'OR');
      case 'and': return joined('&', query.operands.map(part), ({ joint }) => joint === '&' || joint === 'NOT');
      case 'except': return joined('%', [query.kept, ...query.removed].map(part));
      case 'not': return joined('NOT', [{ text: '', nesting: 0 }, part(query.operand)]);
      case 'near': {
        const connector = termsConnector(query.proximity) ?? refuse('this kind of proximity');
        return joined(connector, [part(query.left), part(query.right)], ({ joint }, i) => i === 0 && joint === connector);
      }
      case 'someOf': return call(`min${query.least}`, ...query.operands.map(part));
      case 'prefer': return call(query.kind, part(query.operand));
      case 'stem': return call(query.kind, this.print(query.operand, field, true));
      case 'atLeast': return call(`atleast${query.times}`, part(query.operand));
      case 'capitals': return call(CAPITALS[query.capitals], part(query.operand));
      case 'fields': return query.fields === 'all'
        ? call('all', part(query.operand))
        : call(query.fields.map(shortName).join(','), this.print(query.operand, query.fields[0], stems));
      case 'weight': {
        const { text, nesting } = query.operand.kind === 'weight' ? call('', part(query.operand)) : bracketed(part(query.operand));
        return { text: `${text}^${printWeight(query.weight)}`, nesting };
      }
      case 'brackets': return part(query.operand);
      case 'reference': return this.options.inline ? part(query.operand) : this.leaf(query.label.replace(/^\w*?(?=\d+$)/, '#'));
      case 'invalid': throw new Refusal('This line has an error.');
      default: return refuse('a part of this line');
    }
  }

  private leaf(text: string): Piece {
    refuseIfTooLarge(++this.terms);
    return { text, nesting: 0 };
  }

  private term(term: Term, field: string | undefined, stems: boolean): string {
    if (field !== undefined && knownField(field)?.holds === 'symbols') return printSymbol(term, field);
    const [plurals, stemming] = [this.settings.plurals, this.settings.stemming || stems];
    const varying = term.words.filter((word) => word.kind === 'word' && !word.exact);
    const hasDigitGap = term.words.some((word) =>
      word.kind === 'wildcard' && word.pieces.some((piece) => typeof piece === 'object' && piece.digits));
    const hasOtherForms = term.words.some((word) =>
      word.kind === 'word' && !findsTheSame(word, term, { plurals: term.plurals, stemming: term.stemming }));
    if (term.anchor === 'start' || hasDigitGap || (term.stopWords && term.words.length > 1) || hasOtherForms) refuse('a term of this line');
    const pluralsDiffer = varying.some((word) => word.kind === 'word' && !findsTheSame(word, term, { ...term, plurals }));
    if (!isFixed(term) && varying.length > 0 && (pluralsDiffer || (stemming && !term.stemming))) {
      throw new Refusal('A part of this line was written under other settings for plurals or stemming.');
    }
    const isJoined = term.closable.includes(true);
    const text = printWords(term, (word) =>
      word.kind === 'word' && (word.exact || (isFixed(term) && (stemming || (plurals && (isJoined || hasPlural(word)))))));
    return term.stemming && !stemming ? `stem(${text})` : text;
  }

  private checkFiles(files: FileScope): void {
    if (String(files) !== String(this.settings.files)) throw new Refusal('A part of this line searches another `@corpus`.');
  }
}

function refuse(what: string): never {
  throw new Refusal(`The \`terms\` syntax has no exact form for ${what}.`);
}

function shortName(field: string): string {
  return knownField(field)?.short ?? field;
}
