import type { RankingInUse } from '../../protocol/messages';
import { formatParameter, formatRanking, MODELS, type Ranking } from '../../query/ranking';

/** A ranking as a view's picker needs it. */
export function describeRanking(ranking: Ranking, inFile: Ranking): RankingInUse {
  const parameters = Object.fromEntries(MODELS[ranking.model].parameters.map((name) => [name, formatParameter(ranking, name)]));
  return { model: ranking.model, parameters, text: formatRanking(ranking), inFile: formatRanking(inFile) };
}
