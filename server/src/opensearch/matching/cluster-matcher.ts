import { LRUCache } from 'lru-cache';
import { needsSlots } from '../../search/conditions';
import type { Plan, Step, TermPlan, Words } from '../../search/plan';
import * as nodes from '../../search/plan-nodes';
import type { PointInTime } from '../reading/point-in-time';
import { type ClusterQuery, inGroups } from '../reading/queries';
import type { Reader } from '../reading/reader';
import { Compiler, ROOM } from './compiler';
import { candidatesFor } from './expressions';
import { among, and, type Filter, NONE, single } from './filters';
import { either, holding, NOWHERE } from './intervals';
import { Occurrences } from './occurrences';
import { plainReadingsOf, type Reading, readingOf, tokenOf, WORDS } from './tokens';
import { isFlat, nodesOf } from './verdicts';

const PATTERNS_AT_ONCE = 50;
/** The cluster scores n intervals as n / (n + 1). */
const UNSATURATED = 'Math.max(1, Math.round(_score / Math.max(1 - _score, 1e-7)))';

const counts = new WeakMap<PointInTime, LRUCache<string, number>>();

/** Finds the documents of one point in time that match a plan. They are the same as our own index finds. */
export class ClusterMatcher {
  private readonly compiler: Compiler;
  private readonly counts: LRUCache<string, number>;

  constructor(private readonly reader: Reader) {
    this.compiler = new Compiler(reader);
    counts.set(reader.snapshot, (this.counts = counts.get(reader.snapshot) ?? new LRUCache({ max: 20_000 })));
  }

  /** Of at most `room` clauses. Any re-check is done by the time that it resolves. */
  async filterOf(plan: Plan, room = ROOM): Promise<Filter> {
    const filter = await this.compiler.exact(plan);
    return filter.clauses > room ? this.compiler.listed(filter) : filter;
  }

  async exact(plan: Plan, room = ROOM): Promise<ClusterQuery> {
    return (await this.filterOf(plan, room)).query;
  }

  async count(plan: Plan): Promise<number> {
    const count = this.counts.get(plan.id) ?? (await this.countOf(await this.compiler.exact(plan)));
    this.counts.set(plan.id, count);
    return count;
  }

  /** Finds the plan's documents, and scores each by the number of slots at which its terms start. Any other kind of plan scores 1. */
  async frequency(plan: Plan): Promise<Filter> {
    const terms = isFlat(plan) ? nodesOf(plan).filter((node) => node.kind === 'term') : [];
    const edges = await Promise.all(terms.map(async (term) => (await this.compiler.occurrencesOf(term)).edges('first')));
    const starts = holding(either(edges.flatMap(({ sure, doubtful }) => [sure, doubtful])));
    const isPlain = plan.kind === 'term' && plan.length === 1 && !plan.conditions.files && edges[0].doubtful === NOWHERE;
    const [counted, filter] = [starts.clauses > ROOM / 2 ? NONE : starts, await this.filterOf(plan, ROOM / 2)];
    const isEnough = isPlain && counted === starts && filter.depth === 1;
    const query = isEnough ? starts.query : { bool: { should: counted.query, filter: filter.query } };
    return single({ script_score: { query, script: { source: UNSATURATED } } }, counted.clauses + (isEnough ? 0 : filter.clauses));
  }

  /** How many documents have each word that one step of a term stands for. Words that cannot be among the `most` commonest are left out. */
  async documentsByWord({ conditions }: TermPlan, { words }: Step, most = Infinity): Promise<Map<string, number>> {
    const alone = nodes.term(1, [{ from: 0, to: 1, words }], conditions);
    const byToken = await this.documentsByToken(words, await this.compiler.exact(alone));
    const scope = await this.compiler.inFiles(conditions.files);
    const byWord = new Map<string, Reading[]>();
    for (const reading of [...byToken.keys()].map(readingOf)) byWord.set(reading.word, [...(byWord.get(reading.word) ?? []), reading]);
    const partsOf = (readings: Reading[]): number[] => readings.map((reading) => byToken.get(tokenOf(reading))!);
    const floors = needsSlots(conditions) ? [] : [...byWord.values()].map((readings) => Math.max(...partsOf(readings)));
    const least = floors.sort((a, b) => b - a)[most - 1] ?? 0;
    const likely = [...byWord].filter(([, readings]) => partsOf(readings).reduce((sum, part) => sum + part) >= least);
    const countOf = async (readings: Reading[]): Promise<number> => {
      if (needsSlots(conditions)) return this.countOf(and([holding(new Occurrences(alone, [{ from: 0, to: 1, readings }]).spans), scope]));
      // A document may have a word both plain and joined.
      return readings.length > 1 ? this.countOf(and([among(WORDS, readings.map(tokenOf)), scope])) : partsOf(readings)[0];
    };
    return new Map(await Promise.all(likely.map(async ([word, readings]) => [word, await countOf(readings)] as const)));
  }

  /** The commonest words with a beginning, and how many documents have each. */
  async wordsStarting(prefix: string, inAnyField: boolean, limit: number): Promise<Map<string, number>> {
    const pieces = [prefix, { least: 0, most: Infinity }];
    const words = nodes.words(new Map([[`${prefix}{0,Infinity}`, { kind: 'wildcard', pieces }]]), inAnyField);
    const step = { from: 0, to: 1, words };
    const conditions = { key: inAnyField ? 'any field' : '', fields: undefined, capitals: [], anchor: undefined, files: undefined };
    const found = await this.documentsByWord(nodes.term(1, [step], conditions), step, limit);
    return new Map([...found].sort(([a, some], [b, others]) => others - some || (a < b ? -1 : 1)).slice(0, limit));
  }

  /** Those of the words that some document has as they are, and not just as another reading. */
  async written(words: string[]): Promise<Set<string>> {
    const documents = await Promise.all(words.map((word) => this.countOf(among(WORDS, plainReadingsOf([word]).map(tokenOf)))));
    return new Set(words.filter((_, index) => documents[index] > 0));
  }

  private async countOf(filter: Filter): Promise<number> {
    return filter === NONE ? 0 : this.reader.count(filter.query);
  }

  private async documentsByToken(words: Words, documents: Filter): Promise<Map<string, number>> {
    const { lexicon } = this.compiler;
    const wanted = new Set((await lexicon.readingsOf(words)).map(tokenOf));
    const groups = wanted.size > 0 ? inGroups([...words.patterns.values()], PATTERNS_AT_ONCE) : [];
    const found = await Promise.all(groups.map((patterns) => lexicon.tokensLike(candidatesFor(patterns), documents.query)));
    return new Map(found.flatMap((some) => [...some].filter(([one]) => wanted.has(one))));
  }
}
