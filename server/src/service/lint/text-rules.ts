/** The rules that need no index. */
import { ASKING_DIALECTS } from '../../syntax/asking/dialects';
import type { Statement } from '../../syntax/statement';
import type { Line } from '../rewriting/places';
import type { Finding, Rule } from './finding';
import { contradictions, overlappingExclusions } from './rules/exclusions';
import { mixedConnectors, swallowedAlternatives, wideExclusions } from './rules/precedence';
import { questionMarks } from './rules/question-mark';
import { coveredTerms, repeatedTerms } from './rules/redundancy';
import { unquotedPhrases } from './rules/unquoted-phrase';

/** The ways in which a line may not mean what it seems to. */
export const TRAPS: Rule[] = [unquotedPhrases, mixedConnectors, swallowedAlternatives, wideExclusions, questionMarks];
export const TEXT_RULES: Rule[] = [...TRAPS, repeatedTerms, coveredTerms, contradictions, overlappingExclusions];

/** In one line. More would help nobody. */
const MOST_OF_A_RULE = 50;

/** A plain question has no connectors to get wrong, and finds other forms by itself. */
export function isLinted({ runnable, dialect }: Statement): boolean {
  return runnable && !ASKING_DIALECTS.some(([name]) => name === dialect);
}

export function findingsBy(rules: Rule[], line: Line): Finding[] {
  return rules.flatMap((rule) => {
    const findings: Finding[] = [];
    for (const finding of rule(line)) if (findings.push(finding) === MOST_OF_A_RULE) break;
    return findings;
  });
}
