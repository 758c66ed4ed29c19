import { keepFiltered } from '../../../corpus/answers/documents/filter';
import { listingOf, shown } from '../../../corpus/answers/page';
import { rowsNamed } from '../../../corpus/answers/ranking';
import type { Hit, Listing, SearchRequest } from '../../../corpus/backend';
import { MODELS } from '../../../query/ranking';
import { idOf as idOfRow } from '../../../ranking/best';
import type { Narrow } from '../../../ranking/ranker';
import { inGroups } from '../../reading/queries';
import { idOf } from '../../reading/reader';
import type { ClusterInquiry } from '../cluster-inquiry';
import { checkLimit, withProgress } from '../limits';
import { ClusterRanking, isRankedInCluster, needsSample, RERANKED } from './cluster-ranking';
import { ClusterList, type Sorting } from './list';

/** What the steps of making one page share. */
interface Paging {
  inquiry: ClusterInquiry;
  request: SearchRequest;
  ranking: ClusterRanking;
  list: ClusterList;
  sorting: Sorting;
  /** Whether our own ranker orders the first documents, since the cluster cannot work out the whole score. */
  reranks: boolean;
}

export async function pageOf(inquiry: ClusterInquiry, request: SearchRequest): Promise<Listing> {
  const { offset, limit } = request;
  const ranking = await ClusterRanking.of(inquiry, request);
  const list = await ClusterList.of(inquiry, ranking.ranker, await inquiry.passing(request.filter));
  const sorting = await ranking.sorting(request.order);
  const reranks = !isRankedInCluster(request.ranking) || !list.scoresExactly(sorting);
  const paging = { inquiry, request, ranking, list, sorting, reranks };
  const head = reranks ? await reranked(paging) : { documents: 0, listed: 0, hits: [] };
  const [from, to] = [offset, offset + limit].map((place) => Math.min(list.size, head.documents + Math.max(0, place - head.listed)));
  const needsText = request.passages || request.parts || list.size > list.total || reranks;
  checkLimit(needsText ? 'read' : 'listed', to - from);
  const hits = [...head.hits, ...(await (needsText ? fetchedHits : bareHits)(paging, from, to))];
  const listed = head.listed + list.size - head.documents;
  return listingOf(
    request, { total: list.total, listed, hits, feedback: ranking.feedback, caveats: caveatsOf(paging) }, list.size - list.total,
  );
}

/** The first documents, in the model's own order. */
async function reranked({ request, ranking, list, sorting }: Paging): Promise<{ documents: number; listed: number; hits: Hit[] }> {
  const ids = await list.idsOf(0, RERANKED, sorting);
  return ranking.on(await ranking.basis.with(ids), async (ranker, local, sources) => {
    const { offset, limit, order } = request;
    const narrow: Narrow = (matcher, documents) => keepFiltered(local, sources, matcher, documents, { ids });
    const { listed, rows } = await ranker.list(offset + limit, order, narrow);
    return { documents: ids.length, listed, hits: await shown(local, sources, request, ranker, rows.slice(offset)) };
  });
}

/** In the cluster's order, each document once. */
async function fetchedHits({ inquiry, request, ranking, list, sorting }: Paging, from: number, to: number): Promise<Hit[]> {
  const hits: Hit[] = [];
  const groups = inGroups(await list.idsOf(from, to, sorting), RERANKED);
  for await (const ids of withProgress(inquiry.reader, 'Reading results', to - from, groups)) {
    hits.push(...(await ranking.on(await ranking.basis.with(ids), (ranker, local, sources) => {
      const best = new Map(rowsNamed(ids, ranker, local).reverse().map((row) => [idOfRow(row), row]));
      return shown(local, sources, request, ranker, ids.map((id) => best.get(id)!));
    })));
  }
  return hits;
}

/** From the columns alone. */
async function bareHits({ inquiry, request, list, sorting }: Paging, from: number, to: number): Promise<Hit[]> {
  const hits: Hit[] = [];
  const { model } = request.ranking;
  for await (const rows of withProgress(
    inquiry.reader, 'Listing results', to - from, list.slice(from, to, sorting, ['title', 'date', 'day']),
  )) {
    for (const row of rows) {
      const { title, date, day = 0 } = row._source;
      const score = model === 'bm25' ? row._score! - sorting.lift : model === 'date' ? day : 0;
      hits.push({ id: idOf(row), title, score, partial: false, passages: [], ...(date && { date }) });
    }
  }
  return hits;
}

/** Nothing where the order is the same as if the model had scored every document. */
function describeReranking({ ranking: { model, unit }, order = 'score' }: SearchRequest): string[] {
  const first = order === 'score' ? `the ${RERANKED} best documents by BM25` : `the first ${RERANKED} documents`;
  if (unit === 'paragraph') return [`All the matching paragraphs are listed for ${first}. The rest follow with one paragraph each.`];
  if (order !== 'score') return [];
  if (model !== 'bm25') return [`${MODELS[model].title} orders ${first}. The rest follow in the order of BM25.`];
  return [`The cluster can only estimate this search's scores, so only its ${RERANKED} best documents are in exact order.`];
}

function caveatsOf({ inquiry, request, list, reranks }: Paging): string[] {
  const { ranking } = request;
  const caveats = reranks && list.size > RERANKED ? describeReranking(request) : [];
  if (needsSample(ranking) && list.size > 0 && inquiry.reader.snapshot.provenance.documents > RERANKED) {
    const estimated = ranking.model === 'cosine' ? 'the rarity of words outside the query' : 'the numbers of paragraphs';
    caveats.push(`Scores are approximate, since a sample of the documents gives ${estimated}.`);
  }
  return caveats;
}
