/** The `#3`, `3.` or `$name =` that a statement may start with. */
import type { Range } from '../query/model';
import type { Dialect } from './dialect';
import type { Line } from './line';
import { rewrite, shown } from './problems';

/** What follows the `$`. */
export const NAME = String.raw`[\p{L}_](?:-?[\p{L}\p{M}\p{N}_]){0,200}`;

const NUMBER_LABEL = /(?:#(\d{1,9})(?:[.:](?!\S)|(?![^\s("“]))|(\d{1,9})\.(?!\S))\s*/y;
const NAME_LABEL = new RegExp(String.raw`\$(${NAME})\s*=\s*`, 'uy');

interface Label<Value> {
  value: Value;
  range: Range;
  /** Where the statement goes on, in its own text. */
  next: number;
}

export interface Labels {
  number: number;
  name?: string;
  numberRange?: Range;
  nameRange?: Range;
  /** An offset in the file. */
  queryStart: number;
}

export function readLabels(line: Line, dialect: Dialect | undefined, expected: number): Labels {
  const { start, continuations, label } = line.entry;
  const gathered = label ? { value: label.value, range: { start, end: start + label.length }, next: label.next } : undefined;
  const numbered = label === undefined ? numberLabelAt(line, 0, dialect) : gathered;
  const named = nameLabelAt(line, numbered?.next ?? 0);
  const number = numbered?.value ?? expected;
  checkNumber(line, numbered, expected);
  if (!numbered && (label === undefined || expected === 1)) checkBareNumber(line, dialect, expected);
  if (named && line.definitions.find(`$${named.value}`)) {
    line.error('repeated-label', named.range, `The name ${shown(`$${named.value}`)} is already in use above.`);
  }
  if (label === undefined) for (const offset of continuations) checkContinuation(line, offset, dialect);
  // A label may stand alone on its text line.
  const next = (named ?? numbered)?.next ?? 0;
  const queryStart = start + (line.entry.text[next] === '\n' ? continuations[0] : next);
  return { number, name: named?.value, numberRange: numbered?.range, nameRange: named?.range, queryStart };
}

function numberLabelAt(
  { entry: { text, start }, definitions }: Line,
  offset: number,
  dialect: Dialect | undefined,
): Label<number> | undefined {
  NUMBER_LABEL.lastIndex = offset;
  const found = NUMBER_LABEL.exec(text);
  if (!found) return undefined;
  const [written, value, next] = [found[0].trimEnd(), Number(found[1] ?? found[2]), NUMBER_LABEL.lastIndex];
  if (/\d$/.test(written)) {
    const connector = dialect?.connectorAt(text, next);
    if (next === text.length || text[next] === ')' || connector === 'other') return undefined;
    if (connector === 'not' && definitions.byNumber.has(value)) return undefined;
  }
  return { value, range: { start: start + offset, end: start + offset + written.length }, next };
}

function nameLabelAt({ entry: { text, start } }: Line, offset: number): Label<string> | undefined {
  NAME_LABEL.lastIndex = offset;
  const value = text[offset] === '$' ? NAME_LABEL.exec(text)?.[1] : undefined;
  if (value === undefined) return undefined;
  return { value, range: { start: start + offset, end: start + offset + 1 + value.length }, next: NAME_LABEL.lastIndex };
}

function checkNumber(line: Line, label: Label<number> | undefined, expected: number): void {
  const { byNumber } = line.definitions;
  if (!label) {
    const range = { start: line.entry.start, end: line.entry.start + line.entry.text.length };
    if (byNumber.has(expected)) {
      line.error('repeated-label', range, `This line would be #${expected}, which is already in use above. Give it a number of its own.`);
    }
  } else if (byNumber.has(label.value) || label.value !== expected) {
    const fixes = byNumber.has(expected) ? [] : [rewrite(label.range, line.source(label.range).replace(/\d+/, String(expected)))];
    if (byNumber.has(label.value)) line.error(
      'repeated-label', label.range, `There is already a line #${label.value} above. To refer to it, put a connector after it.`,
      ...fixes,
    );
    else line.warn(
      'number-jump', label.range, `The numbering jumps: this line is #${label.value}, where #${expected} was expected.`, ...fixes,
    );
  }
}

/** A pasted strategy may number its lines `3 aspirin`, which here would search for the 3. */
function checkBareNumber(line: Line, dialect: Dialect | undefined, expected: number): void {
  const found = /^(\d+)\s+/.exec(line.entry.text);
  if (!dialect || !found || Number(found[1]) !== expected || dialect.connectorAt(line.entry.text, found[0].length)) return;
  const range = { start: line.entry.start, end: line.entry.start + found[1].length };
  line.warn(
    'bare-number', range, `This is read as a number to search for. To number the line, write \`#${expected}\`.`,
    rewrite(range, `#${expected}`),
  );
}

/** An indented `$name =` needs no warning, because it is an error. */
function checkContinuation(line: Line, offset: number, dialect: Dialect | undefined): void {
  const label = numberLabelAt(line, offset, dialect);
  if (!label) return;
  const message =
    `${shown(line.source(label.range))} looks like a label, but its indent makes it part of the line above. Remove the indent to start a new line.`;
  line.warn('indented-label', label.range, message);
}
