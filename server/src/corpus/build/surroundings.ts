import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Source, Surroundings } from '../../formats/source';
import { SourceFile } from '../../formats/source-file';
import { foldedName } from '../../text/paths';
import { examine } from '../files/discovery';
import { isSettled } from '../files/stamp';
import { readSettings, type Settings } from '../settings';
import { type FileRecord, type Job, keyOfColumns } from './batch';

/** Answers a reader's questions, and notes in its file's record what the documents then depend on. */
export class RecordedSurroundings implements Surroundings {
  /** By folder, each name by itself and by its folded form. */
  private readonly listings = new Map<string, Map<string, string>>();
  private settings: Settings | undefined;

  constructor(
    private readonly job: Job,
    private readonly record: FileRecord,
    readonly keepAlive: () => void,
  ) {}

  columns(): Job['columns'] {
    this.record.columns ??= keyOfColumns(this.job.columns);
    return this.job.columns;
  }

  has(path: string): boolean {
    return this.find(path, { staysApart: true }) !== undefined;
  }

  claim(path: string): Source | undefined {
    return this.find(path);
  }

  private find(written: string, terms?: { staysApart: true }): Source | undefined {
    const { root, settingsDir = root } = this.job;
    const wanted = posix.normalize(written);
    // A load file names what to read, and must not lead out of the corpus.
    if (/^(?:\.\.(?:\/|$)|\/)/.test(wanted) || wanted.includes('\\') || wanted === this.record.path) return undefined;
    const path = this.spelledAsOnDisk(wanted);
    const isLeftOut = terms && !(this.settings ??= readSettings(settingsDir)).isFileIncluded(path);
    const finding = isLeftOut ? undefined : examine(root, path);
    const stamp = typeof finding === 'object' ? finding : null;
    (this.record.claims ??= []).push({ path, stamp, ...terms });
    if (stamp && !isSettled(stamp)) this.record.retry = 'at each scan';
    return stamp ? new SourceFile(join(root, path), path, this) : undefined;
  }

  private spelledAsOnDisk(path: string): string {
    return path.split('/').reduce(
      (folder, name) => posix.join(folder, this.namesIn(folder).get(name) ?? this.namesIn(folder).get(foldedName(name)) ?? name),
      '',
    );
  }

  private namesIn(folder: string): Map<string, string> {
    if (!this.listings.has(folder)) {
      let names: string[] = [];
      try {
        names = readdirSync(join(this.job.root, folder));
      } catch {
        // The file will be found missing.
      }
      this.listings.set(folder, new Map([
        ...names.map((name) => [foldedName(name), name] as const), ...names.map((name) => [name, name] as const),
      ]));
    }
    return this.listings.get(folder)!;
  }
}
