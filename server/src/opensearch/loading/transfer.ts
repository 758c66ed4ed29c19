import type { ClusterOptions, Status } from '../../corpus/backend';
import { type Builder, bytesOf, type Job } from '../../corpus/build/batch';
import { claimsFiles, divide, inParallel } from '../../corpus/build/jobs';
import { ClusterError } from '../connection/cluster-error';
import { Bulk } from './bulk';
import { idsOfFiles } from './document-ids';
import type { Indexes } from './indexes';
import type { Lease } from './lease';
import type { Entry, Ledger } from './ledger';
import type { LoadJob, Sent } from './send-files';
import type { Differences } from './survey';

export interface Loader {
  cluster: ClusterOptions;
  indexes: Indexes;
  builder: Builder;
  onProgress(progress: NonNullable<Status['progress']>): void;
}

/**
 * Removes the differences between a folder and one index. A file's entry is blank while its documents change, so it can
 * stop at any point.
 */
export class Transfer {
  private alias = '';
  private readonly read = new Map<Job['files'], { bytes: number; documents: number }>();
  private readonly total: number;

  constructor(
    private readonly loader: Loader,
    private readonly lease: Lease,
    private readonly ledger: Ledger,
    private readonly differences: Differences,
  ) {
    this.total = bytesOf(differences.unsent);
  }

  async run(): Promise<void> {
    const { differences } = this;
    this.alias = await this.lease.admit(this.ledger.index);
    await this.send(differences.unsent.filter(claimsFiles));
    for (let left; (left = differences.unsent).length > 0; ) await this.send(left);
    const { outdated } = differences;
    await this.note(outdated.map((path) => ({ path })));
    await this.removeDocuments(outdated);
    await this.ledger.remove(this.lease.alias, outdated);
    for (const path of outdated) differences.entries.delete(path);
    await this.note(differences.unnoted);
  }

  private async send(files: Job['files']): Promise<void> {
    const { builder, indexes } = this.loader;
    if (files.length === 0) return;
    await indexes.refresh(this.ledger.index);
    await inParallel(divide(files, builder.capacity), builder.capacity, (part) => this.sendPart(part));
  }

  private async sendPart(files: Job['files']): Promise<void> {
    const { builder, cluster, onProgress } = this.loader;
    const { entries, folder } = this.differences;
    const paths = files.map(({ path }) => path);
    const { root, settingsDir, columns } = folder;
    const job: LoadJob = {
      root, settingsDir, columns, files, cluster, alias: this.alias, known: paths.filter((path) => entries.has(path)),
    };
    const report = (count: number, documents = this.read.get(files)?.documents ?? 0): void => {
      const parts = [...this.read.set(files, { bytes: bytesOf(files.slice(0, count)), documents }).values()];
      const sumOf = (key: 'bytes' | 'documents'): number => parts.reduce((sum, part) => sum + part[key], 0);
      onProgress({ done: sumOf('bytes'), total: this.total, documents: sumOf('documents') });
    };
    await this.note(paths.map((path) => ({ path })));
    const { files: records, failure }: Sent = await builder.build(job, report);
    if (failure) throw new ClusterError(failure.message, failure);
    // A file that brought down its thread may have sent some documents first.
    await this.removeDocuments(records.filter(({ retry }) => retry === 'at each start').map(({ path }) => path));
    await this.note(records.map((record) => ({ path: record.path, record, readers: folder.readers })));
    this.differences.hold(records, 'read');
    report(files.length);
  }

  private async removeDocuments(paths: string[]): Promise<void> {
    const { indexes } = this.loader;
    if (paths.length === 0) return;
    await indexes.refresh(this.ledger.index);
    await new Bulk(indexes.connection, this.alias).finish((await idsOfFiles(indexes.connection, this.alias, paths)).map((id) => ({ id })));
  }

  private async note(entries: Entry[]): Promise<void> {
    await this.ledger.write(this.lease.alias, entries);
    for (const entry of entries) this.differences.entries.set(entry.path, entry);
  }
}
