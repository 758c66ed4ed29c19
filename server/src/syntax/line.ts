import type { Query, Range } from '../query/model';
import type { Definitions } from './definitions';
import type { Entry } from './entries';
import { nearest, problem, rewrite, shown } from './problems';
import type { Settings } from './settings';
import type { Fix, OperatorUse, Problem, Token } from './statement';

const MOST_ERRORS = 100;

/** One statement while it is read: its text, what it may refer to, and what has been found in it. */
export class Line {
  problems: Problem[] = [];
  operators: OperatorUse[] = [];
  tokens: Token[] = [];
  runnable = true;
  private readonly errorStarts: number[] = [];

  constructor(
    readonly entry: Entry,
    readonly settings: Readonly<Settings>,
    readonly definitions: Definitions,
    readonly corpusFields: ReadonlySet<string> | undefined,
    readonly strict = false,
  ) {}

  source({ start, end }: Range): string {
    return this.entry.text.slice(start - this.entry.start, end - this.entry.start);
  }

  /** A second error on the same characters follows from the first, and is left out. */
  error(code: string, range: Range, message: string, ...fixes: Fix[]): Query {
    this.runnable = false;
    if (this.errorStarts.length < MOST_ERRORS && !this.errorStarts.includes(range.start)) {
      this.errorStarts.push(range.start);
      this.problems.push(problem('error', code, range, message, fixes));
    }
    return { kind: 'invalid', range };
  }

  warn(code: string, range: Range, message: string, ...fixes: Fix[]): void {
    if (this.problems.length < MOST_ERRORS) this.problems.push(problem('warning', code, range, message, fixes));
  }

  /** Takes back a warning that the tags around it have since made untrue. */
  withdraw(code: string, { start }: Range): void {
    this.problems = this.problems.filter((found) => found.code !== code || found.range.start !== start);
  }

  /** For what runs here as it was meant, but not in the database itself. */
  refuse(code: string, range: Range, message: string, ...fixes: Fix[]): void {
    if (this.strict) this.error(code, range, message, ...fixes);
    else this.warn(code, range, message, ...fixes);
  }

  /** The node for `#3` or `$name`. It shares the tree of the line that it names. */
  refer(label: string, range: Range): Query {
    const definition = this.definitions.find(label);
    if (!definition) return this.unknownLabel(label, range);
    this.runnable &&= definition.runnable;
    const { files } = definition;
    if (files !== this.settings.files && files?.join('\n') !== this.settings.files?.join('\n')) {
      const message = `${shown(label)} keeps its own \`@corpus\`: it searches ${files ? shown(files.join(' ')) : 'every file'}.`;
      this.problems.push(problem('info', 'other-corpus', range, message));
    }
    return { kind: 'reference', range, label, operand: definition.tree };
  }

  private unknownLabel(label: string, range: Range): Query {
    if (label[0] === '#') {
      const number = { title: `Search for the number ${label.slice(1)}`, range, text: `"${label.slice(1)}"` };
      return this.error('unknown-label', range, `There is no line ${shown(label)} above this one.`, number);
    }
    this.runnable = false;
    if (this.definitions.mayLackNames) return { kind: 'invalid', range };
    const similar = nearest(label.slice(1).toLowerCase(), this.definitions.byName.keys(), 3, 2);
    return this.error('unknown-label', range, `No line above this one is named ${shown(label)}.`, ...similar.map((name) =>
      rewrite(range, `$${name}`)));
  }
}
