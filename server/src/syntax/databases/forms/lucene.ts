/** Lucene's `+must -not`, `roam~1`, `"a b"~3`, `x^2` and `[a TO b]`. */
import { knownField } from '../../../query/fields';
import type { Bound, Query } from '../../../query/model';
import { OPERATORS } from '../../../query/operators';
import { fold } from '../../../text/characters';
import { QUOTES } from '../../entries';
import { clusterOf } from '../../cluster';
import { rangeOf } from '../../grammar/roles';
import { rewrite, shown } from '../../problems';
import { After, afterOperand, Before, Special, type Piece, type Rule } from '../lexing/pieces';
import { readRange } from '../reading/dates';
import { inFields } from '../reading/fields';
import { everything, leftOut, type Scope, type Value } from '../reading/scope';
import { readTerm } from '../reading/term';

const MOST_EDITS = 2;
const END = String.raw`[${QUOTES}][^${QUOTES}]*[${QUOTES}]|[^\s\]}]+`;
const NUMBER = /^-?\d+(?:\.\d+)?$/;

/** The pattern's first group is the weight. */
export function weightRule(pattern: RegExp): Rule {
  return {
    type: After,
    kind: 'sign',
    match: afterOperand(pattern),
    staysInFields: true,
    wrap(piece, inner, scope, range) {
      const [operand, weight] = [inner(scope), Number(piece.found[1])];
      if (!(weight > 0 && weight < Infinity)) {
        return scope.line.error('bad-number', rangeOf(piece), `A weight is a number above 0, as in ${shown(`noise${piece.image[0]}3`)}.`);
      }
      const node: Query = { kind: 'weight', range, weight, operand };
      scope.line.operators.push({ range: rangeOf(piece), operator: OPERATORS.weight, node, operands: [operand] });
      return node;
    },
  };
}

export const LUCENE_RULES: Rule[] = [
  { type: Special, kind: 'value', match: /\*:\*/y, read: (piece, scope) => everything(rangeOf(piece), scope) },
  {
    type: Before, kind: 'sign', match: /\+(?=[^\s)])/y, staysInFields: true, demands: 'present',
    wrap: (_, inner, scope) => inner(scope),
  },
  {
    type: Before,
    kind: 'sign',
    match: /[-–−](?=[^\s)])/y,
    staysInFields: true,
    demands: 'absent',
    wrap: (_, inner, scope, range) => ({ kind: 'not', range, operand: inner(scope), files: scope.line.settings.files }),
  },
  weightRule(/\^([\d.]*)/y),
  {
    type: After,
    kind: 'sign',
    match: afterOperand(new RegExp(`(?<=[${QUOTES}])~(\\d{0,4})`, 'y')),
    staysInFields: true,
    wrap(piece, inner, scope, range) {
      const [phrase, slop] = [inner(scope), Number(piece.found[1])];
      return phrase.kind === 'term' && slop > 0 ? { ...clusterOf(phrase, 'moves', slop), range } : phrase;
    },
  },
  {
    type: Special,
    kind: 'value',
    match: new RegExp(String.raw`([[{])\s*(${END})\s+TO\s+(${END})\s*([\]}])`, 'y'),
    read: (piece, scope) =>
      readBetween(boundOf(piece.found[2], piece.found[1] === '['), boundOf(piece.found[3], piece.found[4] === ']'), piece, scope),
  },
  {
    type: Special,
    kind: 'value',
    match: /(?<=[:(+\s])([<>])(=?)([^\s)]+)/y,
    read(piece, scope) {
      const bound = boundOf(piece.found[3], piece.found[2] === '=');
      return piece.found[1] === '>' ? readBetween(bound, undefined, piece, scope) : readBetween(undefined, bound, piece, scope);
    },
  },
  {
    type: Special,
    kind: 'value',
    match: /[[{][^\]}()]*[\]}]?/y,
    isMistake: true,
    read: (piece, { line }) => line.error(
      'bad-range', rangeOf(piece),
      `${shown(piece.image)} is not a range, as \`[2010 TO 2020]\` and \`{a TO *]\` are. \`TO\` is in capitals.`,
    ),
  },
  {
    type: Special, kind: 'value', match: /_exists_:([\w.-]+)/y,
    read: (piece, scope) => having(piece.found[1].toLowerCase(), piece, scope),
  },
  {
    type: Special,
    kind: 'value',
    match: /(?<=:)\*(?![^\s)^])/y,
    read: (piece, scope) => readBetween(undefined, undefined, piece, scope),
  },
  {
    type: Special, kind: 'value', match: /\/(?:[^/\\\n]|\\.)+\/(?![^\s)^])/y,
    read: (piece, scope) => leftOut('A regular expression', rangeOf(piece), scope),
  },
];

function having(field: string, piece: Piece, { line }: Scope): Query {
  return { kind: 'limit', range: rangeOf(piece), by: 'field', value: field, files: line.settings.files };
}

function boundOf(written: string, included: boolean): Bound | undefined {
  return written === '*' ? undefined : { value: written.replace(new RegExp(`[${QUOTES}\\\\]`, 'g'), ''), included };
}

function readBetween(from: Bound | undefined, to: Bound | undefined, piece: Piece, scope: Scope): Query {
  const [range, tag] = [rangeOf(piece), scope.tagging?.tags[0]];
  if (!from && !to) return tag ? having(tag.fields[0], piece, scope) : everything(range, scope);
  if (tag?.holds === 'dates') return readRange(from, to, tag.fields[0], scope, range);
  const isNumeric = [from, to].every((bound) => !bound || NUMBER.test(bound.value));
  const folded = (bound: Bound | undefined): Bound | undefined => (bound && !isNumeric ? { ...bound, value: fold(bound.value) } : bound);
  // A column of the corpus's own holds whole numbers; the usual fields hold numbers among words.
  const isInText = (!tag || knownField(tag.fields[0])) && [from, to].every((bound) => !bound || /^\d+$/.test(bound.value));
  const of = !isNumeric ? 'words' : isInText ? 'integers' : 'numbers';
  const node: Query = { kind: 'between', range, of, from: folded(from), to: folded(to), files: scope.line.settings.files };
  return tag ? inFields([tag], node, range, scope) : node;
}

export function readLuceneText(value: Value, scope: Scope): Query {
  const { line } = scope;
  const { range, quoted } = value;
  if (!quoted && /^(?:and|or|not)$/.test(value.text)) {
    line.warn(
      'lower-case-connector', range, `In small letters, ${shown(value.text)} is a word to search for, and no connector.`,
      rewrite(range, value.text.toUpperCase()),
    );
  }
  const [, text, tilde, written] = /^(.*?)(?:(?<!\\)(~)([\d.]*))?$/s.exec(value.text)!;
  const term = readTerm({ ...value, text: (quoted ? value.text : text).replace(/\\[*?]/g, ' ').replace(/\\(.)/g, '$1').trim() }, scope);
  if (quoted || !tilde || term.kind !== 'term') return term;
  const [word] = term.words;
  if (term.words.length > 1 || word.kind !== 'word') {
    return line.error('bad-term', range, '`~` works on one plain word, or after a phrase in quotes.');
  }
  // Below 1 it is the older form: how much of the word must agree.
  const number = Number(written || MOST_EDITS) || 0;
  const edits = Math.min(MOST_EDITS, Math.floor(number > 0 && number < 1 ? (1 - number) * word.text.length : number));
  return edits === 0 ? term : { ...term, words: [{ kind: 'fuzzy', text: word.text, edits }] };
}
