/** The figures of the flow diagram. */
import type { Statement } from '../../../syntax/statement';
import { collapser, copiesOf, decisionsOf, duplicatesIn } from '../../duplicates/duplicates';
import { marksOf } from '../../marks/marks';
import { counted } from '../circumstances';
import type { Subject } from '../subject';
import type { Flow } from './model';

export async function flowOf(subject: Subject, result: Statement, records: number): Promise<{ flow: Flow; warnings: string[] }> {
  const { strategy, corpus, backend, signal } = subject;
  const { ids } = await backend.ask('ids', { query: result.tree }, signal);
  const duplicates = decisionsOf(corpus).read().removedInRecord ? await duplicatesIn(corpus, {}, signal) : undefined;
  const collapse = collapser(duplicates ? copiesOf(duplicates) : []);
  const hits = collapse(ids);
  const { relevant, irrelevant, caveats: warnings } = await marksOf(strategy, result, backend);
  warnings.push(...(duplicates?.caveats ?? []));
  const isHit = new Set(ids);
  const undecided = duplicates?.possible.filter(({ documents }) => documents.every(({ id }) => isHit.has(id))).length;
  if (undecided) {
    warnings.push(`The hits hold ${counted(undecided, 'pair')} of possible duplicates, not yet reviewed. Each counts as two records.`);
  }
  // A group is relevant if any of its copies is marked so.
  const [wanted, marked] = [collapse(relevant), collapse([...relevant, ...irrelevant])];
  const [included, screened] = [wanted, marked].map((some) => [...some].filter((id) => hits.has(id)).length);
  const torn = [...collapse(irrelevant)].filter((id) => wanted.has(id) && hits.has(id)).length;
  if (torn > 0) warnings.push(`The copies of ${counted(torn, 'record')} are marked both ways. Such a record counts as relevant.`);
  const missed = wanted.size - included;
  if (missed > 0) {
    warnings.push(`The search does not find ${counted(missed, 'record')} marked as relevant, which the diagram leaves out.`);
  }
  const removed = duplicates && { duplicatesRemoved: ids.length - hits.size };
  return { flow: { records, found: ids.length, ...removed, screened, excluded: screened - included, included }, warnings };
}
