/** dtSearch's signs: `apply~`, `ba%nana`, `#smith`, `fast&`, `12~~24`, `apple:5`, `"##a.*"` and `xfirstword`. */
import type { Query } from '../../../query/model';
import { rangeOf } from '../../grammar/roles';
import { shown } from '../../problems';
import { Special, type Rule } from '../lexing/pieces';
import { approximate, everything, leftOut, type Scope, type Value } from '../reading/scope';
import { readTerm } from '../reading/term';
import { weightRule } from './lucene';

const MOST_EDITS = 2;
const STEMMED = /(?<=\w)~(?!\S)/g;
const WIDENED = [
  { sign: /(?<=\w)&(?!\S)/g, reason: 'dtSearch’s thesaurus is not known here, so only the word itself is searched.' },
  {
    sign: /(?<!\S)#(?=[a-z])/gi, reason: 'Words that sound alike cannot be found here, so words within two edits are searched.',
    edits: MOST_EDITS,
  },
];

export const DTSEARCH_RULES: Rule[] = [
  {
    type: Special,
    kind: 'value',
    match: /(?:date|mail|creditcard|xfilter) ?\((?:[^()]|\([^()]*\))*\)/iy,
    read: (piece, scope) => leftOut(shown(piece.image), rangeOf(piece), scope),
  },
  weightRule(/(?<=[a-z*?"”)]):(\d{1,4})(?![^\s)])/iy),
];

export function readDtSearchText(value: Value, scope: Scope): Query {
  const { text, range } = value;
  if (/^x(?:first|last)word$/i.test(text)) {
    return approximate(
      everything(range, scope), `The distance to ${shown(text)} cannot be measured here, so the other side counts anywhere.`,
      range, scope,
    );
  }
  if (text.includes('##')) return leftOut('A regular expression', range, scope);
  const [, from, to] = /^(\d{1,15}) ?~~ ?(\d{1,15})$/.exec(text) ?? [];
  if (from) {
    return {
      kind: 'between', range, of: 'integers', from: { value: from, included: true }, to: { value: to, included: true },
      files: scope.line.settings.files,
    };
  }
  if (text.includes('~~')) {
    return scope.line.error(
      'bad-range', range, 'A range stands by itself between two whole numbers, as in `12~~24`. Join it to words with `w/1`.',
    );
  }
  return /[~%&#]/.test(text) ? readSigned(value, scope) : readTerm(value, scope);
}

function readSigned(value: Value, scope: Scope): Query {
  const { text, range } = value;
  const parts = text.trim().split(/\s+/);
  const isFuzzy = (part: string): boolean => /[a-z]%|%[a-z]/i.test(part);
  const plain = parts.map((part) => (isFuzzy(part) ? part.replaceAll('%', '') : part)).join(' ');
  const stemmed = parts.filter((part) => part.match(STEMMED));
  const term = readTerm({ ...value, text: plain }, { ...scope, stemming: stemmed.length > 0 });
  if (term.kind !== 'term') return term;
  const reasons = stemmed.length > 0 && stemmed.length < parts.length
    ? ['A phrase is stemmed here in all its words or none, so all are.']
    : [];
  for (const part of parts) {
    const widened = WIDENED.find(({ sign }) => part.match(sign));
    const edits = isFuzzy(part) ? Math.min(part.split('%').length - 1, MOST_EDITS) : widened?.edits;
    const letters = part.replace(/[%#]/g, '').toLowerCase();
    if (edits) {
      term.words = term.words.map((word) =>
        word.kind === 'word' && word.text === letters ? { kind: 'fuzzy', text: letters, edits } : word);
    }
    if (isFuzzy(part)) {
      reasons.push('dtSearch keeps the letters before `%` as they are. Here any letter may differ, in at most two places.');
    } else if (widened) {
      reasons.push(widened.reason);
    }
  }
  return reasons.length > 0 ? approximate(term, [...new Set(reasons)].join(' '), range, scope) : term;
}
