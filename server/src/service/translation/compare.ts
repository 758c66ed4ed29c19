/** The documents that a translation gains and loses. */
import type { Backend, Page, SearchRequest } from '../../corpus/backend';
import type { Difference, Documents, Translation as Shown } from '../../protocol/translation';
import type { Query } from '../../query/model';
import { DEFAULT_RANKING } from '../../query/ranking';
import { readQueryFile } from '../../syntax/query-file';
import type { Translation } from '../../translation/translate';

const MOST_NAMED = 20;

interface Comparison {
  /** For the lines that have a change, by their numbers in the source. */
  byLine: Map<number, Difference>;
  result: Shown['result'];
}

/** The text itself is read back and run, so that the figures hold for what the searcher will paste. */
export async function compare({ lines, changes, file }: Translation, backend: Backend, signal?: AbortSignal): Promise<Comparison> {
  const readBack = file === undefined ? undefined : readQueryFile(file).statements;
  const changed = new Set(changes.map(({ line }) => line));
  const pairs = lines.flatMap(({ source, query }, index) => {
    const isRunnable = !readBack || (readBack.length === lines.length && readBack[index].runnable);
    return source && isRunnable && (changed.has(source.number) || index === lines.length - 1)
      ? [{ source, query: readBack?.[index].tree ?? query }]
      : [];
  });
  const last = lines.at(-1)!.source!;
  const requests = pairs.flatMap(({ source, query }) => [without(query, source.tree), without(source.tree, query)]);
  const { pages, complete } = await backend.search([...requests, last.tree].map(requestFor), signal);
  const byLine = new Map<number, Difference>();
  for (const [index, { source }] of pairs.entries()) {
    const [gained, lost] = pages.slice(2 * index, 2 * index + 2).map(documentsOf);
    if (gained && lost) byLine.set(source.number, { gained, lost });
  }
  const [difference, found] = [byLine.get(last.number), documentsOf(pages.at(-1)!)];
  return { byLine, result: difference && found && { ...difference, count: found.count, complete } };
}

/** A line that cannot be run here finds every document by itself, but would be passed over as an exclusion. */
function without(kept: Query, removed: Query): Query {
  const { range } = kept;
  return {
    kind: 'except',
    range,
    kept,
    removed: [{ kind: 'and', range, operands: [removed, { kind: 'everything', range, files: undefined }] }],
  };
}

function requestFor(query: Query): SearchRequest {
  return { query, ranking: { ...DEFAULT_RANKING, model: 'none' }, offset: 0, limit: MOST_NAMED, passages: false };
}

function documentsOf(page: Page): Documents | undefined {
  return 'refusal' in page ? undefined : { count: page.total, documents: page.hits.map(({ id, title }) => ({ id, title })) };
}
