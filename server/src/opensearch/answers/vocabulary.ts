import { MOST_DOCUMENTS_READ } from '../../corpus/answers/editing/completions';
import { MOST_SAMPLED, mostTypical, sampleOf } from '../../corpus/answers/vocabulary/typical-terms';
import { EVERYTHING, withAny } from '../reading/queries';
import { type Answerer, answerFrom } from './answerer';

export const wordsStarting: Answerer<'wordsStarting'> = async ({ prefix, inAnyField, limit }, { matcher }) => {
  return { words: [...(await matcher.wordsStarting(prefix, inAnyField, limit)).keys()] };
};

export const unwrittenWords: Answerer<'unwrittenWords'> = async ({ words }, { matcher }) => {
  const written = await matcher.written(words);
  return { unwritten: words.filter((word) => !written.has(word)) };
};

export const valuesStarting: Answerer<'valuesStarting'> = async (request, inquiry) => {
  const query = request.query ? await inquiry.queryFor({ query: request.query }) : withAny('fields', request.fields);
  return answerFrom(inquiry, await inquiry.sampleOf(query, MOST_DOCUMENTS_READ), 'valuesStarting', request);
};

export const typicalTerms: Answerer<'typicalTerms'> = async (request, inquiry) => {
  const { reader, matcher } = inquiry;
  const [plan, query] = [inquiry.planner.plan(request.query), await inquiry.queryFor(request)];
  const excerpts = await inquiry.fetch(await inquiry.sampleOf(query, MOST_SAMPLED));
  const sample = await inquiry.locally(excerpts, (local, sources) => sampleOf(plan, local, sources));
  return mostTypical(request, inquiry, sample, async (plans) => {
    const candidates = await Promise.all(plans.map((candidate) => matcher.exact(candidate)));
    const [hits, documents] = await Promise.all([query, EVERYTHING].map((among) => reader.countsWithin(among, candidates)));
    return candidates.map((_, index) => ({ hits: hits[index], documents: documents[index] }));
  });
};
