/** Clauses that only their own database can run. */
import type { Approximate, Query } from '../../query/model';
import { TABLES } from '../../syntax/databases/tables';
import { shown } from '../../syntax/problems';
import { readQueryFile } from '../../syntax/query-file';
import type { Fitting, Scope } from './fitting';

/** Its own database runs it as it is written, if that is a whole clause, and not a piece of a limit or a line's number. */
export function canBeCopied({ source, dialect, reason }: Approximate, at: Fitting): boolean {
  if (dialect !== at.target.table.name) return false;
  const [alone] = readQueryFile(`(${source.replace(/\s+/g, ' ')})`, { dialect, strict: true }).statements;
  let [tree, scope]: [Query | undefined, Scope] = [alone?.runnable ? alone.tree : undefined, undefined];
  for (; tree?.kind === 'brackets' || tree?.kind === 'fields'; tree = tree.operand) if (tree.kind === 'fields') scope = tree.fields;
  return tree?.kind === 'approximate' && tree.reason === reason && String(scope) === String(at.place.scope);
}

export function listApproximate({ source, dialect, reason, operand }: Approximate, at: Fitting): void {
  const own = TABLES.get(dialect);
  if (own?.rewrites?.reason === reason) {
    at.list(
      'different',
      `does not rewrite a bare term as ${own.title} does`,
      'only its words are searched. Add by hand the headings and other forms that you need',
    );
  } else if (operand.kind === 'everything') {
    at.list(
      at.place.isRestriction || !at.widens ? 'broader' : 'different',
      `has nothing like ${shown(source)}`,
      'it is left out. Add it by hand if you need it',
    );
  } else at.list('different', `has no exact form for ${shown(source)}`, 'the nearest search is written in its place. Check it');
}
