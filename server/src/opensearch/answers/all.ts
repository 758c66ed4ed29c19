import { checkHeadings } from '../../corpus/answers/headings/check';
import { describeHeading } from '../../corpus/answers/headings/describe';
import { suggestHeadings } from '../../corpus/answers/headings/suggest';
import type { Question } from '../../corpus/questions/questions';
import { type Answerer, answerFrom } from './answerer';
import { fieldsHeld, termCounts, values, years } from './facets';
import { labelledIn } from './labels';
import { fingerprint, matches, matching, particulars } from './lists';
import { idsLike, named, whereabouts } from './names';
import { feedbackTerms, scores } from './ranking/questions';
import { tally } from './tally';
import { typicalTerms, unwrittenWords, valuesStarting, wordsStarting } from './vocabulary';

export const CLUSTER_ANSWERS: { [Name in Question]: Answerer<Name> } = {
  ids: async (request, inquiry) => ({ ids: await inquiry.idsOf(await inquiry.queryFor(request)) }),
  reading: (request, inquiry) => answerFrom(inquiry, [request.id], 'reading', request),
  evidence: (request, inquiry) => answerFrom(inquiry, [request.id], 'evidence', request),
  records: (request, inquiry) => answerFrom(inquiry, request.ids, 'records', request),
  suggestHeadings: (request, inquiry) => suggestHeadings(request, labelledIn(inquiry)),
  describeHeading: (request, inquiry) => describeHeading(request, labelledIn(inquiry)),
  checkHeadings: (request, inquiry) => checkHeadings(request, labelledIn(inquiry)),
  years, fieldsHeld, values, termCounts,
  fingerprint, matches, matching, particulars,
  idsLike, named, whereabouts,
  feedbackTerms, scores,
  tally,
  typicalTerms, unwrittenWords, valuesStarting, wordsStarting,
};
