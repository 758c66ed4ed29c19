import { PLOT, SIDES, type Sides } from '../../../../server/src/protocol/comparing';
import { EVALUATE, type EvaluateParams, RANKING_MODELS, type RankingModel } from '../../../../server/src/protocol/ranking';
import type { Answers, Tab, Want } from '../../messages/comparison';
import type { QueryLine } from '../../results-feed';
import type { SearchServer } from '../search-server';

/** These put documents in order without scoring them. */
const UNSCORED = ['date', 'none'];

/** `qrels` is the path of the file of judgments, if one is chosen. */
export async function fetchAnswer(
  server: SearchServer,
  want: Want,
  at: QueryLine,
  qrels: string | undefined,
  signal: AbortSignal,
): Promise<Answers[Tab]> {
  if (want.tab === 'plot') return server.request(PLOT, { ...at, p: want.p }, signal);
  const models = await server.request<RankingModel[]>(RANKING_MODELS, {}, signal);
  if (want.tab === 'sides') {
    return { ...(await server.request<Sides>(SIDES, { ...at, left: want.left, right: want.right }, signal)), models };
  }
  const rankings = models
    .filter(({ name }) => !UNSCORED.includes(name))
    .map(({ name }) => (want.withNearMisses ? `${name} partial=on` : name));
  return server.request(
    EVALUATE,
    { uri: at.uri, line: want.isWholeFile ? undefined : at.line, qrels, rankings } satisfies EvaluateParams,
    signal,
  );
}
