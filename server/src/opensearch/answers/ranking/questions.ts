import { ANSWERS } from '../../../corpus/answers/all';
import { scoresOf } from '../../../corpus/answers/ranking';
import type { Answerer } from '../answerer';
import { basisOf, ClusterRanking } from './cluster-ranking';

export const scores: Answerer<'scores'> = async (request, inquiry) => {
  const ranking = await ClusterRanking.of(inquiry, request);
  return ranking.on(await ranking.basis.with(request.ids), (ranker, local) => scoresOf(request.ids, ranker, local));
};

export const feedbackTerms: Answerer<'feedbackTerms'> = async (request, inquiry) => {
  const { excerpts } = await basisOf(inquiry, request, true);
  return inquiry.locally(excerpts, (local, sources) => ANSWERS.feedbackTerms(request, local, sources));
};
