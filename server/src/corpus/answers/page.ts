import type { Row } from '../../ranking/best';
import type { Narrow, Ranker } from '../../ranking/ranker';
import type { Plan } from '../../search/plan';
import { or } from '../../search/plan-nodes';
import type { Hit, Listing, SearchRequest } from '../backend';
import { addPassages } from './add-passages';
import { keepFiltered } from './documents/filter';
import type { Inquiry } from './inquiry';
import { hitsOf } from './ranking/hits';
import { Preparation } from './ranking/prepare';
import type { Sources } from './sources';

export async function pageOf(inquiry: Inquiry, sources: Sources, plan: Plan, request: SearchRequest): Promise<Listing> {
  const { filter, order, offset, limit } = request;
  const { ranker, feedback } = await new Preparation(inquiry, sources, plan, request).ranker();
  const narrow: Narrow | undefined = filter && ((matcher, documents) => keepFiltered(inquiry, sources, matcher, documents, filter));
  const { total, nearMisses, listed, rows } = await ranker.list(offset + limit, order, narrow);
  const hits = await shown(inquiry, sources, request, ranker, rows.slice(offset));
  return listingOf(request, { total, listed, hits, feedback }, nearMisses);
}

/** The rows, with all that the request asks to see of them. */
export async function shown(inquiry: Inquiry, sources: Sources, request: SearchRequest, ranker: Ranker, rows: Row[]): Promise<Hit[]> {
  const hits = await hitsOf(ranker, rows, request.parts ?? false);
  if (request.passages) {
    // A near miss or a paragraph was listed for the terms that it holds, whether or not they make a match.
    const isByTerms = ([{ isPartial }]: [Row, Hit]): boolean => isPartial || request.ranking.unit === 'paragraph';
    await addPassages(inquiry, sources, request, ranker.plan, hits.filter((hit) => !isByTerms(hit)));
    if (hits.some(isByTerms)) await addPassages(inquiry, sources, request, or(ranker.relatedTerms), hits.filter(isByTerms));
  }
  return hits.map(([, hit]) => hit);
}

export function listingOf({ ranking }: SearchRequest, { feedback, caveats = [], ...listing }: Listing, nearMisses: number): Listing {
  const filling = ranking.partial === 'fill' && nearMisses > 0 ? [describeFilling(nearMisses)] : [];
  return { ...listing, ...(feedback && { feedback }), caveats: [...filling, ...caveats] };
}

function describeFilling(count: number): string {
  const following = count === 1
    ? '1 that holds most of them follows. It is'
    : `${count.toLocaleString('en')} that hold most of them follow. They are`;
  return `Fewer than ten documents hold all the words, so ${following} not counted.`;
}
