/** What several commands say about mistakes and about the corpus. */
import type { Batch, CountedLine, SearchedLine } from '../service/counting/batch';
import type { Diagnostic } from '../service/diagnostics';
import { filesLeftOut, quantity } from '../service/wording';
import { EXIT, type ExitCode } from './options';
import { harmless, paint, print } from './terminal';

/** Lines and columns count from 1. */
export interface FileDiagnostic extends Omit<Diagnostic, 'range'> {
  file: string;
  line: number;
  column: number;
}

export const SOME_LEFT_OUT = 'Some files were left out of the index: "bquery index" says why.';
const COLOURS = { error: 'red', warning: 'yellow', info: 'cyan', hint: 'dim' } as const;

export function inFile(file: string, diagnostics: Diagnostic[]): FileDiagnostic[] {
  return diagnostics.map(({ range: { start }, ...rest }) => ({ file, line: start.line + 1, column: start.character + 1, ...rest }));
}

export function printDiagnostics(diagnostics: FileDiagnostic[], stream: NodeJS.WriteStream): void {
  const describe = ({ file, line, column, severity, code, message }: FileDiagnostic): string =>
    `${harmless(file)}:${line}:${column}: ${paint(COLOURS[severity], severity, stream)}: ${harmless(message)} ${paint('dim', `[${code}]`, stream)}`;
  print(diagnostics.map(describe), stream);
}

export function exitCodeFor(diagnostics: FileDiagnostic[]): ExitCode {
  return diagnostics.some(({ severity }) => severity === 'error') ? EXIT.queryError : EXIT.done;
}

export function describeCaveat(caveat: string): string {
  return paint('yellow', `Note: ${harmless(caveat)}`);
}

export function describeCorpus(batch: Batch<Partial<CountedLine & SearchedLine>>): string {
  const { documents, complete, skipped, lines, includesDuplicates } = batch;
  const sentences = [`Searched ${quantity(documents, 'document')}.`];
  if (!includesDuplicates) sentences.push('Duplicates are left out.');
  else if (lines.some((line) => (line.count ?? line.total ?? 0) > 1)) sentences.push('Any duplicates are counted.');
  if (skipped > 0) sentences.push(paint('yellow', `${filesLeftOut(skipped)}: "bquery index" says why.`));
  if (!complete) sentences.push(paint('yellow', 'The index is unfinished, so these counts are incomplete.'));
  return sentences.join(' ');
}
