/** The view of the words that a wildcard matches. */
import type { TextEdit } from '../../protocol/editing';
import type { LeaveOutParams, WildcardWords } from '../../protocol/terms';
import { shown } from '../../syntax/problems';
import { applyEdits, Declined } from '../editing/edits';
import type { Evidence } from '../lint/evidence';
import type { FileView } from '../open-file';
import { asWritten } from '../rewriting/alternatives';
import { anyOf, isWrittenTerm, type Line, without } from '../rewriting/places';
import { checked } from '../rewriting/rewrite';
import { wordRanges } from '../rewriting/written-words';
import type { Position, Strategy } from '../strategy';
import { excerpt, quantity, withPlainQuotes } from '../wording';
import { evidenceFor, lineAt, nearestTo } from './cursor';
import { leavingOut } from './leaving-out';
import { type MatchedWords, matchedWords, MOST_WORDS, withExactWord } from './matched-words';

const NO_WILDCARD =
  'Put the cursor on a word with a wildcard, such as `liab!` or `therap*`, to see the words that it matches and leave some out.';

export async function wildcardWords(view: FileView, position: Position): Promise<WildcardWords> {
  const { line, matched, evidence } = await wordsAt(view, view.strategy, position);
  const { words, isWhole, part } = matched;
  const term = line.strategy.textOf(part.node.range);
  const advice = !isWhole ? ' These are the commonest.' : words.length > 1 ? ' Untick one to leave it out.' : '';
  const amount = words.length === 0 ? 'no word' : isWhole ? quantity(words.length, 'word') : `more than ${MOST_WORDS} words`;
  const summary = withPlainQuotes(`${evidence.inThese}, ${shown(term)} matches ${amount}.${advice}`);
  return { kind: 'words', term: excerpt(term), summary, words: words.map(({ word, documents }) => ({ word, documents })) };
}

/** It always starts from the wildcard as it was written, so that ticking a word again brings it back. */
export async function leaveOutWords(view: FileView, { listedIn, position, leftOut }: LeaveOutParams): Promise<TextEdit> {
  const { strategy } = view;
  const { line, matched, evidence } = await wordsAt(view, strategy.withText(listedIn), position);
  const { range } = line.statement;
  const now = { start: range.start, end: range.end + strategy.source.text.length - listedIn.length };
  if (now.end < now.start || applyEdits(strategy.source.text, [{ range: now, text: line.strategy.textOf(range) }]) !== listedIn) {
    throw new Declined('The search has changed since these words were listed. Try again.');
  }
  if (leftOut.length === 0) return { range: strategy.rangeOf(now), newText: line.strategy.textOf(range) };
  const ways = leavingOut(line, matched, leftOut);
  if (typeof ways === 'string') throw new Declined(ways);
  const [sound] = ways.flatMap((way) => checked(line.strategy, way) ?? []);
  if (!sound) throw new Declined('Alternatives cannot be written in this place, so the words must be changed by hand.');
  await requireAllListed(matched, evidence);
  return { range: strategy.rangeOf(now), newText: applyEdits(listedIn, [sound.edit], range) };
}

/** `co-defend!` also matches codefendants, where its wildcard has no word of its own to list. */
async function requireAllListed({ part, index, words }: MatchedWords, evidence: Evidence): Promise<void> {
  if (!part.node.closable.includes(true)) return;
  const listed = words.flatMap(({ word, joined }) => [word, ...joined]).map((word) => withExactWord(part, index, word).node);
  const [unlisted] = await evidence.countsOf([{ ...part, node: without(part.node, anyOf(listed)) }]);
  if (unlisted !== 0) {
    throw new Declined(
      'This term also matches words that are written without its hyphen, and they would be lost. Take the hyphen out first.',
    );
  }
}

async function wordsAt(
  view: FileView,
  strategy: Strategy,
  position: Position,
): Promise<{ line: Line; matched: MatchedWords; evidence: Evidence }> {
  const offset = strategy.offsetAt(position);
  const line = lineAt(strategy, offset, NO_WILDCARD);
  const part = nearestTo(offset, line.parts.filter(isWrittenTerm).filter(({ node }) => node.words.some(({ kind }) => kind !== 'word')));
  if (!part) throw new Declined(NO_WILDCARD);
  const { words, range } = part.node;
  const ranges = wordRanges(asWritten(line, part.node));
  const atCursor = words.findIndex(({ kind }, index) => kind !== 'word' && (!ranges || range.start + ranges[index].end >= offset));
  const evidence = await evidenceFor(view, line);
  const index = atCursor < 0 ? words.findLastIndex(({ kind }) => kind !== 'word') : atCursor;
  return { line, evidence, matched: await matchedWords(part, index, evidence) };
}
