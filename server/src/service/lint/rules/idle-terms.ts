/** An alternative that is found only where the others are. */
import type { Query, Term } from '../../../query/model';
import { replaced } from '../../editing/actions/trees';
import { anyOf, isInProse, isWanted, isWrittenTerm, type Line, without } from '../../rewriting/places';
import { quantity } from '../../wording';
import type { Evidence } from '../evidence';
import { type Finding, quoted } from '../finding';
import { implies } from '../implication';

/** Each is counted against all the others. */
const MOST_ALTERNATIVES = 60;
/** That a rarer term is always found with the others is chance. */
const ENOUGH = { documents: 4, share: 0.05 };

export async function* idleTerms(line: Line, evidence: Evidence): AsyncIterable<Finding> {
  // A named set is for use beside other words, where each of its own may be the near one.
  for (const part of line.statement.name === undefined ? line.parts : []) {
    const group = part.parent;
    if (group?.node.kind !== 'or' || group.node.operands.length > MOST_ALTERNATIVES) continue;
    if (!isWrittenTerm(part) || !isWanted(part) || !isInProse(part)) continue;
    const others = anyOf(group.node.operands.filter((operand) => operand !== part.node));
    if (group.node.operands.some((other) => other !== part.node && isRespacing(part.node, other))) continue;
    const [own, alone] = await evidence.countsOf([part, { ...part, node: without(part.node, others) }]);
    // What holds in every corpus is for the rules that need none.
    if (!(own >= Math.min(ENOUGH.documents, evidence.provenance.documents * ENOUGH.share)) || alone !== 0 || implies(part.node, others)) {
      continue;
    }
    const [before, after] = await evidence.counts([line.statement.tree, replaced(group, others)]);
    if (before === 0 || before !== after) continue;
    yield {
      code: 'adds-nothing',
      severity: 'hint',
      range: part.node.range,
      message: `${evidence.inThese}, ${quoted(line, part.node)} adds nothing to this line: `
        + `the other alternatives also find its ${quantity(own, 'document')}. It may add some elsewhere.`,
    };
  }
}

/** `"42 USC"` and `"42 U S C"` are written side by side on purpose, and each would be said to add nothing to the other. */
function isRespacing(term: Term, other: Query): boolean {
  const joined = ({ words }: Term): string => words.map((word) => (word.kind === 'word' ? word.text : JSON.stringify(word))).join('');
  return other.kind === 'term' && joined(term) === joined(other);
}
