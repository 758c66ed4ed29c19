/** What the views start from: the line at the cursor, and a finished index. */
import { Declined, lengthOf } from '../editing/edits';
import { statementOnLine } from '../editing/layout';
import { Evidence } from '../lint/evidence';
import { isLinted } from '../lint/text-rules';
import { type FileView, NO_CORPUS } from '../open-file';
import type { Part } from '../parts';
import { type Line, lineOf } from '../rewriting/places';
import type { Strategy } from '../strategy';

/** `otherwise` says what to do where there is no line of the kind. */
export function lineAt(strategy: Strategy, offset: number, otherwise: string): Line {
  const statement = statementOnLine(strategy, offset);
  if (statement && !statement.runnable) throw new Declined(`Correct this line first. ${strategy.faultOf(statement)}`);
  if (!statement || !isLinted(statement)) throw new Declined(otherwise);
  return lineOf(strategy, statement);
}

/** The smallest of those that are at the offset, or else the nearest. */
export function nearestTo<Kind extends Part>(offset: number, parts: Kind[]): Kind | undefined {
  const distance = ({ node: { range } }: Part): number => Math.max(0, range.start - offset, offset - range.end);
  return parts.toSorted((a, b) => distance(a) - distance(b) || lengthOf(a.node.range) - lengthOf(b.node.range)).at(0);
}

export async function evidenceFor({ live, signal }: FileView, { statement }: Line): Promise<Evidence> {
  if (!live) throw new Declined(NO_CORPUS);
  const { failure, status, backend } = live.corpus;
  if (failure || !status.complete) {
    throw new Declined(failure ?? 'The documents are still being indexed. This fills in when they are done.');
  }
  return new Evidence(await backend, status, signal).forLine(statement);
}
