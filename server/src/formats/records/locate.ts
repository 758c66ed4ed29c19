/** Finds a hit again by its words, so that no reader has to keep track of where each character came from. */
import type { Document } from '../../text/document';
import { type Place, type Range, rangeIn } from '../format';
import type { Source } from '../source';

/** Tags, entities and JSON's escapes. */
const NOTATION = /<\/?[a-z][\w:-]*(?: [\w:-]+=[^<>]*)?\/?>|&#?\w{1,8};|\\[nrt]/gi;
const WORD = /[\p{L}\p{N}]+/gu;
/** How much text before a hit must match too. The less, the likelier that another place matches. */
const CONTEXTS = [200, 30, 0];
const LONGEST_HIT = 300;

export function locateInRecord(source: Source, document: Document, { value, start, end }: Place): Range | undefined {
  const { text: valueText, field } = document.values[value] ?? {};
  if (valueText === undefined || field === 'path') return undefined;
  // Tags and indents make a record longer than its values.
  const reach = document.values.reduce((sum, { text }) => sum + 2 * text.length + 200, 4000);
  const written = textFrom(source, document.line ?? 0, reach);
  const text = blankNotation(written);
  // Where many records share a line, this one is where its longest value is.
  const longest = document.values.reduce((a, b) => (b.text.length > a.text.length ? b : a)).text;
  const anchor = written.length > 2 * reach ? Math.max(0, text.search(new RegExp(patternOf(longest.slice(0, LONGEST_HIT)), 'u'))) : 0;
  const hit = patternOf(valueText.slice(start, Math.min(end, start + LONGEST_HIT)));
  for (const context of hit ? CONTEXTS : []) {
    const [before, after] = [
      valueText.slice(Math.max(0, start - context), start), end - start > LONGEST_HIT ? '' : valueText.slice(end, end + context),
    ].map(patternOf);
    const pattern = new RegExp([before, `(${hit})`, after].filter(Boolean).join(GAP), 'dgu');
    pattern.lastIndex = Math.max(0, anchor - reach);
    const extents = Array.from(text.slice(0, anchor + 2 * reach).matchAll(pattern), (match) => match.indices![1]!);
    const [nearest] = extents.sort((a, b) => Math.abs(a[0] - anchor) - Math.abs(b[0] - anchor));
    if (nearest) return rangeIn(written, nearest, document.line);
  }
  return undefined;
}

const GAP = String.raw`[^\p{L}\p{N}]*`;

function patternOf(text: string): string {
  return (blankNotation(text).match(WORD) ?? []).join(GAP);
}

function blankNotation(text: string): string {
  return text.replace(NOTATION, (notation) => ' '.repeat(notation.length));
}

function textFrom(source: Source, firstLine: number, length: number): string {
  let [number, text] = [0, ''];
  for (const line of source.lines()) {
    if (number++ >= firstLine) text += `${line ?? ''}\n`;
    if (text.length >= length) break;
  }
  return text;
}
