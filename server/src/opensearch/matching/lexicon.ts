/** Expands patterns by our own rules, over candidates from the cluster's vocabulary. No expansion is ever cut short. */
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { stem } from 'porter2';
import { wildcardTest } from '../../query/wildcard';
import { isPrefix } from '../../search/entries';
import { fuzzyEntries } from '../../search/fuzzy';
import { PastLimit } from '../../search/in-parts';
import type { Pattern, Words } from '../../search/plan';
import { isBetween, isNumberBetween } from '../../search/ranges';
import type { PointInTime } from '../reading/point-in-time';
import { type ClusterQuery, inGroups, NOTHING } from '../reading/queries';
import type { Reader } from '../reading/reader';
import { candidatesFor, MOST_SPELLED, notBefore, wordsLike } from './expressions';
import { type Reading, readingOf, VOCABULARY } from './tokens';

const MOST_CANDIDATES = 500_000;
/** Below the cluster's limit of 65,535 buckets. */
const PAGE = 30_000;
const PATTERNS_AT_ONCE = 50;

type Keyed = [key: string, pattern: Pattern];
type Buckets = { tokens: { buckets: { key: string; doc_count: number }[] } };

const remembered = new WeakMap<PointInTime, LRUCache<string, Reading[]>>();

export class Lexicon {
  private readonly known: LRUCache<string, Reading[]>;
  private readonly lookups = new DataLoader((keyed: readonly Keyed[]) => this.lookUp(keyed), { cacheKeyFn: ([key]) => key });

  constructor(private readonly reader: Reader) {
    this.known = remembered.get(reader.snapshot) ??
      new LRUCache({ maxSize: 2 * MOST_CANDIDATES, sizeCalculation: ({ length }) => length + 5 });
    remembered.set(reader.snapshot, this.known);
  }

  /** They may repeat, and some may be only in deleted documents. */
  async readingsOf({ patterns, inAnyField }: Pick<Words, 'patterns' | 'inAnyField'>): Promise<Reading[]> {
    const found = await Promise.all([...patterns].map((keyed) => this.known.get(keyed[0]) ?? this.lookups.load(keyed)));
    return found.flat().filter(({ isOnRequest }) => inAnyField || !isOnRequest);
  }

  /**
   * The tokens that fit an expression in a query's documents, and how many have each. Without a query, all that fit, with
   * no document read.
   */
  async tokensLike(expression: string, query?: ClusterQuery): Promise<Map<string, number>> {
    const found = new Map<string, number>();
    for (let include = expression; ; ) {
      const terms = { field: VOCABULARY, include, size: PAGE, shard_size: PAGE, order: { _key: 'asc' }, min_doc_count: query ? 1 : 0 };
      const { buckets } = (await this.reader.search<Buckets>({ query: query ?? NOTHING, aggs: { tokens: { terms } } })).aggregations.tokens;
      const before = found.size;
      for (const { key, doc_count: documents } of buckets) found.set(key, documents);
      if (buckets.length < PAGE) return found;
      if (found.size > MOST_CANDIDATES || found.size === before) {
        const most = MOST_CANDIDATES.toLocaleString('en');
        throw new PastLimit(
          `A term may stand for more than ${most} different words, which is the limit on a cluster. Spell out more of it.`,
        );
      }
      include = `(${expression})&${notBefore(buckets.at(-1)!.key)}`;
    }
  }

  /** Plain words and stems share a search. */
  private async lookUp(keyed: readonly Keyed[]): Promise<(Reading[] | Error)[]> {
    const isPlain = ([, pattern]: Keyed): boolean =>
      pattern.kind === 'wildcard' ? isPrefix(pattern.pieces) : ['word', 'stem'].includes(pattern.kind);
    const groups = [...inGroups(keyed.filter(isPlain), PATTERNS_AT_ONCE), ...keyed.filter((one) => !isPlain(one)).map((one) => [one])];
    const found = new Map<string, Reading[] | Error>();
    const search = async (group: Keyed[]): Promise<void> => {
      try {
        const candidates = [...(await this.tokensLike(candidatesFor(group.map(([, pattern]) => pattern)))).keys()].map(readingOf);
        for (const [key, pattern] of group) {
          const fits = testOf(pattern);
          const readings = candidates.filter(({ word }) => fits(word));
          const isWholeRun = pattern.kind === 'wildcard' && isPrefix(pattern.pieces) && key.length <= MOST_SPELLED;
          const isExact = isWholeRun || (pattern.kind !== 'fuzzy' && readings.length === candidates.length);
          const expression = isExact ? wordsLike(pattern) : undefined;
          found.set(key, readings.map((reading) => ({ ...reading, expression })));
          this.known.set(key, found.get(key) as Reading[]);
        }
      } catch (error) {
        if (!(error instanceof PastLimit)) throw error;
        if (group.length > 1) await Promise.all(group.map((one) => search([one])));
        else found.set(group[0][0], error);
      }
    };
    await Promise.all(groups.map(search));
    return keyed.map(([key]) => found.get(key)!);
  }
}

function testOf(pattern: Pattern): (word: string) => boolean {
  switch (pattern.kind) {
    case 'word':
      return (word) => word === pattern.text;
    case 'stem':
      return (word) => word[0] === pattern.text[0] && stem(word) === pattern.text;
    case 'wildcard':
      return isPrefix(pattern.pieces) ? (word) => word.startsWith(pattern.pieces[0] as string) : wildcardTest(pattern.pieces);
    case 'fuzzy':
      return (word) => fuzzyEntries({ size: 1, wordAt: () => word, endOfPrefix: () => 1 }, pattern.text, pattern.edits).length > 0;
    case 'words':
      return (word) => isBetween(word, pattern, String);
    case 'integers':
      return (word) => /^\d+$/.test(word) && isNumberBetween(word, pattern);
  }
}
