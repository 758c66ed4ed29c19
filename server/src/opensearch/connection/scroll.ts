import { ClusterError } from './cluster-error';
import type { Connection } from './connection';
import { checkWhole, type ShardReport } from './replies';
import { retrying } from './retrying';

export interface Scrolled<Source> {
  _id: string;
  _source: Source;
}

interface Reply<Source> extends ShardReport {
  _scroll_id: string;
  hits: { total: { value: number }; hits: Scrolled<Source>[] };
}

const PAGE = 5000;
const KEEP = '2m';

/** Every hit of a search, in no order. */
export function scrollAll<Source>(connection: Connection, index: string, search: object): Promise<Scrolled<Source>[]> {
  return retrying(async () => {
    const body = { ...search, size: PAGE, sort: ['_doc'] };
    let reply = await connection.request<Reply<Source>>({ method: 'POST', path: `/${index}/_search`, query: { scroll: KEEP }, body });
    const [hits, total] = [[] as Scrolled<Source>[], reply.hits.total.value];
    try {
      while (hits.push(...checkWhole(reply).hits.hits) < total) {
        // A page whose reply was lost is not given again.
        if (reply.hits.hits.length === 0) throw new ClusterError('The cluster left out part of a list.', { isPassing: true });
        reply = await connection.request({ method: 'POST', path: '/_search/scroll', body: { scroll: KEEP, scroll_id: reply._scroll_id } });
      }
      return hits;
    } finally {
      // It expires anyway.
      await connection.request({ method: 'DELETE', path: '/_search/scroll', body: { scroll_id: [reply._scroll_id] } })
        .catch(() => undefined);
    }
  }, undefined, connection.patienceMs);
}

/** Asks about a long list in parts, since a query may name only so many values. */
export async function inGroups<Result>(values: string[], ask: (group: string[]) => Promise<Result[]>): Promise<Result[]> {
  const results: Result[][] = [];
  for (let from = 0; from < values.length; from += PAGE) results.push(await ask(values.slice(from, from + PAGE)));
  return results.flat();
}
