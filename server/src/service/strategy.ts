import { basename } from 'node:path';
import { type Position, type Range as TextRange, TextDocument } from 'vscode-languageserver-textdocument';
import { SourceFile } from '../formats/source-file';
import type { Range } from '../query/model';
import { DIALECTS, unknownDialectMessage } from '../syntax/dialects';
import { readQueryFile } from '../syntax/query-file';
import type { Problem, QueryFile, Statement } from '../syntax/statement';

export type { Position, TextRange };

export interface QuerySource {
  text: string;
  /** Absolute. Text that is not saved anywhere has none. */
  path?: string;
  /** Tells apart texts that have no path. */
  id?: string;
  dialect?: string;
}

/** What a file's meaning depends on, besides its own text. */
export interface Surroundings {
  readImport: (path: string) => string | undefined;
  /** Undefined while there is no complete index to ask. */
  fields: readonly string[] | undefined;
}

/** A saved `.bq` file's text, whatever its encoding. Throws if it cannot be read. */
export function readSavedQuery(path: string): string {
  return new SourceFile(path, basename(path)).text();
}

/** The same, or undefined if it cannot be read. */
export function readIfThere(path: string): string | undefined {
  try {
    return readSavedQuery(path);
  } catch {
    return undefined;
  }
}

/** Throws unless a dialect has this name. */
export function requireDialect(name: string): void {
  if (!DIALECTS.has(name.toLowerCase())) throw new Error(unknownDialectMessage(`"${name}"`));
}

/** One reading of a `.bq` file. It never changes. */
export class Strategy {
  readonly file: QueryFile;
  readonly statements: Statement[];
  readonly problems: Problem[];
  private readonly lines: TextDocument;
  private readonly imported = new Map<string, string | undefined>();

  constructor(
    readonly source: QuerySource,
    readonly surroundings: Surroundings,
  ) {
    const { readImport, fields } = surroundings;
    const { text, path, dialect } = source;
    const remember = (importPath: string): string | undefined => this.imported.set(importPath, readImport(importPath)).get(importPath);
    this.file = readQueryFile(text, { path, dialect, readImport: remember, corpusFields: fields && new Set(fields) });
    this.statements = this.file.statements;
    this.problems = this.file.problems;
    this.lines = TextDocument.create('', 'bquery', 0, text);
  }

  /** The same file as it would be read with another text. */
  withText(text: string): Strategy {
    return new Strategy({ ...this.source, text }, this.surroundings);
  }

  /** Whether reading the same text again would give the same. */
  holdsIn({ readImport, fields }: Surroundings): boolean {
    return JSON.stringify(fields) === JSON.stringify(this.surroundings.fields) &&
      [...this.imported].every(([path, text]) => readImport(path) === text);
  }

  textOf({ start, end }: Range): string {
    return this.lines.getText().slice(start, end);
  }

  rangeOf({ start, end }: Range): TextRange {
    return { start: this.lines.positionAt(start), end: this.lines.positionAt(end) };
  }

  offsetsOf({ start, end }: TextRange): Range {
    return { start: this.offsetAt(start), end: this.offsetAt(end) };
  }

  offsetAt(position: Position): number {
    return this.lines.offsetAt(position);
  }

  /** Why the file cannot be run as a whole, if that is so. */
  get fault(): string | undefined {
    const broken = this.statements.find(({ runnable }) => !runnable);
    if (broken) return `Line ${broken.number} has an error: ${this.faultOf(broken)}`;
    const error = this.problems.find(({ severity }) => severity === 'error');
    return error?.message ?? (this.statements.length === 0 ? 'There is no search line in this file.' : undefined);
  }

  /** Why a statement that is not runnable has no count. */
  faultOf(statement: Statement): string {
    const error = this.problems.find(({ severity, range }) => severity === 'error' && touches(range, statement.range));
    return error?.message ?? 'This line depends on one that has an error.';
  }
}

/** Whether two ranges overlap or meet. */
export function touches(a: Range, b: Range): boolean {
  return a.start <= b.end && b.start <= a.end;
}
