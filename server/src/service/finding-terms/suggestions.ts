/** Words and phrases that are typical of a line's documents, as alternatives to the term at the cursor. */
import type { Hit } from '../../corpus/backend';
import type { TextEdit } from '../../protocol/editing';
import type { Suggestions } from '../../protocol/terms';
import type { Query, Term } from '../../query/model';
import { DEFAULT_RANKING } from '../../query/ranking';
import { shown } from '../../syntax/problems';
import { STOP_WORDS } from '../../text/stop-words';
import { Declined, toTextEdits } from '../editing/edits';
import { readVariants } from '../editing/rereading';
import { TermSet } from '../lint/searched';
import type { FileView } from '../open-file';
import type { Part } from '../parts';
import { addingAlternatives } from '../rewriting/alternatives';
import { isInProse, isWanted, isWrittenTerm, type Line, without } from '../rewriting/places';
import { checked, type Rewrite } from '../rewriting/rewrite';
import { inQuotes, plainWord, safelyWritten } from '../rewriting/written-words';
import type { Position, Strategy } from '../strategy';
import { excerpt, quantity, withPlainQuotes } from '../wording';
import { evidenceFor, lineAt, nearestTo } from './cursor';

const NO_TERM = 'Put the cursor on a word of a search to see other words that are typical of its results, and what each would add.';
const MOST_TRIED = 100;
const MOST_SUGGESTED = 25;
const MOST_DOCUMENTS = 20;

interface Target {
  line: Line;
  part: Part;
}

export async function suggestTerms(view: FileView, position: Position): Promise<Suggestions> {
  const target = targetAt(view.strategy, position);
  const { strategy, statement } = target.line;
  const evidence = await evidenceFor(view, target.line);
  const { hits, terms } = await evidence.ask('typicalTerms', { query: statement.tree, limit: MOST_TRIED });
  if (hits === 0) throw new Declined('This line finds no document to learn from. Try a wider line.');

  // A word that the line has elsewhere would stand in for two ideas at once.
  const searched = new TermSet([statement.tree]).words();
  const unsearched = terms.filter(({ text }) => text.split(' ').every((word) => STOP_WORDS.has(word) || !searched.covers(termOf(word))));
  // The real reader says what each would mean in its place, with the dialect's own fields and plurals.
  const attempts = unsearched.map(({ text }) => adding(target, text).attempts);
  const read = readVariants(strategy, statement, attempts.flat().map((edit) => [edit]));
  const trees = attempts.map(({ length }) => read.splice(0, length).find(({ runnable }) => runnable)?.tree ?? statement.tree);
  const adds = await evidence.counts(trees.map((tree) => without(tree, statement.tree)));
  const suggestions = unsearched.map(({ text, hits }, index) => ({ text, hits, adds: adds[index] }))
    .filter(({ adds }) => adds > 0).slice(0, MOST_SUGGESTED);

  const beside = strategy.textOf(target.part.node.range);
  const subject = `line ${statement.number}'s ${quantity(hits, 'document')}`;
  if (suggestions.length === 0) {
    throw new Declined(`${evidence.inThese}, no word that is typical of ${subject} would add any, as an alternative to ${shown(beside)}.`);
  }
  const summary = withPlainQuotes(`Typical of ${subject}, with what each would add as an alternative to ${shown(beside)}.`);
  return { kind: 'suggestions', beside: excerpt(beside), summary, hits, suggestions };
}

export function addTerm({ strategy }: FileView, position: Position, text: string): TextEdit {
  return toTextEdits(strategy, [withTerm(targetAt(strategy, position), text).edit])[0];
}

/** The best of the documents that a suggestion would add. */
export async function addedDocuments(view: FileView, position: Position, text: string): Promise<Hit[]> {
  const target = targetAt(view.strategy, position);
  const query: Query = without(withTerm(target, text).statement.tree, target.line.statement.tree);
  const page = await (await evidenceFor(view, target.line))
    .page({ query, ranking: DEFAULT_RANKING, offset: 0, limit: MOST_DOCUMENTS, passages: true });
  if ('refusal' in page) throw new Declined(page.refusal);
  return page.hits;
}

function targetAt(strategy: Strategy, position: Position): Target {
  const offset = strategy.offsetAt(position);
  const line = lineAt(strategy, offset, NO_TERM);
  const canHaveSynonyms = (part: Part): boolean =>
    isWanted(part) && isInProse(part) && part.parent?.node.kind !== 'cluster'
      && (isWrittenTerm(part) || ['reference', 'heading'].includes(part.node.kind));
  const part = nearestTo(offset, line.parts.filter(canHaveSynonyms));
  if (!part) throw new Declined(NO_TERM);
  return { line, part };
}

/** What it will mean is left to the dialect, which may give a bare word a field. */
function adding({ line, part }: Target, text: string): Rewrite {
  const written = safelyWritten(line, { node: termOf(text), text: text.includes(' ') ? inQuotes(line, text) : text });
  return { attempts: addingAlternatives(line, part, [written]).attempts };
}

function withTerm(target: Target, text: string): NonNullable<ReturnType<typeof checked>> {
  const sound = /^[\p{L}\p{M}\p{N} ]+$/u.test(text) ? checked(target.line.strategy, adding(target, text)) : undefined;
  if (!sound) throw new Declined(`${shown(text)} cannot be added in this place. Add it by hand.`);
  return sound;
}

function termOf(text: string): Term {
  const words = text.split(' ').map(plainWord);
  return {
    kind: 'term', range: { start: 0, end: 0 }, words, closable: words.slice(1).map(() => false), plurals: false, stemming: false,
    files: undefined,
  };
}
