import type { Backend, Marked } from '../../../corpus/backend';
import type { Comparison, Measures } from '../../../protocol/ranking';
import { formatRanking, type ModelName, MODELS, type Ranking } from '../../../query/ranking';
import { marksOf } from '../../marks/marks';
import { type ChosenRanking, chosenRanking, learnsFromMarks, rankingFor } from '../ranked-query';
import { DEPTH, mean, meanOf, measuresOf } from './measures';
import type { Topic, Topics } from './topics';

export interface Evaluation extends Measures {
  topics: number;
  byTopic: (Omit<Measures, 'curve'> & { topic: string })[];
}

const STRICT = chosenRanking('none');
const EVERY_MODEL = (Object.keys(MODELS) as ModelName[])
  .filter((name) => name !== 'date' && name !== 'none')
  .map((name) => `${name} partial=on`);

/** Runs the topics' searches, and measures what they find. */
export class Trial {
  readonly caveats: Set<string>;
  /** Why nothing can be measured, if every judged line has an error. */
  readonly fault: string | undefined;
  private readonly topics: Topic[];

  constructor(
    private readonly judged: Topics,
    private readonly backend: Backend,
    private readonly signal?: AbortSignal,
  ) {
    this.caveats = new Set(judged.caveats);
    this.topics = judged.topics.filter(({ statement }) => statement?.runnable !== false);
    const [faulty] = judged.topics.filter((topic) => !this.topics.includes(topic));
    this.fault = this.topics.length === 0 ? faulty.strategy.faultOf(faulty.statement!) : undefined;
    if (faulty) this.caveats.add('Lines with an error are left out.');
  }

  /** Without a ranking, each line has its own. */
  async measure(chosen: ChosenRanking | undefined): Promise<Evaluation> {
    const measured = new Map<Topic, Measures>();
    for (const topic of this.topics) measured.set(topic, this.measuresOf(topic, await this.search(topic, chosen, DEPTH)));
    return summaryOf(measured);
  }

  /** Plays a user who marks the first results as the judgments do. Both figures are of the other documents only. */
  async withMarking(chosen: ChosenRanking | undefined, count: number): Promise<Evaluation & { before: Evaluation }> {
    const [before, after] = [new Map<Topic, Measures>(), new Map<Topic, Measures>()];
    for (const topic of this.topics) {
      const first = await this.search(topic, chosen, DEPTH + count);
      const seen = first.slice(0, count);
      const grades = this.gradesOf(topic, seen);
      const rest = { ...topic, grades: new Map(topic.grades) };
      for (const id of seen) rest.grades.delete(this.judged.nameOf(id)!);
      if (![...rest.grades.values()].some((grade) => grade > 0)) continue;
      const marked = { relevant: seen.filter((_, index) => grades[index] > 0), irrelevant: seen.filter((_, index) => grades[index] <= 0) };
      const second = await this.search(topic, chosen, DEPTH + count, marked);
      before.set(topic, this.measuresOf(rest, first.slice(count)));
      after.set(topic, this.measuresOf(rest, second.filter((id) => !seen.includes(id))));
    }
    if (after.size === 0) throw new Error(`The first ${count} results hold every relevant document, so none is left to measure.`);
    return { ...summaryOf(after), before: summaryOf(before) };
  }

  /** Each ranking is as after `@rank`. */
  async compare(rankings = EVERY_MODEL): Promise<Comparison> {
    const chosen = rankings.map(chosenRanking);
    const sets: (Measures & { setPrecision: number; setRecall: number })[] = [];
    for (const topic of this.topics) {
      const ids = await this.search(topic, STRICT, Infinity);
      const [found, all] = [this.gradesOf(topic, ids), [...topic.grades.values()]].map((grades) =>
        grades.filter((grade) => grade > 0).length);
      sets.push({ ...this.measuresOf(topic, ids), setPrecision: found / (ids.length || 1), setRecall: found / (all || 1) });
    }
    const strict = {
      ...meanOf(sets), setPrecision: mean(sets.map((set) => set.setPrecision)), setRecall: mean(sets.map((set) => set.setRecall)),
    };
    const models: Comparison['models'] = [];
    for (const one of chosen) {
      const { map, ndcg10, p10, recall, curve } = await this.measure(one);
      models.push({ ranking: formatRanking(one.ranking), title: MODELS[one.ranking.model].title, map, ndcg10, p10, recall, curve });
    }
    return { topics: this.topics.length, strict, models, caveats: [...this.caveats] };
  }

  /** The ids in order. A document stands where its best paragraph does. */
  private async search(topic: Topic, chosen: ChosenRanking | undefined, depth: number, played?: Marked): Promise<string[]> {
    const { statement } = topic;
    if (!statement) return [];
    const ranking: Ranking = { ...rankingFor(statement, chosen), ...(played && { feedback: 'on' }) };
    const marked = played ?? (await this.marksFor(topic, ranking));
    const limit = ranking.unit === 'paragraph' ? Infinity : depth;
    const request = { query: statement.tree, ranking, marked, offset: 0, limit, passages: false };
    const { pages: [page], complete } = await this.backend.search([request], this.signal);
    if ('refusal' in page) throw new Error(`Topic ${topic.names[0]}: ${page.refusal}`);
    if (!complete) this.caveats.add('The index is unfinished, so these figures may change.');
    chosen?.warnings.forEach((warning) => this.caveats.add(warning));
    return [...new Set(page.hits.map(({ id }) => id))];
  }

  /** A ranking that has seen the marks that judge it would look better than it is, so it sees them only if it was asked to. */
  private async marksFor({ strategy, statement, marked }: Topic, ranking: Ranking): Promise<Marked | undefined> {
    if (marked ? ranking.feedback !== 'on' : !learnsFromMarks(ranking) || strategy.source.path === undefined) return undefined;
    const { relevant, irrelevant } = marked ?? (await marksOf(strategy, statement!, this.backend));
    if (relevant.length > 0) {
      this.caveats.add('A ranking that learns from your marks has already seen some of the answers, so its figures flatter it.');
    }
    return { relevant, irrelevant };
  }

  private measuresOf(topic: Topic, ids: string[]): Measures {
    return measuresOf(this.gradesOf(topic, ids), [...topic.grades.values()]);
  }

  /** Each judged name counts once. */
  private gradesOf({ grades }: Topic, ids: string[]): number[] {
    const left = new Map(grades);
    return ids.map((id) => {
      const name = this.judged.nameOf(id) ?? '';
      const grade = left.get(name) ?? 0;
      left.delete(name);
      return grade;
    });
  }
}

function summaryOf(measured: Map<Topic, Measures>): Evaluation {
  const byTopic = [...measured].map(([{ names }, { map, ndcg10, p10, recall }]) => ({ topic: names[0], map, ndcg10, p10, recall }));
  return { ...meanOf([...measured.values()]), topics: measured.size, byTopic };
}
