import type { Mark } from '../../protocol/marks';
import type { Results, ResultsParams, StatementSummary } from '../../protocol/messages';
import { listedBy } from '../diffs/listed';
import type { FileView } from '../open-file';
import { describeRanking } from '../ranking/ranking-in-use';
import { statementAt } from '../statement-at';
import { reasonFor } from '../wording';
import { clausesOf } from './clauses';
import { conceptsOf } from './concepts';
import { markedQueryOf, NO_STATEMENT, obstacleTo, runnable, withMarks } from './line';

export type PageRequest = Omit<ResultsParams, 'uri'>;

/** One page of the ranked documents for the statement at a text line. */
export async function results(
  view: FileView,
  { line, offset, limit, rank, order, filter, parts }: PageRequest,
  cancelled: AbortSignal,
): Promise<Results> {
  const found = statementAt(view.strategy, line);
  if (!found) return { kind: 'none', message: NO_STATEMENT };
  const { start, end } = view.strategy.rangeOf(found.range);
  const statement: StatementSummary = { number: found.number, query: found.text, lines: [start.line, end.line] };
  const obstacle = obstacleTo(view, found);
  if (obstacle) return { kind: 'none', statement, message: obstacle };

  const searched = await runnable(view, found, cancelled);
  const { backend, signal } = searched;
  const { caveats, ...ranked } = await markedQueryOf(searched, rank);
  const listed = await listedBy(searched, filter).catch((error: unknown) => (signal.throwIfAborted(), reasonFor(error)));
  if (typeof listed === 'string') return { kind: 'none', statement, message: listed };
  const { source, comparison, listable, duplicatesLeftOut, ...narrowed } = listed;
  const concepts = conceptsOf(clausesOf(source.strategy, source.statement));
  const queries = concepts.map(({ query }) => query);
  const request = { ...ranked, ...narrowed, offset, limit, order, parts, passages: true, concepts: queries };
  const {
    pages: [page],
    documents,
    complete,
    skipped,
  } = await backend.search([request], signal);
  if ('refusal' in page) return { kind: 'none', statement, message: page.refusal };

  const countsOf = async (asked: typeof queries): Promise<(number | null)[]> =>
    (await backend.count(asked, signal)).counts.map((answer) => ('count' in answer ? answer.count : null));
  const total = (filter && (await countsOf([found.tree]))[0]) ?? page.total;
  const marked: Record<Mark, number> = { relevant: ranked.marked.relevant.length, irrelevant: ranked.marked.irrelevant.length };
  return {
    kind: 'page',
    statement,
    total,
    hidden: (listable ?? total) - page.total,
    duplicatesLeftOut,
    comparison,
    listed: page.listed,
    documents,
    complete,
    caveats: [...page.caveats, ...caveats],
    skipped,
    ranking: describeRanking(ranked.ranking, found.ranking),
    feedback: page.feedback,
    marked,
    concepts: concepts.map(({ text }) => text),
    conceptCounts: total === 0 ? await countsOf(queries) : undefined,
    offset,
    hits: withMarks(page.hits, ranked.marked),
  };
}
