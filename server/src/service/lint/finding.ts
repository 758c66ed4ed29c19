import type { Range, Term } from '../../query/model';
import { shown } from '../../syntax/problems';
import type { Severity } from '../../syntax/statement';
import { listed } from '../../text/prose-lists';
import type { Part } from '../parts';
import { addingAlternatives, type Written } from '../rewriting/alternatives';
import type { Line } from '../rewriting/places';
import type { Rewrite } from '../rewriting/rewrite';
import type { Evidence } from './evidence';

/** Each has a section in docs/lint.md. */
export const LINT_CODES = [
  'unquoted-phrase', 'mixed-connectors', 'wide-exclusion', 'question-mark',
  'repeated-term', 'covered-term', 'contradiction', 'unused-line', 'risky-not',
  'no-hits', 'rare-spelling',
  'broad-wildcard', 'missed-form', 'other-spelling', 'joined-form', 'adds-nothing', 'zero-clause', 'unknown-heading', 'entry-term',
] as const;

export type Proposal = Rewrite & { title: string };

/** What a rule says. A warning is probably a mistake, an info may lose documents, and a hint does no harm. */
export interface Finding {
  code: (typeof LINT_CODES)[number];
  severity: Exclude<Severity, 'error'>;
  range: Range;
  message: string;
  /** Made only when the searcher asks. Of several with one title, the first that is sound is offered. */
  fixes?: () => Proposal[];
  /** The terms that it says are missing. It is dropped if the search has them somewhere else. */
  missing?: Term[];
}

/** Rules are given only lines without errors. What they say may depend on nothing but the line and those that it uses. */
export type Rule = (line: Line) => Iterable<Finding>;
export type IndexRule = (line: Line, evidence: Evidence) => AsyncIterable<Finding>;

/** A part as a message shows it. */
export function quoted({ strategy }: Line, { range }: { range: Range }): string {
  return shown(strategy.textOf(range));
}

export function changeTo(range: Range, text: string, title = `Change to ${shown(text)}`): Proposal {
  return { title, attempts: [{ range, text }] };
}

export function alsoSearching(line: Line, part: Part, added: Written[]): Proposal {
  return { title: `Also search for ${listed(added.map(({ text }) => shown(text)))}`, ...addingAlternatives(line, part, added) };
}
