import type { Backend, Hit, Marked, RankedQuery } from '../../corpus/backend';
import type { Mark } from '../../protocol/marks';
import type { Statement } from '../../syntax/statement';
import { lastLineOf } from '../../syntax/statement-order';
import { marksOf } from '../marks/marks';
import type { OpenCorpus } from '../open-corpus';
import { type FileView, NO_CORPUS } from '../open-file';
import { chosenRanking, rankingFor } from '../ranking/ranked-query';
import { statementAt } from '../statement-at';
import type { Strategy } from '../strategy';

export const NO_STATEMENT = 'Type a search to see its results.';

/** A statement that can be run, with the corpus to run it on. */
export interface RunnableLine {
  strategy: Strategy;
  statement: Statement;
  corpus: OpenCorpus;
  backend: Backend;
  /** Where the documents are. */
  folder: string;
  /** Changes whenever answers may have. */
  version: number;
  /** False in a workspace that is not trusted. */
  isTrusted: boolean;
  signal: AbortSignal;
}

/** Why the statement has no results, if it has none. */
export function obstacleTo({ strategy, live }: FileView, statement: Statement): string | undefined {
  if (!statement.runnable) return strategy.faultOf(statement);
  return live ? live.corpus.failure : NO_CORPUS;
}

/** Throws, with a message for the user, if it cannot be run. */
export async function runnable(view: FileView, statement: Statement | undefined, cancelled?: AbortSignal): Promise<RunnableLine> {
  if (!statement) throw new Error(NO_STATEMENT);
  const obstacle = obstacleTo(view, statement);
  if (obstacle) throw new Error(obstacle);
  const { corpus } = view.live!;
  const { folder, status, confinedTo } = corpus;
  const signal = cancelled ? AbortSignal.any([view.signal, cancelled]) : view.signal;
  const backend = await corpus.backend;
  return { strategy: view.strategy, statement, corpus, backend, folder, version: status.version, isTrusted: !confinedTo, signal };
}

export function runnableAt(view: FileView, line: number, cancelled: AbortSignal): Promise<RunnableLine> {
  return runnable(view, statementAt(view.strategy, line), cancelled);
}

/** All that decides the line's scores, with the user's marks whether or not the ranking learns from them. `rank` is as after `@rank`. */
export async function markedQueryOf(line: RunnableLine, rank?: string): Promise<Required<RankedQuery> & { caveats: string[] }> {
  const { strategy, statement, backend } = line;
  const chosen = rank === undefined ? undefined : chosenRanking(rank);
  const { caveats, ...marked } = await marksOf(strategy, statement, backend);
  return {
    query: statement.tree,
    ranking: rankingFor(statement, chosen),
    marked,
    caveats: [...(chosen?.warnings ?? []), ...caveats],
  };
}

/** The hits, each with what the user made of it. */
export function withMarks(hits: Hit[], { relevant, irrelevant }: Marked): Hit[] {
  const marks = new Map<string, Mark>([
    ...relevant.map((id) => [id, 'relevant'] as const),
    ...irrelevant.map((id) => [id, 'irrelevant'] as const),
  ]);
  return hits.map((hit) => (marks.has(hit.id) ? { ...hit, mark: marks.get(hit.id) } : hit));
}

/** By a statement's number, the last, or all of them. Throws if there is no such statement. */
export function chosenStatements(statements: Statement[], line: number | 'last' | 'each'): Statement[] {
  if (line === 'each') return statements;
  const statement = line === 'last' ? lastLineOf(statements) : statements.find(({ number }) => number === line);
  if (!statement) throw new Error(line === 'last' ? 'There is no query to search for.' : `There is no line #${line}.`);
  return [statement];
}
