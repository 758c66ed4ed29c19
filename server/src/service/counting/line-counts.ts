import type { Tally } from './count-queue';
import { type FileView, NO_CORPUS } from '../open-file';
import type { TextRange } from '../strategy';
import { documentsFound, excerpt, filesLeftOut, quantity, withPlainQuotes } from '../wording';

export interface LineCount {
  range: TextRange;
  /** Starts with the count, if there is one. */
  title: string;
}

export async function lineCounts({ strategy, live, signal }: FileView, askedAt: number): Promise<LineCount[]> {
  const runnable = strategy.statements.filter((statement) => statement.runnable);
  const tallies = await live?.counts.tallies(runnable.map((statement) => ({ statement, query: statement.tree })), askedAt);
  const counted = runnable.filter((_, at) => tallies?.[at].kind === 'count');
  const sizes = signal.aborted ? undefined : live?.surplus.known(counted.map(({ tree }) => tree), signal);
  const surplus = new Map(counted.map((statement, at) => [statement, sizes?.[at]]));
  let next = 0;
  return strategy.statements.map((statement) => {
    const tally = statement.runnable ? tallies?.[next++] : undefined;
    const told: Tally = tally ?? { kind: 'none', reason: statement.runnable ? NO_CORPUS : strategy.faultOf(statement) };
    const title = describeTally(told, surplus.get(statement));
    return { range: strategy.rangeOf(statement.range), title };
  });
}

/** `duplicates` is null if their number is not known. */
export function describeTally(tally: Tally, duplicates: number | null = 0): string {
  if (tally.kind === 'counting') return 'Counting...';
  if (tally.kind === 'none') return `No count: ${excerpt(withPlainQuotes(tally.reason), 240)}`;
  return [
    documentsFound(tally),
    ...(duplicates ? [`includes ${quantity(duplicates, 'duplicate')}`] : []),
    ...(tally.skipped > 0 ? [filesLeftOut(tally.skipped)] : []),
    ...tally.caveats.map(withPlainQuotes),
    ...(duplicates === null && tally.count > 1 ? ['includes any duplicates'] : []),
  ].join(' · ');
}
