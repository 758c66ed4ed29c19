/** For a target that cannot explode a heading: the headings below each, from the corpus's MeSH file. */
import type { Backend } from '../../corpus/backend';
import { operandsOf } from '../../query/model';
import type { Statement } from '../../syntax/statement';

/** A heading with more below it, such as Animals, is left for a person to check. */
const MOST_BELOW = 300;

export async function narrowerHeadingsIn(statements: Statement[], backend: Backend, signal?: AbortSignal): Promise<Map<string, string[]>> {
  const nodes = new Set(statements.map(({ tree }) => tree));
  for (const node of nodes) for (const operand of operandsOf(node)) nodes.add(operand);
  const names = [...nodes].flatMap((node) =>
    node.kind === 'heading' && node.exploded && node.vocabulary === 'mesh' && node.name ? [node.name] : []);
  const found = new Map<string, string[]>();
  for (const name of new Set(names)) {
    const { heading } = await backend.ask('describeHeading', { name }, signal);
    if (!heading || heading.allNarrower > MOST_BELOW) continue;
    const below = new Set([heading.name, ...heading.narrower.map((each) => each.name)]);
    for (const other of below) {
      const described = other === heading.name ? undefined : (await backend.ask('describeHeading', { name: other }, signal)).heading;
      for (const each of described?.narrower ?? []) below.add(each.name);
    }
    found.set(name, [...below].filter((other) => other.toLowerCase() !== name.toLowerCase()));
  }
  return found;
}
