/** A root so short that it also starts words that have nothing to do with it. */
import { shown } from '../../../syntax/problems';
import { isEnglishWord } from '../../../text/english-words';
import { listed } from '../../../text/prose-lists';
import { isOfRoot } from '../../../text/word-families';
import { replaced } from '../../editing/actions/trees';
import { leavingOut } from '../../finding-terms/leaving-out';
import { type MatchedWord, type MatchedWords, matchedWords, withExactWord } from '../../finding-terms/matched-words';
import { anyOf, type Line, proseTermsOf, without } from '../../rewriting/places';
import { rootOf } from '../../rewriting/written-words';
import type { Evidence } from '../evidence';
import { type Finding, type Proposal, quoted } from '../finding';

/** A longer root, or one such as `neuro`, is cut there on purpose. */
const SHORT_ROOT = /^[a-z]{1,4}$|^[a-z]{4}[^aio]$/;
/** The share of the wildcard's documents that it finds by unrelated words alone. */
const UNRELATED_SHARE = 0.25;
const FEWEST_STRAYS = 2;
/** A way to go on from the root counts if its commonest word has this share of the documents of the commonest of all. */
const BRANCH_SHARE = 0.1;
const MOST_NAMED = 4;

export async function* broadWildcards(line: Line, evidence: Evidence): AsyncIterable<Finding> {
  for (const part of proseTermsOf(line)) {
    const root = part.node.words.length === 1 ? rootOf(part.node.words[0]) : undefined;
    if (root === undefined || !SHORT_ROOT.test(root)) continue;
    const matched = await matchedWords(part, 0, evidence);
    const isOwn = await Promise.all(matched.words.map(({ word }) => isOfRoot(root, word)));
    const [own, unrelated] = [true, false].map((wanted) => matched.words.filter((_, index) => isOwn[index] === wanted));
    // The root of a family that is no word by itself, as `gastr` is, mostly goes on in one way.
    const fewestBranches = own.length > 0 && (root.length < 4 || (await isEnglishWord(root))) ? 1 : Math.max(2, root.length - 2);
    const branches = branchesOf(unrelated, root.length + 1)
      .filter(({ documents }) => documents >= matched.words[0].documents * BRANCH_SHARE);
    if (branches.length < fewestBranches) continue;
    const examples = branchesOf(unrelated, root.length + 2).map(({ word, documents }) => `${shown(word)} (${documents})`);
    const finding: Finding = {
      code: 'broad-wildcard',
      severity: 'info',
      range: part.node.range,
      message: `${evidence.inThese}, ${quoted(line, part.node)} matches words that look unrelated: ${listed(firstFew(examples, 'others'))}.`,
    };
    if (own.length === 0) {
      yield { ...finding, message: `${finding.message} A longer root would match fewer.` };
      continue;
    }
    const narrowed = anyOf(own.map(({ word }) => withExactWord(part, 0, word).node));
    const [all, strays] = await evidence.countsOf([part, { ...part, node: without(part.node, narrowed) }]);
    if (!(strays >= Math.max(FEWEST_STRAYS, all * UNRELATED_SHARE))) continue;
    const [before, after] = await evidence.counts([line.statement.tree, replaced(part, narrowed)]);
    if (!(Math.abs(before - after) > 0)) continue;
    const message = `${finding.message} Without them this line finds ${after}, not ${before}.`;
    yield { ...finding, message, fixes: () => narrowing(line, matched, own, unrelated) };
  }
}

/** The commonest word of each beginning of this length. */
function branchesOf(words: MatchedWord[], length: number): MatchedWord[] {
  const seen = new Set<string>();
  return words.filter(({ word }) => seen.size < seen.add(word.slice(0, length)).size);
}

function narrowing(line: Line, matched: MatchedWords, own: MatchedWord[], unrelated: MatchedWord[]): Proposal[] {
  const ways = leavingOut(line, matched, unrelated.map(({ word }) => word));
  const title = `Match only ${listed(firstFew(own.map(({ word }) => word), 'the like'))}`;
  return typeof ways === 'string' ? [] : ways.map((way) => ({ title, ...way }));
}

function firstFew(texts: string[], rest: string): string[] {
  return texts.length > MOST_NAMED ? [...texts.slice(0, MOST_NAMED), rest] : texts;
}
