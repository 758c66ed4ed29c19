/** Where a query's marks are kept. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { digestOf } from '../../review/marks/follow-lines';
import { MARKS_FORMAT, MARKS_SUFFIX, type Marks } from '../../review/marks/format';
import { WorkFile } from '../../review/work-file';
import { moveWork } from '../move-work';
import { readSavedQuery, type Strategy } from '../strategy';
import { draftOf, draftSavedAs } from './drafts';
import { linesOf } from './lines';

export type MarksStore = Pick<WorkFile<Marks>, 'read' | 'update'>;

/** A folder may hold a great many documents, so it is listed again only when it changes. */
const listings = new LRUCache<string, { changed: number; names: string[] }>({ max: 50 });

export const marksPathOf = (queryPath: string): string => queryPath + MARKS_SUFFIX;

export function storeOf(strategy: Strategy): MarksStore {
  const { path, id } = strategy.source;
  return path === undefined ? draftOf(id) : savedStore(strategy, path);
}

/** A query may have marks from before it was renamed, or first saved. The first change brings them over. */
function savedStore(strategy: Strategy, path: string): MarksStore {
  const file = fileOf(path);
  const held = draftSavedAs(strategy, path);
  const oldPath = held || existsSync(file.path) ? undefined : formerPathOf(strategy, path);
  // The query may have been saved over another, whose marks are kept too.
  const withHeld = (marks: Marks): Marks => {
    for (const line of structuredClone(held?.marks.lines ?? [])) {
      const same = marks.lines.find((other) => other.query === line.query && other.words === line.words);
      if (same) same.marks = [...same.marks.filter((entry) => !line.marks.some((own) => own.id === entry.id)), ...line.marks];
      else marks.lines.unshift(line);
    }
    return held ? Object.assign(marks, { unmarked: held.marks.unmarked }) : marks;
  };
  return {
    read: () => withHeld(fileOf(oldPath ?? path).read()),
    async update(change) {
      if (oldPath) moveWork(oldPath, path);
      await file.update((marks) => change(withHeld(marks)));
      held?.forget();
    },
  };
}

/** A query in the same folder that has gone, and most of whose lines are in this one. */
function formerPathOf(strategy: Strategy, path: string): string | undefined {
  const gone = queriesWithMarksIn(dirname(path)).filter((other) => !existsSync(other));
  if (gone.length === 0) return undefined;
  const digests = new Set(linesOf(strategy).map(digestOf));
  const shareOf = (other: string): number => {
    try {
      const { lines, unmarked } = fileOf(other).read();
      const earlier = [...lines.map(digestOf), ...(unmarked?.split(' ') ?? [])];
      return earlier.filter((digest) => digests.has(digest)).length / earlier.length;
    } catch {
      return 0;
    }
  };
  return gone
    .map((other) => ({ other, share: shareOf(other) }))
    .filter(({ share }) => share > 0.5)
    .sort((a, b) => b.share - a.share)[0]?.other;
}

function queriesWithMarksIn(folder: string): string[] {
  const changed = statSync(folder, { throwIfNoEntry: false })?.mtimeMs;
  if (changed === undefined) return [];
  if (listings.get(folder)?.changed !== changed) {
    listings.set(folder, { changed, names: readdirSync(folder).filter((name) => name.endsWith(MARKS_SUFFIX)) });
  }
  return listings.get(folder)!.names.map((name) => join(folder, name.slice(0, -MARKS_SUFFIX.length)));
}

function fileOf(queryPath: string): WorkFile<Marks> {
  return new WorkFile(marksPathOf(queryPath), MARKS_FORMAT, readSavedQuery);
}
