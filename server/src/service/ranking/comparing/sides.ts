/** One line by two rankings, with each document's place in the other. */
import type { Side, Sides, SidesParams } from '../../../protocol/comparing';
import { DEFAULT_RANKING, type Ranking } from '../../../query/ranking';
import { chosenRanking, rankingFor } from '../ranked-query';
import { describeRanking } from '../ranking-in-use';
import type { RunnableLine } from '../../results/line';
import { listedDocument, listingsOf } from './listing';

const SHOWN = 20;
const DEPTH = 1000;

export async function sides(line: RunnableLine, chosen: Pick<SidesParams, 'left' | 'right'>): Promise<Sides> {
  const { statement } = line;
  const [first, second] = [chosen.left, chosen.right].map((text) => (text === undefined ? undefined : chosenRanking(text)));
  const rankings = [rankingFor(statement, first), second ? rankingFor(statement, second) : rivalOf(statement.ranking)];
  const { lists, caveats, ...ofLine } = await listingsOf(line, rankings, { limit: DEPTH });
  // A document stands where its best paragraph does.
  const orders = lists.map(({ hits }) => {
    const seen = new Set<string>();
    return hits.filter(({ id }) => !seen.has(id) && seen.add(id));
  });
  const [left, right] = orders.map((order, side): Side => {
    const places = new Map(orders[1 - side].map(({ id }, index) => [id, index + 1]));
    return {
      ranking: describeRanking(rankings[side], statement.ranking),
      documents: order.slice(0, SHOWN).map((hit) => ({ ...listedDocument(hit), otherPlace: places.get(hit.id) ?? null })),
      depth: order.length,
      hasMore: lists[side].listed > DEPTH,
    };
  });
  return { ...ofLine, caveats: [first?.warnings ?? [], second?.warnings ?? [], caveats].flat(), left, right };
}

/** It differs from the line's own ranking in the model alone. */
function rivalOf(own: Ranking): Ranking {
  return { ...own, model: own.model === DEFAULT_RANKING.model ? 'pnorm' : DEFAULT_RANKING.model };
}
