/** Patent class symbols in any spacing, as the words of the one spelling that the index holds. */
import { startingWith } from '../../query/class-symbols';
import type { Query, Range, Term, WordPattern } from '../../query/model';
import type { Line } from '../line';
import { shown } from '../problems';
import { matchAt } from './patterns';

/** In `H04 G06` the `G` starts a new symbol; in `H04 G 6/00` it does not. */
const INTERNATIONAL =
  /([A-HY])(?:\s*(\d\d|\d(?=[*!]))(?:(?:\s+(?![A-HY]\s?\d\d(?![\d\s]*\/)))?([A-Z])(?:\s*0*(\d{1,4})(?:\s*\/\s*(\d{1,6})?)?)?)?)?([*!])?(?![^\s,;])/iy;
const UNITED_STATES = /0*([A-Z]{0,3}\d{1,3}|PLT)(?:\s*\/\s*(?:0*([A-Z]{0,3} ?\d+(?:\.\d+)?[A-Z]{0,2}))?)?([*!])?(?![^\s,;])/iy;
const SEPARATORS = /[\s,;]*/y;

interface ClassSymbol {
  parts: string[];
  /** Whether longer spellings of the last part are classes below it. */
  isPrefix: boolean;
}

/** `text` starts at `start` in the file, and `range` is all that was written. Several symbols are alternatives. */
export function readSymbols(text: string, start: number, range: Range, fields: readonly string[], whole: boolean, line: Line): Query {
  const terms: Term[] = [];
  for (let at = matchAt(SEPARATORS, text, 0)![0].length; at < text.length || terms.length === 0; at += matchAt(
    SEPARATORS, text, at,
  )![0].length) {
    const international = fields.some((field) => field !== 'uspc') ? matchAt(INTERNATIONAL, text, at) : null;
    const found = international ?? (fields.includes('uspc') ? matchAt(UNITED_STATES, text, at) : null);
    if (!found) {
      const written = matchAt(/\S*/y, text, at)![0];
      const example = fields[0] === 'uspc' ? '`705` or `705/26.1`' : '`H04L` or `H04L 29/06`';
      return line.error(
        'bad-symbol',
        written ? { start: start + at, end: start + at + written.length } : range,
        `${shown(written || '""')} is not a class symbol, such as ${example}.`,
      );
    }
    const words = wordsOf(international ? internationalSymbol(found, whole) : unitedStatesSymbol(found, whole));
    terms.push({
      kind: 'term', range: { start: start + at, end: start + at + found[0].length }, words, closable: words.slice(1).map(() => false),
      anchor: whole ? 'whole' : 'start', plurals: false, stemming: false, files: line.settings.files,
    });
    at += found[0].length;
  }
  return terms.length === 1 ? { ...terms[0], range } : { kind: 'or', range, operands: terms };
}

function internationalSymbol(
  [written, section, digits = '', subclass = '', group, subgroup, wildcard]: RegExpExecArray,
  whole: boolean,
): ClassSymbol {
  const head = section + digits + subclass;
  if (!group) return { parts: [head], isPrefix: !whole || Boolean(wildcard) };
  // `/00` names the main group, which holds every subgroup.
  if (!subgroup || (subgroup === '00' && !whole)) return { parts: [head, group], isPrefix: Boolean(wildcard) && !written.includes('/') };
  return { parts: [head, group, subgroup], isPrefix: !whole || Boolean(wildcard) };
}

function unitedStatesSymbol([written, mainClass, subclass = '', wildcard]: RegExpExecArray, whole: boolean): ClassSymbol {
  const parts = [mainClass, ...subclass.split(/[. ]/).filter(Boolean)];
  return { parts, isPrefix: wildcard ? subclass !== '' || !written.includes('/') : !whole && subclass.includes('.') };
}

function wordsOf({ parts, isPrefix }: ClassSymbol): WordPattern[] {
  return parts.map((part, i): WordPattern => {
    const text = part.toLowerCase();
    return isPrefix && i === parts.length - 1 ? startingWith(text) : { kind: 'word', text, exact: true };
  });
}
