/** NOT and its kin, where they remove what the search is for. */
import { operandsOf, type Proximity, type Query, type Range } from '../../../query/model';
import { printConnector } from '../../../translation/print-query';
import { isJoined, replaced } from '../../editing/actions/trees';
import { inContext, type Part, partsOf } from '../../parts';
import { asWritten } from '../../rewriting/alternatives';
import { allOf, chainOf, isWanted, type Line, unwrapped } from '../../rewriting/places';
import { meanAlike } from '../../rewriting/rewrite';
import { wordRanges } from '../../rewriting/written-words';
import { quantity } from '../../wording';
import type { Evidence } from '../evidence';
import { type Finding, type Proposal, quoted } from '../finding';
import { implies } from '../implication';

const SAME_SENTENCE: Proximity = { unit: 'sentence', distance: 0, ordered: false, negated: false };
const BODY_FIELDS = ['text', 'abstract', 'description', 'claims'];
const MOST_NODES = 500;
/** Each is compared with all that is kept. */
const MOST_EXCLUSIONS = 100;

interface Exclusion {
  part: Part;
  kept: Query;
  removed: Query;
}

function exclusionsOf({ parts }: Line): Exclusion[] {
  const exclusions = parts.flatMap((part): Exclusion[] => {
    const { node } = part;
    if (node.kind === 'except') return node.removed.map((removed) => ({ part, kept: node.kept, removed }));
    const wanted = node.kind === 'and' ? node.operands.filter((operand) => unwrapped(operand).kind !== 'not') : [];
    if (wanted.length === 0) return [];
    const kept = { ...allOf(wanted), range: { start: wanted[0].range.start, end: wanted.at(-1)!.range.end } };
    return operandsOf(node).map(unwrapped).flatMap((operand) => (operand.kind === 'not' ? [{ part, kept, removed: operand.operand }] : []));
  });
  return exclusions.slice(0, MOST_EXCLUSIONS);
}

export function* contradictions(line: Line): Iterable<Finding> {
  const finding = (range: Range, reason: string): Finding =>
    ({ code: 'contradiction', severity: 'warning', range, message: `${reason}, so this part can never find a document.` });
  for (const { part, kept, removed } of exclusionsOf(line)) {
    if (!implies(inContext({ ...part, node: kept }), inContext({ ...part, node: removed }))) continue;
    const reason = `Every document that matches ${quoted(line, kept)} also matches ${quoted(line, removed)} and is removed`;
    yield finding(removed.range, reason);
  }
  for (const { node } of line.parts) {
    const [first, ...others] = node.kind === 'and' ? node.operands.map(unwrapped).filter((operand) => operand.kind === 'dates') : [];
    // A document dated only by its year is in every period of that year.
    const year = (day: number): number => Math.floor(day / 10000);
    const clash = others.find(({ field, days }) => field === 'date' && first.field === 'date'
      && days.every((a) => first.days.every((b) => year(a.to) < year(b.from) || year(b.to) < year(a.from))));
    if (clash) yield finding(clash.range, `No date is in both ${quoted(line, first)} and ${quoted(line, clash)}`);
  }
}

/** `mercury % "freddie mercury"` also removes the documents that speak of the metal as well. */
export function* overlappingExclusions(line: Line): Iterable<Finding> {
  for (const exclusion of exclusionsOf(line)) {
    const { kept, removed } = exclusion;
    const inner = unwrapped(removed);
    if (inner.kind !== 'near' && (inner.kind !== 'term' || inner.words.length < 2)) continue;
    const shared = chainOf('or', kept).map(unwrapped).find((wanted) => wanted.kind === 'term' && implies(inner, wanted))
      ?? (implies(inner, kept) ? kept : undefined);
    if (!shared || implies(kept, inner)) continue;
    yield {
      code: 'risky-not',
      severity: 'info',
      range: removed.range,
      message: `One ${quoted(line, removed)} removes a whole document, even if it also has ${quoted(line, shared)} elsewhere, in the sense that you want.`,
      fixes: () => skippingOccurrences(line, exclusion, inner),
    };
  }
}

function skippingOccurrences(line: Line, exclusion: Exclusion, removed: Query): Proposal[] {
  const isKept = (side: Query): boolean => meanAlike(side, exclusion.kept);
  if (removed.kind === 'near') {
    const other = isKept(removed.left) ? removed.right : isKept(removed.right) && !removed.proximity.ordered ? removed.left : undefined;
    return other && !removed.proximity.negated ? onlyWhereNear(line, exclusion, removed.proximity, other) : [];
  }
  const ranges = removed.kind === 'term' && removed.words.length === 2 ? wordRanges(asWritten(line, removed)) : undefined;
  if (!ranges || removed.kind !== 'term') return [];
  const [first, second] = ranges.map(({ start, end }, index): Query =>
    ({
      ...removed,
      words: [removed.words[index]],
      closable: [],
      range: { start: removed.range.start + start, end: removed.range.start + end },
    }));
  const adjacent: Proximity = { unit: 'word', distance: 1, ordered: isKept(first), negated: false };
  return isKept(first) || isKept(second) ? onlyWhereNear(line, exclusion, adjacent, isKept(first) ? second : first) : [];
}

/** In place of the exclusion, passes over only the matches that are near `other`. */
function onlyWhereNear(line: Line, { part, kept }: Exclusion, near: Proximity, other: Query): Proposal[] {
  const proximity = { ...near, negated: true };
  const connector = printConnector(proximity, line.statement.dialect);
  if (!connector || operandsOf(part.node).length > 2) return [];
  const [left, right] = [kept, other].map((side) =>
    isJoined(side) ? `(${line.strategy.textOf(side.range)})` : line.strategy.textOf(side.range));
  const { range } = part.node;
  return [{
    title: `Skip only the matches near ${quoted(line, other)}, with \`${connector}\``,
    attempts: [{ range, text: `${left} ${connector} ${right}` }],
    expected: replaced(part, { kind: 'near', range, proximity, left: kept, right: other }),
  }];
}

/** Documents that are removed for a word in one place, though the wanted terms stand together in another. */
export async function* costlyExclusions(line: Line, evidence: Evidence): AsyncIterable<Finding> {
  for (const exclusion of exclusionsOf(line)) {
    const { part, kept, removed } = exclusion;
    const concepts = conceptsOf(kept).filter((concept) => isInRunningText(concept));
    const isClose = concepts.length === 1 && referred(concepts[0]).kind === 'near';
    if (!isWanted(part) || (concepts.length < 2 && !isClose) || !isInRunningText(removed) || implies(kept, removed)) continue;
    const near = (left: Query, right: Query, negated = false): Query =>
      ({ kind: 'near', range: kept.range, proximity: { ...SAME_SENTENCE, negated }, left, right });
    const together = concepts.reduce((left, right) => near(left, right));
    const [lost] = await evidence.counts([inContext({ ...part, node: allOf([kept, removed, near(together, removed, true)]) })]);
    if (!(lost > 0)) continue;
    yield {
      code: 'risky-not',
      severity: 'info',
      range: removed.range,
      message: `${evidence.inThese}, this removes ${quantity(lost, 'document')} in which your terms stand together${isClose ? '' : ' in one sentence'}, `
        + `only because ${quoted(line, removed)} is in another sentence. Read some of them before you leave them out.`,
      fixes: () => (isClose ? onlyWhereNear(line, exclusion, SAME_SENTENCE, removed) : []),
    };
  }
}

function referred(query: Query): Query {
  const inner = unwrapped(query);
  return inner.kind === 'reference' ? referred(inner.operand) : inner;
}

function conceptsOf(kept: Query): Query[] {
  const inner = referred(kept);
  return inner.kind === 'and' ? chainOf('and', inner) : [kept];
}

/**
 * Whether it is made only of words that are looked for in a document's body. A filter by title, type or date is meant for
 * whole documents.
 */
function isInRunningText(query: Query, budget = { nodes: MOST_NODES }): boolean {
  for (const { node } of partsOf(query)) {
    if (--budget.nodes < 0 || (node.kind === 'reference' && !isInRunningText(node.operand, budget))) return false;
    if (node.kind === 'fields' && node.fields !== 'all' && !node.fields.some((field) => BODY_FIELDS.includes(field))) return false;
    if (!['term', 'or', 'near', 'brackets', 'weight', 'fields', 'reference', 'stem', 'capitals'].includes(node.kind)) return false;
  }
  return true;
}
