import { explainNode } from '../../query/explain';
import { isLeftOut } from '../../query/left-out';
import { listed } from '../../text/prose-lists';
import type { LineClause } from './clauses';

const MOST_NAMED = 3;

/** The smallest clauses that each, by itself, keeps the document out. */
export function culpritsOf(line: LineClause, matches: (clause: LineClause) => boolean): LineClause[] {
  const isAgainst = (clause: LineClause): boolean => !isLeftOut(clause.node) && matches(clause) === clause.isNegated;
  const blame = (clause: LineClause): LineClause[] => {
    const { node, parts, isNegated } = clause;
    // Under NOT, the alternatives that are there are to blame. Otherwise, the needed parts that are not.
    const needsEach = isNegated
      ? ['or', 'not', 'approximate'].includes(node.kind)
      : ['and', 'except', 'not', 'near', 'cluster', 'atLeast', 'approximate'].includes(node.kind);
    const needed = node.kind === 'near' && node.proximity.negated ? parts.slice(0, 1) : parts;
    const below = needsEach ? needed.filter(isAgainst).flatMap(blame) : [];
    return below.length > 0 ? below : [clause];
  };
  return matches(line) ? [] : blame(line);
}

export function verdictOf(number: number, isFound: boolean, culprits: LineClause[]): string {
  return isFound ? `Line #${number} finds this document.` : `Line #${number} does not find this document: ${reasonsFor(culprits)}.`;
}

export function reasonsFor(culprits: LineClause[]): string {
  const [unwanted, lacking] = [true, false].map((isNegated) => culprits.filter((clause) => clause.isNegated === isNegated));
  const reasons = [
    lacking.length > 0 &&
      (lacking.length === 2 ? `it matches neither ${lacking.map(nameOf).join(' nor ')}` : `it does not match ${named(lacking, 'or')}`),
    unwanted.length > 0 && `it is left out for ${named(unwanted, 'and')}`,
  ];
  return reasons.filter(Boolean).join(', and ');
}

function nameOf({ text, outerFields }: LineClause): string {
  const quoted = `\`${text.replaceAll('`', "'")}\``;
  return outerFields ? `${quoted} ${explainNode(outerFields, () => '').trim()}` : quoted;
}

function named(clauses: LineClause[], conjunction: 'and' | 'or'): string {
  const names = [...new Set(clauses.map(nameOf))];
  if (names.length > MOST_NAMED + 1) names.splice(MOST_NAMED, Infinity, `${names.length - MOST_NAMED} other clauses`);
  return listed(names, conjunction);
}
