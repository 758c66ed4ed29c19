import type { Narrowed } from '../../corpus/questions/documents';
import type { Comparison } from '../../protocol/comparison';
import type { ListFilter } from '../../protocol/messages';
import type { Query } from '../../query/model';
import { withoutDuplicates } from '../duplicates/surplus';
import { marksOf } from '../marks/marks';
import type { RunnableLine } from '../results/line';
import { differenceOf } from './difference';

interface Listed extends Narrowed {
  /** The line whose words to mark: for lost documents, the one that found them. */
  source: Pick<RunnableLine, 'strategy' | 'statement'>;
  comparison?: Comparison;
  /** How many documents its chosen side has in the corpus. */
  listable?: number;
  duplicatesLeftOut?: number;
}

/** What to ask the back end for, so as to list a line under a filter that may hold a comparison. */
export async function listedBy(line: RunnableLine, chosen: ListFilter | undefined): Promise<Listed> {
  if (!chosen?.withoutDuplicates) return everyCopy(line, chosen);
  const { corpus, strategy, statement, backend, signal } = line;
  const listed = await everyCopy(line, chosen);
  const { relevant, irrelevant } = await marksOf(strategy, statement, backend);
  const { filter, leftOut } = await withoutDuplicates(corpus, listed, [...relevant, ...irrelevant], signal);
  return { ...listed, filter, duplicatesLeftOut: leftOut };
}

async function everyCopy(line: RunnableLine, chosen: ListFilter | undefined): Promise<Listed> {
  const { tree } = line.statement;
  if (!chosen?.compared) return { source: line, query: tree, filter: chosen };
  const { compared, ...filter } = chosen;
  const { before, gone, gained, lost, ...described } = await differenceOf(line, compared.baseline);
  const side = compared.side ?? (gained.length === 0 && lost?.length ? 'lost' : 'gained');
  // Documents that are given by id are listed whether or not the line finds them, with its words marked.
  const any: Query = { kind: 'prefer', range: tree.range, operand: tree, files: undefined };
  const source = (side === 'lost' && before) || line;
  const ids = ({ gained, lost }[side] ?? []).filter((id) => !gone?.has(id));
  return {
    source,
    query: before ? source.statement.tree : any,
    filter: { ...filter, ids },
    listable: ids.length,
    comparison: { ...described, side, gained: gained.length, lost: lost?.length },
  };
}
