/** How many documents a patent class may miss, since only its scheme could say whether they are below it. */
import { areClasses, possiblyBelow } from '../../../query/class-symbols';
import { operandsOf, type Query } from '../../../query/model';

type Classes = Extract<Query, { kind: 'fields' }>;

const remembered = new WeakMap<Query, Classes[]>();

function classesIn(query: Query): Classes[] {
  if (query.kind === 'fields' && areClasses(query.fields)) return [query];
  if (!remembered.has(query)) remembered.set(query, [...new Set(operandsOf(query).flatMap(classesIn))]);
  return remembered.get(query)!;
}

function doubtsIn(query: Query): NonNullable<ReturnType<typeof possiblyBelow>>[] {
  if (query.kind === 'term') return [possiblyBelow(query) ?? []].flat();
  // Only a symbol that is written in the field is read as one.
  return query.kind === 'reference' ? [] : operandsOf(query).flatMap(doubtsIn);
}

export async function classCaveats(query: Query, count: (query: Query) => Promise<number>): Promise<string[]> {
  const caveats = new Set<string>();
  for (const classes of classesIn(query)) {
    const { range, operand } = classes;
    const doubts = doubtsIn(operand);
    for (const parent of new Set(doubts.map((doubt) => doubt.parent))) {
      const operands = doubts.flatMap((doubt) => (doubt.parent === parent ? doubt.symbols : []));
      if (operands.length === 0) continue;
      const others = await count({
        kind: 'except', range, kept: { ...classes, operand: { kind: 'or', range, operands } }, removed: [classes],
      });
      if (others === 0) continue;
      const documents = others > 1 ? 'documents' : 'document';
      caveats.add(`${others} more ${documents} in ${parent} may be in a class below. Such a class is found only if you list it.`);
    }
  }
  return [...caveats];
}
