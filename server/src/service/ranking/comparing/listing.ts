import type { Hit, Listing } from '../../../corpus/backend';
import type { ListedDocument, Plot } from '../../../protocol/comparing';
import type { Ranking } from '../../../query/ranking';
import { marksOf } from '../../marks/marks';
import { type RunnableLine, withMarks } from '../../results/line';

export interface Listings extends Pick<Plot, 'statement' | 'total' | 'caveats'> {
  lists: { listed: number; hits: (Hit & ListedDocument)[] }[];
}

/** The line's first documents by each ranking, all from one snapshot of the index. */
export async function listingsOf(line: RunnableLine, rankings: Ranking[], options: { limit: number; parts?: boolean }): Promise<Listings> {
  const { strategy, statement, backend, signal } = line;
  const { caveats, ...marked } = await marksOf(strategy, statement, backend);
  const requests = rankings.map((ranking) => ({ query: statement.tree, ranking, marked, offset: 0, passages: false, ...options }));
  const { pages, complete } = await backend.search(requests, signal);
  const listings = pages.map((page): Listing => {
    if ('refusal' in page) throw new Error(page.refusal);
    return page;
  });
  const unfinished = complete ? [] : ['The index is unfinished, so this may change.'];
  return {
    statement: { number: statement.number, query: statement.text },
    total: listings[0].total,
    caveats: [...new Set([...unfinished, ...pages.flatMap((page) => page.caveats), ...caveats])],
    lists: listings.map(({ listed, hits }) => ({ listed, hits: withMarks(hits, marked) })),
  };
}

export function listedDocument({ id, title, score, partial, mark }: ListedDocument): ListedDocument {
  return { id, title, score, partial, mark };
}
