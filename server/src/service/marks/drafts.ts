/** The marks of queries that have never been saved. They are on disk, since an editor brings such a query back when it starts again. */
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { followLines } from '../../review/marks/follow-lines';
import { MARKS_FORMAT, type Marks } from '../../review/marks/format';
import { WorkFile } from '../../review/work-file';
import { readSavedQuery, type Strategy } from '../strategy';
import { linesOf } from './lines';
import type { MarksStore } from './store';

const [OPEN, CLOSED] = ['.bq.marks.json', '.bq.closed.json'];
/** No editor says what a query was saved as. It writes the file, and closes the query within this time. */
const SAVING_MS = 30_000;

let folder: string | undefined;

/** Ids such as `untitled:1` recur in every window, so each set of workspace folders has its own drafts. */
export function keepDraftsIn(cacheDir: string | undefined, workspace: string[]): void {
  folder = join(cacheDir ?? envPaths('bquery', { suffix: '' }).data, 'unsaved-marks', nameFor(workspace.join('\0')));
}

const nameFor = (text: string): string => hash('sha1', text).slice(0, 12);
const fileAt = (path: string): WorkFile<Marks> => new WorkFile(path, MARKS_FORMAT, readSavedQuery);

export function draftOf(id: string | undefined): MarksStore {
  const file = folder === undefined || id === undefined ? undefined : fileAt(join(folder, nameFor(id) + OPEN));
  return {
    read: () => file?.read() ?? MARKS_FORMAT.empty(),
    update(change) {
      if (!file) throw new Error('Save the query as a .bq file first: its marks are kept beside it.');
      mkdirSync(folder!, { recursive: true, mode: 0o700 });
      return file.update(change);
    },
  };
}

/** Frees its id for another query, while its marks wait for the file that it may have been saved as. False if it has none. */
export function closeDraft(id: string): boolean {
  const stem = folder && join(folder, nameFor(id));
  if (!stem || !existsSync(stem + OPEN)) return false;
  utimesSync(stem + OPEN, new Date(), new Date());
  renameSync(stem + OPEN, stem + CLOSED);
  return true;
}

/** The marks of a query that was closed as this file was written, and whose marked lines are in it. */
export function draftSavedAs(strategy: Strategy, path: string): { marks: Marks; forget(): void } | undefined {
  const changed = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? NaN;
  for (const name of folder && existsSync(folder) ? readdirSync(folder) : []) {
    const draft = join(folder!, name);
    if (!name.endsWith(CLOSED) || !(Math.abs(changed(draft) - changed(path)) < SAVING_MS)) continue;
    const marks = fileAt(draft).read();
    if (followLines(marks, linesOf(strategy)).size * 2 > marks.lines.length) return { marks, forget: () => rmSync(draft, { force: true }) };
  }
  return undefined;
}
