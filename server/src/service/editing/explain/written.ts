/** A walk that follows references, and knows the file that each node is written in. */
import { explainAbove } from '../../../query/explain';
import { operandsOf } from '../../../query/model';
import type { Statement } from '../../../syntax/statement';
import { printQuery } from '../../../translation/print-query';
import { ancestorsOf, inContext, isContext, type Part } from '../../parts';
import { excerpt } from '../../wording';
import { layoutOf } from '../layout';
import { type Home, homeOf } from '../mentions';

const LONGEST_CONDITION = 200;

export interface Written extends Part {
  home: Home;
}

export function writtenInside(part: Written): Written[] {
  const { node } = part;
  const home = node.kind === 'reference' ? (homeOf(part.home, node.label) ?? part.home) : part.home;
  return operandsOf(node).map((operand) => ({ node: operand, parent: part, home }));
}

export function sourceOf({ node, home }: Written): string {
  return layoutOf(home.strategy).codeOf(node.range);
}

/** A part with the fields and functions that apply to it, in the dialect of `line` if that can say it. */
export function conditionText(part: Written, line: Statement): string {
  const context = [...ancestorsOf(part)].filter(isContext);
  const { statement } = part.home;
  const isAlike = matchingOf(statement) === matchingOf(line);
  if (isAlike && context.length === 0) return excerpt(sourceOf(part), LONGEST_CONDITION);
  const printed = printQuery(inContext(part), line.dialect, { settings: line.settings }).text;
  const remarks = context.map((node) => explainAbove(node).replace(/^this /, ''));
  if (!isAlike) remarks.push(`under the settings of ${statement.name === undefined ? `line ${statement.number}` : `$${statement.name}`}`);
  if (printed !== undefined) return excerpt(printed, LONGEST_CONDITION);
  return [excerpt(sourceOf(part), LONGEST_CONDITION), ...remarks.map((remark) => `(${remark})`)].join(' ');
}

/** All that decides what a line's words find. */
function matchingOf({ dialect, settings: { plurals, stemming, files } }: Statement): string {
  return JSON.stringify([dialect, plurals, stemming, files]);
}
