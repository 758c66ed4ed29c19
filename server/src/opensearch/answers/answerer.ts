import { ANSWERS } from '../../corpus/answers/all';
import type { Answer, Question, Request } from '../../corpus/questions/questions';
import type { ClusterInquiry } from './cluster-inquiry';

export type Answerer<Name extends Question> = (request: Request<Name>, inquiry: ClusterInquiry) => Promise<Answer<Name>>;

/** The embedded index's own answer, from just these documents. */
export async function answerFrom<Name extends Question>(
  inquiry: ClusterInquiry,
  ids: string[],
  name: Name,
  request: Request<Name>,
): Promise<Answer<Name>> {
  return inquiry.locally(await inquiry.fetch(ids), (local, sources) => ANSWERS[name](request, local, sources));
}
