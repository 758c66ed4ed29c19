import { dirname, resolve } from 'node:path';
import type { Range } from '../query/model';
import { withSlashes } from '../text/paths';
import { Definitions, type Definition } from './definitions';
import { DIALECTS, unknownDialectMessage } from './dialects';
import { applyDirective, type DirectiveTarget } from './directives';
import { entriesOf, gatherByIndent, type Entry } from './entries';
import { MOST_FILE_BYTES, MOST_NESTING } from './limits';
import { Line } from './line';
import { problem, shown } from './problems';
import { readStatement } from './read-statement';
import { DEFAULT_SETTINGS, type Settings } from './settings';
import type { Problem, QueryFile, ReadOptions, Statement } from './statement';
import { restoreOrder } from './statement-order';

/** By resolved path, so that each is read once. Undefined for a file that could not be read. */
export type ImportedFiles = Map<string, FileReader | undefined>;

/** Reads one file from the top, and the files that it imports. */
export class FileReader implements DirectiveTarget {
  readonly statements: Statement[] = [];
  readonly problems: Problem[] = [];
  readonly ownImports: QueryFile['ownImports'] = [];
  readonly settings: Settings;
  private readonly definitions = new Definitions();
  /** The names given in this file; those it imports are not passed on. */
  private readonly ownNames = new Map<string, Definition>();
  private readonly importedPaths = new Set<string>();
  /** The first error, or the one in an imported file that caused it. */
  private cause: string | undefined;

  /** `chain` holds the resolved paths of the files being read, this one last. */
  constructor(private readonly options: ReadOptions, private readonly imported: ImportedFiles, private readonly chain: string[]) {
    this.settings = { ...DEFAULT_SETTINGS, dialect: options.dialect?.toLowerCase() ?? DEFAULT_SETTINGS.dialect };
  }

  read(text: string): this {
    if (Buffer.byteLength(text) > MOST_FILE_BYTES) {
      this.definitions.mayLackNames = true;
      this.fail('limit', { start: 0, end: 1 }, `A query file may hold at most ${MOST_FILE_BYTES / 2 ** 20} MB.`);
      return this;
    }
    let previous: Entry | undefined;
    let dialectIsChosen = false;
    for (const entry of entriesOf(
      text,
      (lines, first) => (DIALECTS.get(this.settings.dialect)?.gather ?? gatherByIndent)(lines, first, this.statements.at(-1)),
    )) {
      if (entry.kind === 'directive') {
        applyDirective(entry, this);
        dialectIsChosen ||= /^@dialect\s/i.test(entry.text);
      } else {
        const range = this.addStatement(entry);
        if (previous?.kind === 'directive' && entry.indent > previous.indent && !entry.label) {
          this.problems.push(problem(
            'warning',
            'indented-line',
            range,
            'A directive has no continuation, so this starts a new search line despite its indent.',
          ));
        }
        if (!dialectIsChosen && this.statements.length === 1 && !DIALECTS.has(this.settings.dialect)) {
          this.fail('unknown-dialect', range, unknownDialectMessage(shown(this.settings.dialect)));
        }
      }
      previous = entry;
    }
    this.problems.push(...restoreOrder(this.statements, text));
    this.problems.sort((a, b) => a.range.start - b.range.start);
    return this;
  }

  private addStatement(entry: Entry): Range {
    const line = new Line(entry, this.settings, this.definitions, this.options.corpusFields, this.options.strict);
    const { statement, definition } = readStatement(line, (this.statements.at(-1)?.number ?? 0) + 1);
    this.statements.push(statement);
    for (const found of line.problems) this.problems.push(found);
    // A repeated label is an error, so it replaces the first with a line that cannot be run.
    this.definitions.byNumber.set(statement.number, definition);
    const name = statement.name?.toLowerCase();
    if (name !== undefined) {
      this.definitions.byName.set(name, definition);
      this.ownNames.set(name, definition);
    }
    return statement.range;
  }

  importFile(written: string, range: Range): void {
    const path = resolve(dirname(this.options.path ?? '.'), withSlashes(written));
    this.ownImports.push({ path, range });
    if (this.importedPaths.has(path)) return;
    this.importedPaths.add(path);
    const file = this.load(path);
    if (typeof file === 'string') {
      this.definitions.mayLackNames = true;
      this.fail('bad-import', range, `${shown(written)} ${file}.`);
      return;
    }
    this.definitions.mayLackNames ||= file.definitions.mayLackNames;
    const clash = this.takeNames(file);
    const cause = file.cause ?? file.problems.find(({ severity }) => severity === 'error')?.message;
    if (clash) this.fail(
      'repeated-label', range, `${shown(written)} gives the name ${shown(`$${clash}`)}, which is already in use above.`,
    );
    else if (cause) this.fail('bad-import', range, `${shown(written)} has an error: ${cause}`);
    this.cause ??= cause;
  }

  /** The file, or why it cannot be imported. */
  private load(path: string): FileReader | string {
    if (this.chain.includes(path)) return 'is imported in a circle: it leads back to itself';
    if (this.chain.length > MOST_NESTING) return `is more than ${MOST_NESTING} imports deep`;
    if (!this.imported.has(path)) {
      const text = this.options.readImport?.(path);
      this.imported.set(path, undefined);
      if (text !== undefined) {
        this.imported.set(
          path, new FileReader({ ...this.options, path, dialect: undefined }, this.imported, [...this.chain, path]).read(text),
        );
      }
    }
    return this.imported.get(path) ?? 'cannot be read. Its path starts from the folder of the file that imports it';
  }

  /** Gives the first name that was in use already. Such a name is ambiguous, so it cannot be run. */
  private takeNames(file: FileReader): string | undefined {
    let clash: string | undefined;
    for (const [name, definition] of file.ownNames) {
      const isTaken = this.definitions.byName.has(name);
      if (isTaken) clash ??= name;
      this.definitions.byName.set(name, isTaken ? { ...definition, runnable: false } : definition);
    }
    return clash;
  }

  private fail(code: string, range: Range, message: string): void {
    this.problems.push(problem('error', code, range, message));
  }
}
