import { bitsOf } from '../../../index/bits';
import type { Row } from '../../../ranking/best';
import type { Ranker } from '../../../ranking/ranker';
import type { Answer } from '../../questions/questions';
import type { RankingQuestions } from '../../questions/ranking';
import type { Answerers } from '../answerers';
import { numbersIn } from '../documents/numbers';
import type { Inquiry } from '../inquiry';
import { hitsOf } from './hits';
import { Preparation } from './prepare';

export const RANKING_ANSWERS: Answerers<RankingQuestions> = {
  async scores(request, inquiry, sources) {
    const { ranker } = await new Preparation(inquiry, sources, inquiry.planner.plan(request.query), request).ranker();
    return scoresOf(request.ids, ranker, inquiry);
  },

  feedbackTerms(request, inquiry, sources) {
    return new Preparation(inquiry, sources, inquiry.planner.plan(request.query), request).newTerms(request.limit);
  },
};

export async function scoresOf(ids: string[], ranker: Ranker, inquiry: Inquiry): Promise<Answer<'scores'>> {
  const places = new Map(ids.map((id, place) => [id, place]));
  const hits = (await hitsOf(ranker, rowsNamed(ids, ranker, inquiry), true)).map(([, hit]) => hit);
  return { hits: hits.sort((a, b) => places.get(a.id)! - places.get(b.id)!) };
}

/** Of each document's rows, the best comes first. */
export function rowsNamed(ids: string[], ranker: Ranker, { matchers }: Inquiry): Row[] {
  return matchers.flatMap((matcher) => {
    const numbers = numbersIn(matcher.view, ids);
    return numbers.length > 0 ? ranker.rowsOf(matcher, bitsOf(matcher.view.segment.documents.size, numbers)) : [];
  });
}
