/** Whole files counted or searched in one request, from one snapshot, however long that takes. */
import type { Feedback, Hit, Listing, Provenance, Refusal, SearchRequest } from '../../corpus/backend';
import type { Statement } from '../../syntax/statement';
import { type Diagnostic, diagnostics } from '../diagnostics';
import type { Copies } from '../duplicates/duplicates';
import { copiesIn, surplusOf, withoutDuplicates } from '../duplicates/surplus';
import type { OpenCorpus } from '../open-corpus';
import { type Asked, chosenRanking, rankedQueryOf } from '../ranking/ranked-query';
import { chosenStatements } from '../results/line';
import type { Strategy } from '../strategy';

interface Line {
  number: number;
  name?: string;
  query: string;
  caveats: string[];
  /** How many copies of other hits were left out, if that was asked for. */
  duplicates?: number;
  /** All the time spent on the line, its parsing included. */
  ms: number;
}

export type CountedLine = Line & { count: number | null };
export type SearchedLine = Line & { total: number | null; listed: number; hits: Hit[]; feedback?: Feedback };

export interface Batch<Answered> extends Omit<Provenance, 'version'> {
  lines: Answered[];
  includesDuplicates: boolean;
  diagnostics: Diagnostic[];
}

export interface SearchOptions extends Pick<SearchRequest, 'order' | 'parts'> {
  /** A statement's number, the last statement, or all of them. */
  line: number | 'last' | 'each';
  limit: number;
  passages: boolean;
  /** As after `@rank`, which it overrides. */
  rank?: string;
  withoutDuplicates?: boolean;
}

type Answer<Found> = (Found | Refusal) & { caveats: string[]; ms: number };

export async function countAll(strategy: Strategy, corpus: OpenCorpus, leavesOutCopies = false): Promise<Batch<CountedLine>> {
  const [{ statements }, backend] = [strategy, await corpus.backend];
  const { counts, ...provenance } = await backend.count(statements.filter(isRunnable).map(({ tree }) => tree));
  const batch = assemble(strategy, statements, provenance, counts, (found?: { count: number }) => ({ count: found?.count ?? null }));
  if (!leavesOutCopies) return batch;
  await addDuplicates(batch.lines, statements, corpus, await copiesIn(corpus));
  for (const line of batch.lines) if (line.count !== null) line.count -= line.duplicates!;
  return { ...batch, includesDuplicates: false };
}

export async function searchAll(strategy: Strategy, corpus: OpenCorpus, options: SearchOptions): Promise<Batch<SearchedLine>> {
  const [{ line, rank, withoutDuplicates: leavesOutCopies, ...listing }, backend] = [options, await corpus.backend];
  const statements = chosenStatements(strategy.statements, line);
  const override = rank === undefined ? undefined : chosenRanking(rank);
  const asked: Asked[] = [];
  for (const statement of statements.filter(isRunnable)) asked.push(await rankedQueryOf(strategy, statement, backend, override));
  const requests: SearchRequest[] = asked.map(({ request }) => ({ ...request, ...listing, offset: 0 }));
  const copies = leavesOutCopies ? await copiesIn(corpus) : undefined;
  for (const request of copies ? requests : []) {
    const { query, marked: { relevant, irrelevant } = { relevant: [], irrelevant: [] } } = request;
    if ('refusal' in (await backend.count([query])).counts[0]) continue;
    request.filter = (await withoutDuplicates(corpus, { query }, [...relevant, ...irrelevant])).filter;
  }
  const { pages, ...provenance } = await backend.search(requests);
  const describe = (found?: Listing): Omit<SearchedLine, keyof Line> => {
    return { total: found?.total ?? null, listed: found?.listed ?? 0, hits: found?.hits ?? [], feedback: found?.feedback };
  };
  const qualified = pages.map((page, index) => ({ ...page, caveats: [...page.caveats, ...asked[index].caveats] }));
  const batch = assemble(strategy, statements, provenance, qualified, describe);
  if (copies) await addDuplicates(batch.lines, statements, corpus, copies);
  return { ...batch, includesDuplicates: !copies };
}

async function addDuplicates(
  lines: (CountedLine | SearchedLine)[],
  statements: Statement[],
  corpus: OpenCorpus,
  copies: Copies,
): Promise<void> {
  for (const [at, line] of lines.entries()) {
    const isCounted = ('count' in line ? line.count : line.total) !== null;
    if (isCounted) line.duplicates = (await surplusOf(corpus, copies, { query: statements[at].tree })).length;
  }
}

/** `answers` are those of the runnable statements, in order. */
function assemble<Found extends object, Described>(
  strategy: Strategy,
  statements: Statement[],
  { documents, complete, skipped }: Provenance,
  answers: Answer<Found>[],
  describe: (found?: Found) => Described,
): Batch<Line & Described> {
  const problems = diagnostics(strategy);
  let next = 0;
  const lines = statements.map(({ number, name, text, runnable, queryRange, parseMs }) => {
    const answer = runnable ? answers[next++] : undefined;
    let found: Found | undefined;
    if (answer && 'refusal' in answer) {
      problems.push({ range: strategy.rangeOf(queryRange), severity: 'error', code: 'refused', message: answer.refusal });
    } else {
      found = answer;
    }
    return { number, name, query: text, ...describe(found), caveats: answer?.caveats ?? [], ms: parseMs + (answer?.ms ?? 0) };
  });
  return { documents, complete, skipped, lines, includesDuplicates: true, diagnostics: problems };
}

function isRunnable(statement: Statement): boolean {
  return statement.runnable;
}
