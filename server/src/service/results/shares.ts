/** From the ranker's own parts of a score to the clauses of the line. */
import type { ScorePart } from '../../corpus/backend';
import type { Why, WhyClause } from '../../protocol/results';
import type { Range } from '../../query/model';
import { addToGroup } from '../../text/groups';
import { flatten, type LineClause } from './clauses';

type Share = Pick<WhyClause, 'score' | 'share'>;

const isInside = (inner: Range | undefined, outer: Range): boolean =>
  inner !== undefined && outer.start <= inner.start && inner.end <= outer.end;
const keyOf = ({ start, end }: Range): string => `${start} ${end}`;
const isAddition = ({ kind }: ScorePart): boolean => kind === 'feedback' || kind === 'intent';

export function additionsTo(whole: ScorePart | undefined): Why['additions'] {
  const hasShares = whole?.parts.every(({ value }) => value >= 0);
  const additions = whole?.parts.filter((part) => isAddition(part) && part.value !== 0) ?? [];
  return additions.map(({ label, value }) => ({ label, score: value, share: hasShares ? value / whole!.value : undefined }));
}

/** Where the score is a sum, a clause has the sum of its terms. Otherwise it has the value that the model gave it. */
export function sharesOf(whole: ScorePart | undefined): (clause: LineClause) => Share {
  if (!whole) return () => ({});
  const byPlace = new Map<string, ScorePart[]>();
  const added = new Set<ScorePart>();
  const visit = (part: ScorePart, isAdded: boolean): void => {
    if (isAddition(part)) return;
    if (isAdded && part.kind !== 'sum') added.add(part);
    if (part.written) addToGroup(byPlace, keyOf(part.written), part);
    for (const inner of part.parts) visit(inner, isAdded && part.kind === 'sum');
  };
  visit(whole, whole.kind === 'sum');
  const isSumOfTerms = added.size > 0 && [...added].every(({ kind }) => kind === 'term');
  const hasShares = isSumOfTerms && whole.value > 0 && [...added].every(({ value }) => value >= 0);
  const partsAt = ({ node, range }: LineClause): ScorePart[] =>
    byPlace.get(keyOf(node.range))?.filter((part) => isInside(part.range, range)) ?? [];

  return (clause) => {
    if (!isSumOfTerms) return { score: partsAt(clause)[0]?.value };
    const terms = new Set(
      flatten(clause)
        .flatMap(partsAt)
        .filter((part) => added.has(part)),
    );
    if (terms.size === 0) return {};
    const score = [...terms].reduce((sum, { value }) => sum + value, 0);
    return { score, share: hasShares ? score / whole.value : undefined };
  };
}
