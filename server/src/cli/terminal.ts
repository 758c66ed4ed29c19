/** Writing for people and for scripts. */
import { styleText } from 'node:util';
import { reasonFor } from '../service/wording';
import { EXIT } from './options';

type Style = Parameters<typeof styleText>[0];

const COMMANDING = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** A reader that has seen enough, such as `head`, is no fault. Output that is lost otherwise is one. */
export function surviveClosedPipes(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    complain(`The output could not be written: ${reasonFor(error)}`);
    process.exitCode = EXIT.badInput;
  });
}

/** Text from a user's file on one line, without the characters that would command a terminal or reorder what it shows. */
export function harmless(text: string): string {
  return text.replace(/\s+/g, ' ').replace(COMMANDING, '\ufffd');
}

export function hasColour(stream: NodeJS.WriteStream = process.stdout): boolean {
  const { FORCE_COLOR } = process.env;
  return FORCE_COLOR === undefined ? stream.isTTY === true && stream.hasColors() : !['0', 'false'].includes(FORCE_COLOR);
}

export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return hasColour(stream) ? styleText(style, text, { validateStream: false }) : text;
}

export function print(lines: string[], stream: NodeJS.WriteStream = process.stdout): void {
  if (lines.length > 0) stream.write(`${lines.join('\n')}\n`);
}

export function printJson(value: object): void {
  print([JSON.stringify(value).replace(COMMANDING, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`)]);
}

export function complain(message: string): void {
  print([`bquery: ${harmless(message)}`], process.stderr);
}

/** Rows in columns. All but the last column hold plain text, and are aligned to the right. */
export function table(rows: string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows) row.slice(0, -1).forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  return rows.map((row) => row.map((cell, column) => cell.padStart(widths[column] ?? 0)).join('  '));
}

/** A table whose first row is its heading. */
export function headedTable(rows: string[][]): string[] {
  return table(rows).map((row, at) => (at === 0 ? paint('bold', row.trimEnd()) : row.trimEnd()));
}
