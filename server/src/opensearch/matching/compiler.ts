/** From a plan to a query that finds exactly its documents. What the cluster cannot tell is checked here, and goes in as a list of ids. */
import { LRUCache } from 'lru-cache';
import type { FileScope } from '../../query/model';
import { isLarge, type Plan, type TermPlan } from '../../search/plan';
import * as nodes from '../../search/plan-nodes';
import type { PointInTime } from '../reading/point-in-time';
import type { Reader } from '../reading/reader';
import { ALL, among, and, type Filter, NONE, not, or, some, type Verdict } from './filters';
import { Lexicon } from './lexicon';
import { Occurrences } from './occurrences';
import { idsOf, MOST_LISTED, Recheck } from './recheck';
import { documentsIn, documentsWhere, verdictOnValues } from './records';
import { LONGEST_WORD, SLOT, WORDS } from './tokens';
import { isFlat, nodesOf, partsOf, Verdicts } from './verdicts';

/** Of the cluster's 1,024 clauses. The rest are for what narrows a re-check, or what a caller adds. */
export const ROOM = 700;
const ROOM_TO_NARROW = 200;
const DEEPEST = 30;
const OVERLONG = among(WORDS, [SLOT.overlong]);

type Junction = Extract<Plan, { operands: Plan[] }>;
/** The documents for which an answer must be right. */
type Within = Filter & { id: string };

/** What is known of one point in time, by plan id. */
class Memory {
  readonly filters = new LRUCache<string, Filter>({
    maxSize: 4 * MOST_LISTED,
    sizeCalculation: ({ clauses, listed }) => 10 * clauses + listed + 1,
  });
  readonly checked = new LRUCache<string, Map<string, boolean>>({ maxSize: 2 * MOST_LISTED, sizeCalculation: ({ size }) => size + 100 });
  oddities: { mostGlued: number; hasOverlong: boolean } | undefined;
}

const memories = new WeakMap<PointInTime, Memory>();

export class Compiler {
  readonly lexicon: Lexicon;
  private readonly recheck: Recheck;
  private readonly memory: Memory;
  /** Work that is under way belongs to one request, since it can be cancelled. */
  private readonly begun = new Map<string, Promise<unknown>>();

  constructor(private readonly reader: Reader) {
    this.lexicon = new Lexicon(reader);
    this.recheck = new Recheck(reader);
    memories.set(reader.snapshot, (this.memory = memories.get(reader.snapshot) ?? new Memory()));
  }

  async exact(plan: Plan, within?: Within): Promise<Filter> {
    const key = within ? `${plan.id} in ${within.id}` : plan.id;
    return this.memory.filters.get(plan.id) ?? this.remembered(key, () => this.compile(plan, within));
  }

  /** The same documents as a list of their ids, which is hardly any clauses. */
  async listed(filter: Filter): Promise<Filter> {
    const why = 'listed for a part of this search, since the whole has too many clauses for the cluster. Use fewer phrases and connectors.';
    return among('id', await idsOf(this.reader, filter, why));
  }

  async occurrencesOf(plan: TermPlan): Promise<Occurrences> {
    const steps = plan.steps.map(async ({ from, to, words }) => ({ from, to, readings: await this.lexicon.readingsOf(words) }));
    return new Occurrences(plan, await Promise.all(steps));
  }

  inFiles(files: FileScope): Promise<Filter> {
    return files ? this.remembered(nodes.keyOfFiles(files), () => documentsIn(this.reader, files)) : Promise.resolve(ALL);
  }

  private async compile(plan: Plan, within: Within | undefined): Promise<Filter> {
    this.reader.signal?.throwIfAborted();
    switch (plan.kind) {
      case 'and':
      case 'or':
      case 'someOf':
        return this.joined(plan, await this.operandsOf(plan, within));
      case 'not':
        return and([await this.inFiles(plan.files), not(await this.exact(plan.operand, within))]);
      case 'prefer':
        return this.inFiles(plan.files);
      case 'fact':
        return and([await this.inFiles(plan.files), documentsWhere(plan.fact)]);
      default:
        return this.settled(plan, within);
    }
  }

  /** Under `&`, what needs no re-check narrows the re-check of the rest. */
  private async operandsOf({ kind, operands }: Junction, within: Within | undefined): Promise<Filter[]> {
    const all = (parts: Plan[], scope: Within | undefined): Promise<Filter[]> =>
      Promise.all(parts.map((part) => this.exact(part, isLarge(part) ? undefined : scope)));
    const plain = kind === 'and' && !within ? operands.filter(isPlain) : [];
    if (plain.length === 0 || plain.length === operands.length) return all(operands, within);
    const filters = await all(plain, undefined);
    const narrowed = { ...and(filters), id: nodes.and(plain).id };
    const others = operands.filter((operand) => !plain.includes(operand));
    return [...filters, ...(await all(others, narrowed.clauses <= ROOM_TO_NARROW ? narrowed : undefined))];
  }

  /** Parts that do not fit in one query are run first, and their documents listed. */
  private async joined(plan: Junction, operands: Filter[]): Promise<Filter> {
    const join = plan.kind === 'someOf' ? (parts: Filter[]) => some(plan.least, parts) : plan.kind === 'and' ? and : or;
    const whole = join(operands);
    if (whole.clauses <= ROOM && whole.depth <= DEEPEST) return whole;
    if (whole.clauses <= ROOM) return this.listed(whole);
    if (plan.kind === 'someOf') {
      return join(await Promise.all(operands.map((operand) => (operand.clauses > 1 ? this.listed(operand) : operand))));
    }
    const groups: Filter[][] = [];
    let room = 0;
    for (const operand of operands) {
      if (operand.clauses > room) room = groups.push([]) && ROOM;
      groups.at(-1)!.push(operand);
      room -= operand.clauses;
    }
    return this.joined(plan, await Promise.all(groups.map((group) => this.listed(join(group)))));
  }

  private async settled(plan: Plan, within: Within | undefined): Promise<Filter> {
    const verdict = await this.verdictOn(plan);
    if ('kind' in verdict) return this.exact(verdict, within);
    const { sure, doubtful } = verdict;
    if (doubtful === NONE) return sure;
    const checked = this.memory.checked.get(plan.id) ?? new Map<string, boolean>();
    try {
      return or([sure, among('id', await this.recheck.confirmed(plan, and([doubtful, within ?? ALL, not(sure)]), checked))]);
    } finally {
      // Its size is taken only when it is new.
      this.memory.checked.delete(plan.id);
      this.memory.checked.set(plan.id, checked);
    }
  }

  /** Or else another plan for the same documents, whose parts are smaller. */
  private async verdictOn(plan: Plan): Promise<Verdict | Plan> {
    const leaves = nodesOf(plan).filter((node) => 'conditions' in node);
    const terms = leaves.filter((leaf) => leaf.kind === 'term');
    const [{ mostGlued, hasOverlong }, ...occurrences] = await Promise.all([
      this.oddities(), ...terms.map((term) => this.occurrencesOf(term)),
    ]);
    const verdicts = new Verdicts(new Map(occurrences.map((term) => [term.plan.id, term])), mostGlued);
    const hasOneScope = new Set(leaves.map(({ conditions }) => nodes.keyOfFiles(conditions.files))).size === 1;
    let verdict = plan.kind === 'values' ? verdictOnValues(plan) : hasOneScope && !isLarge(plan) ? verdicts.of(plan) : undefined;
    if (!verdict || verdict.sure.clauses + verdict.doubtful.clauses > ROOM - 50) {
      const halves = halvesOf(plan);
      if (halves) return halves;
      verdict = { sure: NONE, doubtful: verdicts.withWordsOf(plan) };
    }
    const unseen = hasOverlong && terms.some(mayFitOverlong) ? OVERLONG : NONE;
    const scope = hasOneScope ? await this.inFiles(leaves[0].conditions.files) : ALL;
    return { sure: and([verdict.sure, not(unseen), scope]), doubtful: and([or([verdict.doubtful, unseen]), scope]) };
  }

  private async oddities(): Promise<NonNullable<Memory['oddities']>> {
    return (this.memory.oddities ??= await this.once('oddities', async () => {
      const glued = this.reader.search<{ most: { value: number | null } }>({ aggs: { most: { max: { field: 'glued' } } } });
      const [{ aggregations }, overlong] = await Promise.all([glued, this.reader.count(OVERLONG.query)]);
      return { mostGlued: aggregations.most.value ?? 0, hasOverlong: overlong > 0 };
    }));
  }

  private async remembered(key: string, make: () => Promise<Filter>): Promise<Filter> {
    const filter = this.memory.filters.get(key) ?? (await this.once(key, make));
    this.memory.filters.set(key, filter);
    return filter;
  }

  private once<T>(key: string, make: () => Promise<T>): Promise<T> {
    // Starting afresh keeps a long chain of references off the stack.
    if (!this.begun.has(key)) this.begun.set(key, Promise.resolve().then(make));
    return this.begun.get(key) as Promise<T>;
  }
}

const isPlain = (plan: Plan): boolean => !isLarge(plan) && !nodesOf(plan).some(mayNeedRecheck);

function mayNeedRecheck(plan: Plan): boolean {
  if (plan.kind === 'near' && (plan.proximity.negated || plan.proximity.stopWords)) return true;
  return plan.kind === 'cluster' || ((plan.kind === 'near' || plan.kind === 'atLeast') && !partsOf(plan).every(isFlat));
}

function mayFitOverlong({ steps }: TermPlan): boolean {
  const patterns = steps.flatMap(({ words }) => [...words.patterns.values()]);
  return patterns.some((pattern) => !('text' in pattern) || pattern.text.length > LONGEST_WORD / 2);
}

/** A connector with many alternatives on one side, as two connectors with half of them each. */
function halvesOf(plan: Plan): Plan | undefined {
  if (plan.kind !== 'near' || plan.proximity.negated || !isFlat(plan.left) || !isFlat(plan.right)) return undefined;
  const { proximity, left, right } = plan;
  const larger = left.size > right.size ? left : right;
  if (larger.kind !== 'or') return undefined;
  const middle = larger.operands.length >> 1;
  const halves = [larger.operands.slice(0, middle), larger.operands.slice(middle)].map(nodes.or);
  return nodes.or(halves.map((half) => (larger === left ? nodes.near(proximity, half, right) : nodes.near(proximity, left, half))));
}
