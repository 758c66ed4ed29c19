/** Words side by side that were meant as a phrase, where a space means OR. */
import type { Range } from '../../../query/model';
import { DIALECTS } from '../../../syntax/dialects';
import { shown } from '../../../syntax/problems';
import { STOP_WORDS } from '../../../text/stop-words';
import { isWanted, isWrittenTerm, type Line } from '../../rewriting/places';
import { inQuotes } from '../../rewriting/written-words';
import { quantity } from '../../wording';
import type { Evidence } from '../evidence';
import { changeTo, type Finding } from '../finding';
import { SET_PHRASES } from '../set-phrases';

/** Nobody searches for one of these as an alternative to a real word. */
const GLUE = new Set('a an the of to in on at by for from with as is are was be v v. vs vs.'.split(' '));
/** The share of the rarer word's documents in which the two must stand as a phrase. */
const PHRASE_SHARE = 0.6;
const FEWEST_PHRASES = 2;

interface Word {
  text: string;
  range: Range;
}

export function* unquotedPhrases(line: Line): Iterable<Finding> {
  for (const run of runsOf(line)) {
    const phrase = gluedPhrase(run) ?? setPhrase(run);
    if (!phrase) continue;
    const effect = phrase.some(({ text }) => text === 'not')
      ? '`not` removes every document that has a word after it, and a space means OR'
      : 'a space means OR, so a document needs only one of these words';
    const whole = run.length > phrase.length ? [run] : [];
    yield {
      code: 'unquoted-phrase',
      severity: 'warning',
      range: spanOf(phrase),
      message: `${shown(textOf(phrase))} is not searched as a phrase: ${effect}. Put it in quotes.`,
      fixes: () => [phrase, ...whole].map((words) => changeTo(spanOf(words), inQuotes(line, textOf(words)))),
    };
  }
}

/** Two alternatives, where the documents seldom have one without the other beside it. */
export async function* phrasesInCorpus(line: Line, evidence: Evidence): AsyncIterable<Finding> {
  const terms = new Map(line.parts.filter(isWrittenTerm).map((part) => [part.node.range.start, part]));
  for (const run of runsOf(line).filter((words) => !gluedPhrase(words) && !setPhrase(words))) {
    for (const pair of run.slice(1).map((word, index) => [run[index], word])) {
      const [first, second] = pair.map(({ range }) => terms.get(range.start));
      if (!first || !second || first.parent?.node.kind !== 'or' || first.parent !== second.parent || !isWanted(first)) continue;
      const closable = [...first.node.closable, false, ...second.node.closable];
      const node = { ...first.node, words: [...first.node.words, ...second.node.words], closable };
      const [together, ...each] = await evidence.countsOf([{ ...first, node }, first, second]);
      if (together < FEWEST_PHRASES || together < PHRASE_SHARE * Math.min(...each)) continue;
      yield {
        code: 'unquoted-phrase',
        severity: 'info',
        range: spanOf(pair),
        message: `A space means OR, so a document needs only one of these words. ${evidence.inThese}, ${shown(textOf(pair))} is usually a phrase: `
          + `in quotes it finds ${quantity(together, 'document')}. If you mean either word, write OR.`,
        fixes: () => [inQuotes(line, textOf(pair)), textOf(pair).replace(' ', ' OR ')].map((text) => changeTo(spanOf(pair), text)),
      };
    }
  }
}

/** The stretches of bare words with only spaces between. A connector in small letters may be a word of a phrase. */
function runsOf({ strategy, statement }: Line): Word[][] {
  const space = statement.dialect === 'terms' ? 'or' : DIALECTS.get(statement.dialect)?.table?.space;
  if (space !== 'or' && space !== 'optional') return [];
  const runs: Word[][] = [[]];
  for (const { kind, range } of statement.tokens) {
    const text = strategy.textOf(range);
    if (kind === 'term' || (kind === 'connector' && text === 'not')) runs.at(-1)!.push({ text, range });
    else if (runs.at(-1)!.length > 0) runs.push([]);
  }
  return runs.filter((run) => run.length > 1);
}

/** From the word before the first little word to the word after the last. */
function gluedPhrase(run: Word[]): Word[] | undefined {
  const isLittle = ({ text }: Word): boolean => GLUE.has(text) || text === 'not';
  // A lone `a` is as likely a letter, as in `a b c` or `hepatitis (a b)`.
  const isGlue = ({ text }: Word, index: number): boolean =>
    GLUE.has(text) && (text !== 'a' || (index > 0 && run[index + 1]?.text.length > 2));
  if (!run.some(isGlue) || run.every((word) => isLittle(word) || STOP_WORDS.has(word.text))) return undefined;
  let [first, last] = [run.findIndex(isGlue), run.findLastIndex(isGlue)];
  while (first > 0 && isLittle(run[first])) first--;
  while (last < run.length - 1 && isLittle(run[last])) last++;
  return run.slice(first, last + 1);
}

function setPhrase(run: Word[]): Word[] | undefined {
  const isSet = (pair: string): boolean => SET_PHRASES.has(pair) || SET_PHRASES.has(pair.replace(/s?[!*]?$/, ''));
  const first = run.findIndex((word, index) => index + 1 < run.length && isSet(textOf([word, run[index + 1]]).toLowerCase()));
  return first < 0 ? undefined : run.slice(first, first + 2);
}

function textOf(words: Word[]): string {
  return words.map(({ text }) => text).join(' ');
}

function spanOf(words: Word[]): Range {
  return { start: words[0].range.start, end: words.at(-1)!.range.end };
}
