import { stem } from 'porter2';
import type { Between, Capitals, FileScope, Gap, Term, WordPattern } from '../query/model';
import { spellingsOf } from '../text/spellings';
import { formsOf } from '../text/word-forms';
import type { Conditions, Pattern, Plan, Step, TermPlan } from './plan';
import * as nodes from './plan-nodes';

/** What the fields and functions around a term ask of it. */
export interface Context {
  key: string;
  fields: Conditions['fields'];
  capitals: readonly Capitals[];
  stems: boolean;
}

export function contextOf(fields: Context['fields'], capitals: Context['capitals'], stems: boolean): Context {
  return { key: fields || capitals.length > 0 || stems ? JSON.stringify([fields, capitals, stems]) : '', fields, capitals, stems };
}

export function conditionsOf({ key, fields, capitals }: Context, files: FileScope, anchor?: Term['anchor']): Conditions {
  return { key: `${key}${anchor ?? ''}${nodes.keyOfFiles(files)}`, fields, capitals, anchor, files };
}

export function planBetween({ of, from, to, files }: Between, context: Context): Plan {
  const conditions = conditionsOf(context, files);
  if (of === 'numbers') return nodes.values({ from, to }, conditions);
  const pattern: Pattern = { kind: of, from, to };
  return nodes.term(
    1, [{ from: 0, to: 1, words: nodes.words(new Map([[keyOf(pattern), pattern]]), context.fields !== undefined) }], conditions,
  );
}

/** Longer stretches of a term are read as one word only if they are a whole closable run. */
const MOST_CLOSED = 8;

export function planTerm(term: Term, context: Context): TermPlan {
  const { fields, stems } = context;
  const { words, closable } = withoutStopWords(term);
  const steps: Step[] = [];
  for (let from = 0; from < words.length; from++) {
    const startsRun = from === 0 || !closable[from - 1];
    for (let to = from + 1; startsRun || to - from <= MOST_CLOSED; to++) {
      const endsRun = to === words.length || !closable[to - 1];
      if (endsRun || to - from <= MOST_CLOSED) {
        const patterns = new Map<string, Pattern>();
        for (const pattern of patternsOf(words.slice(from, to), term, stems || term.stemming)) patterns.set(keyOf(pattern), pattern);
        steps.push({ from, to, words: nodes.words(patterns, fields !== undefined) });
      }
      if (endsRun) break;
    }
  }
  return nodes.term(words.length, steps, conditionsOf(context, term.files, term.anchor), words.length > 1 ? term.stopWords : undefined);
}

/** A term of nothing else keeps them. */
function withoutStopWords(term: Term): Pick<Term, 'words' | 'closable'> {
  const { words, closable, stopWords } = term;
  const kept = stopWords ? words.flatMap((word, place) => (word.kind === 'word' && stopWords.includes(word.text) ? [] : [place])) : [];
  if (kept.length === 0) return term;
  return {
    words: kept.map((place) => words[place]),
    closable: kept.slice(1).map((place, joint) => place === kept[joint] + 1 && closable[place - 1]),
  };
}

/** The patterns of these parts written as one word. */
function patternsOf(parts: WordPattern[], term: Term, stems: boolean): Pattern[] {
  let [text, lastText, edits, isExact] = ['', '', 0, false];
  for (const part of parts) {
    if (part.kind === 'wildcard') return [{ kind: 'wildcard', pieces: parts.flatMap(piecesOf) }];
    text += lastText = part.text;
    if (part.kind === 'fuzzy') edits = Math.max(edits, part.edits);
    else isExact ||= part.exact;
  }
  if (edits > 0) return [{ kind: 'fuzzy', text, edits }];
  if (isExact) return [{ kind: 'word', text }];
  const head = text.slice(0, -lastText.length);
  const patterns = formsOf(text, term).map((form): Pattern => ({ kind: 'word', text: form }));
  if (head) for (const form of formsOf(lastText, term)) patterns.push({ kind: 'word', text: head + form });
  if (stems) {
    for (const spelling of term.spellings ? [text, ...spellingsOf(text)] : [text]) patterns.push({ kind: 'stem', text: stem(spelling) });
  }
  return patterns;
}

function piecesOf(part: WordPattern): (string | Gap)[] {
  return part.kind === 'wildcard' ? part.pieces : [part.text];
}

function keyOf(pattern: Pattern): string {
  if (pattern.kind === 'wildcard') {
    return pattern.pieces
      .map((piece) => (typeof piece === 'string' ? piece : `{${piece.least},${piece.most}${piece.digits ? 'd' : ''}}`))
      .join('');
  }
  if (!('text' in pattern)) return JSON.stringify(pattern);
  return pattern.kind === 'word' ? pattern.text : `${pattern.text}~${pattern.kind === 'fuzzy' ? pattern.edits : 'stem'}`;
}
