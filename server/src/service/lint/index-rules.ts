/** The rules that ask the index. */
import type { Line } from '../rewriting/places';
import type { Evidence } from './evidence';
import type { Finding, IndexRule } from './finding';
import { absentTerms, rareSpellings } from './rules/absent-terms';
import { broadWildcards } from './rules/broad-wildcards';
import { costlyExclusions } from './rules/exclusions';
import { doubtfulHeadings, doubtfulSubheadings } from './rules/headings';
import { idleTerms } from './rules/idle-terms';
import { missedVariants } from './rules/missed-variants';
import { phrasesInCorpus } from './rules/unquoted-phrase';
import { zeroClauses } from './rules/zero-clauses';

const RULES: IndexRule[] = [
  absentTerms, rareSpellings, missedVariants, broadWildcards, idleTerms, zeroClauses, phrasesInCorpus, costlyExclusions,
  doubtfulHeadings, doubtfulSubheadings,
];
/** These count the line again for each of its terms, and find no lost document. So they pass over a very long line. */
const RULES_OF_TIDINESS = [broadWildcards, idleTerms, phrasesInCorpus];
const MOST_PARTS = 600;
const MOST_OF_A_RULE = 600;

export async function indexFindings(line: Line, corpus: Evidence): Promise<Finding[]> {
  const evidence = await corpus.forLine(line.statement);
  if (evidence.provenance.documents === 0) return [];
  const findings: Finding[] = [];
  for (const rule of RULES) {
    if (line.parts.length > MOST_PARTS && RULES_OF_TIDINESS.includes(rule)) continue;
    const most = findings.length + MOST_OF_A_RULE;
    for await (const finding of rule(line, evidence)) if (findings.push(finding) === most) break;
  }
  return findings;
}
