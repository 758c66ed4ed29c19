/** Where a line's documents stand on each of its parts, by the p-norm model. */
import type { ScorePart } from '../../../corpus/backend';
import type { Plot } from '../../../protocol/comparing';
import { formatParameter, type Ranking } from '../../../query/ranking';
import { chosenRanking } from '../ranked-query';
import { clausesOf, flatten, type LineClause } from '../../results/clauses';
import type { RunnableLine } from '../../results/line';
import { listedDocument, listingsOf } from './listing';

const MOST_PLOTTED = 500;
/** Each plotted score is taken apart, so a very long line has fewer. */
const MOST_VALUES = 40_000;

export async function plot(line: RunnableLine, p: string | undefined): Promise<Plot> {
  const { strategy, statement } = line;
  const clauses = flatten(clausesOf(strategy, statement));
  const ranking = plainPnorm(statement.ranking, p);
  const limit = Math.min(MOST_PLOTTED, Math.ceil(MOST_VALUES / clauses.length));
  const { lists: [{ listed, hits }], ...ofLine } = await listingsOf(line, [ranking], { limit, parts: true });
  if (hits.length === 0) throw new Error('No document has any of this line’s terms, so there is nothing to plot.');
  const { kind, parts } = junctionIn(hits[0].parts!);
  if (kind !== 'and' && kind !== 'or') {
    throw new Error(
      'The plot needs a line that joins two or more parts with AND, OR or a connector such as `/s`. Put the cursor on such a line.',
    );
  }
  return {
    ...ofLine,
    p: formatParameter(ranking, 'p'),
    connective: kind,
    parts: parts.map((part) => ({ label: labelOf(part, clauses), weight: part.figures.weight })),
    documents: hits.map((hit) => ({ ...listedDocument(hit), values: junctionIn(hit.parts!).parts.map(({ value }) => value) })),
    listed,
  };
}

/** Feedback and important terms would lift a document off its contour. */
function plainPnorm(own: Ranking, p: string | undefined): Ranking {
  return { ...chosenRanking(`pnorm partial=on p=${p ?? formatParameter(own, 'p')}`).ranking, alpha: own.alpha };
}

/** An AND or OR of one part only passes its value on. */
function junctionIn(score: ScorePart): ScorePart {
  return (score.kind === 'and' || score.kind === 'or') && score.parts.length === 1 ? junctionIn(score.parts[0]) : score;
}

function labelOf(part: ScorePart, clauses: LineClause[]): string {
  const { kind, parts, written, label } = part;
  if (kind === 'not' && parts.length > 0) return `NOT ${labelOf(parts[0], clauses)}`;
  return clauses.slice(1).find(({ node: { range } }) => range.start === written?.start && range.end === written.end)?.text ?? label;
}
