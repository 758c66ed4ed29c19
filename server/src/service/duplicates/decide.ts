/** What a decision does to the stored ones. */
import type { Decision } from '../../protocol/duplicates';
import type { Decisions, Named } from '../../review/duplicates-format';

const without = (ids: string[]) => (list: Named[]) => list.filter(({ id }) => !ids.includes(id));
const isOf = (ids: string[]) => (list: Named[]) => list.length === ids.length && without(ids)(list).length === 0;
const hasSeveral = ({ length }: Named[]): boolean => length > 1;

/** `named` throws if no document has the id. */
export function decide(decisions: Decisions, decision: Decision, named: (id: string) => Named): void {
  const listed = (ids: string[] = []): string[] => [...new Set(ids)];
  const [merge, different, separate, reset] = [decision.merge, decision.different, decision.separate, decision.reset].map(listed);
  if (merge.length === 1 || different.length === 1) throw new Error('Name two or more documents.');
  const torn = merge.find((id) => separate.includes(id) || different.includes(id));
  if (torn !== undefined) throw new Error(`${torn} cannot be both merged and kept apart.`);
  const decided = new Set([decisions.merged, decisions.different ?? [], decisions.separated].flat(2).map(({ id }) => id));
  reset.filter((id) => !decided.has(id)).forEach(named);

  const merged = decisions.merged.filter((list) => !isOf(merge)(list)).map(without(reset));
  const apart = (decisions.different ?? []).filter((list) => !isOf(different)(list) && !isOf(merge)(list)).map(without(reset));
  const separated = without([...reset, ...separate])(decisions.separated);
  decisions.removedInRecord = decision.remove ?? decisions.removedInRecord;
  if (decision.undo) return store(decisions, merged, apart, separated);

  // A separation only overrides the earlier merges, so that it can be undone. They must not come back with a new merge.
  const rejoined = merge.filter((id) => separated.some((each) => each.id === id));
  const split = (list: Named[]): Named[] => (list.length - without(different)(list).length > 1 ? without(different)(list) : list);
  store(
    decisions,
    [...merged.map(without(rejoined)).map(split), merge.map(named)],
    [...apart, different.map(named)],
    [...without(rejoined)(separated), ...separate.map(named)],
  );
}

function store(decisions: Decisions, merged: Named[][], apart: Named[][], separated: Named[]): void {
  const different = apart.filter(hasSeveral);
  Object.assign(decisions, { merged: merged.filter(hasSeveral), different: different.length > 0 ? different : undefined, separated });
}
