import { LRUCache } from 'lru-cache';
import type { Inquiry } from '../../../corpus/answers/inquiry';
import { Preparation } from '../../../corpus/answers/ranking/prepare';
import type { Sources } from '../../../corpus/answers/sources';
import type { Feedback, Order, RankedQuery } from '../../../corpus/backend';
import type { Ranking } from '../../../query/ranking';
import { TOP } from '../../../ranking/courses';
import { Ranker } from '../../../ranking/ranker';
import type { Excerpt } from '../../reading/excerpts';
import type { PointInTime } from '../../reading/point-in-time';
import { EVERYTHING } from '../../reading/queries';
import type { ClusterInquiry } from '../cluster-inquiry';
import { ClusterList, NEWEST, type Sorting } from './list';
import { scoringOf, weightsOf } from './scoring';

/** How many of BM25's best documents the other models put in their own order. Also the size of a sample of the corpus. */
export const RERANKED = 500;
const MOST_CHARACTERS_KEPT = 100_000_000;

export const isRankedInCluster = ({ model, unit }: Ranking): boolean => unit === 'document' && ['bm25', 'date', 'none'].includes(model);
/** These need figures that the cluster does not keep: the rarity of every word, or of a term among paragraphs. */
export const needsSample = ({ model, unit }: Ranking): boolean => model === 'cosine' || unit === 'paragraph';

/** So that the next page, or another setting of a slider, fetches nothing again. */
const kept = new WeakMap<PointInTime, LRUCache<string, Excerpt[]>>();

/** The documents that a ranking has to read before it can score any: those marked, those at the top, and perhaps a sample. */
export async function basisOf(inquiry: ClusterInquiry, request: RankedQuery, learns = request.ranking.feedback !== 'off'): Promise<Basis> {
  const { ranking, marked: { relevant = [], irrelevant = [] } = {} } = request;
  const ids = learns || ranking.model === 'bim' ? [...relevant, ...irrelevant] : [];
  if (needsSample(ranking)) ids.push(...(await inquiry.lookUps.fact('sample', () => inquiry.sampleOf(EVERYTHING, RERANKED))));
  if (learns || !isRankedInCluster(ranking)) {
    const plain = await plainRanker(inquiry, request);
    const [list, sorting] = [await ClusterList.of(inquiry, plain, EVERYTHING), await byBm25(inquiry, plain)];
    const top = isRankedInCluster(ranking) && list.scoresExactly(sorting) ? TOP + 1 : RERANKED;
    ids.push(...(await list.idsOf(0, top + (learns ? irrelevant.length : 0), sorting)));
  }
  return new Basis(inquiry, new Set(), []).with(ids);
}

export class Basis {
  constructor(
    private readonly inquiry: ClusterInquiry,
    private readonly ids: ReadonlySet<string>,
    readonly excerpts: Excerpt[],
  ) {}

  async with(ids: string[]): Promise<Basis> {
    const { snapshot } = this.inquiry.reader;
    const sizeCalculation = (excerpts: Excerpt[], key: string): number =>
      excerpts.reduce((sum, { characters }) => sum + characters, key.length);
    const cache = kept.get(snapshot) ?? new LRUCache<string, Excerpt[]>({ max: 20, maxSize: MOST_CHARACTERS_KEPT, sizeCalculation });
    const missing = [...new Set(ids)].filter((id) => !this.ids.has(id)).sort();
    const key = JSON.stringify(missing);
    const more = cache.get(key) ?? (await this.inquiry.fetch(missing));
    kept.set(snapshot, cache.set(key, more));
    return new Basis(this.inquiry, new Set([...this.ids, ...missing]), [...this.excerpts, ...more]);
  }
}

/** One query's ranking, with what feedback has added to it. */
export class ClusterRanking {
  private constructor(
    private readonly inquiry: ClusterInquiry,
    private readonly request: RankedQuery,
    readonly basis: Basis,
    readonly ranker: Ranker,
    readonly feedback: Feedback | undefined,
  ) {}

  static async of(inquiry: ClusterInquiry, request: RankedQuery): Promise<ClusterRanking> {
    const basis = await basisOf(inquiry, request);
    // First the query's own statistics, or feedback would begin by learning from the wrong documents.
    if (request.ranking.feedback !== 'off') {
      await prepared(inquiry, basis.excerpts, { ...request, ranking: { ...request.ranking, feedback: 'off' } });
    }
    const { ranker, feedback } = await prepared(inquiry, basis.excerpts, request);
    return new ClusterRanking(inquiry, request, basis, ranker, feedback);
  }

  /** The other models take BM25's order. */
  async sorting(order: Order = 'score'): Promise<Sorting> {
    const { model } = this.request.ranking;
    if (model === 'date' || model === 'none') {
      return { order, byScore: model === 'date' ? [NEWEST] : [], addends: [], lift: 0, isExact: true };
    }
    return { ...(await byBm25(this.inquiry, this.ranker)), order };
  }

  /** Runs our own ranker on fetched documents, with the whole corpus's statistics. */
  on<Result>({ excerpts }: Basis, run: (ranker: Ranker, inquiry: Inquiry, sources: Sources) => Promise<Result>): Promise<Result> {
    const { evidence, plan, lessons } = this.ranker;
    return this.inquiry.locally(excerpts, async (local, sources) => {
      return run(await Ranker.of({ ...evidence, collection: local.collectionOf(evidence.ranking.unit) }, plan, lessons), local, sources);
    });
  }
}

function prepared(inquiry: ClusterInquiry, excerpts: Excerpt[], request: RankedQuery): ReturnType<Preparation['ranker']> {
  return inquiry.locally(excerpts, (local, sources) =>
    new Preparation(local, sources, local.planner.plan(request.query), request).ranker());
}

async function plainRanker(inquiry: ClusterInquiry, request: RankedQuery): Promise<Ranker> {
  return (await prepared(
    inquiry, [], { ...request, ranking: { ...request.ranking, model: 'bm25', unit: 'document', feedback: 'off' } },
  )).ranker;
}

async function byBm25(inquiry: ClusterInquiry, { evidence, lessons }: Ranker): Promise<Sorting> {
  const weights = await inquiry.locally([], (local) => weightsOf({ ...evidence, collection: local.collectionOf('document') }, lessons));
  return { order: 'score', byScore: ['_score'], ...(await scoringOf(inquiry.matcher, weights)) };
}
