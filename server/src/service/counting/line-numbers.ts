/** The numbers of lines that have none written. The editor's own numbers differ, since they count comments and directives too. */
import { type Strategy, type TextRange, touches } from '../strategy';
import type { PartCount } from './part-counts';

/** Fewer lines are counted at a glance. */
const FEWEST_LINES = 10;

export function unwrittenNumbers(strategy: Strategy, range: TextRange): PartCount[] {
  if (strategy.statements.length < FEWEST_LINES) return [];
  const visible = strategy.offsetsOf(range);
  return strategy.statements
    .filter((statement) => !statement.numberRange && touches(statement.range, visible))
    .map(({ number, range: whole }) => ({
      position: strategy.rangeOf(whole).start,
      label: `#${number}`,
      tooltip: `This is line ${number} of the search.`,
      precedes: true,
    }));
}
