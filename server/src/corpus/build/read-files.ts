import { join } from 'node:path';
import { readDocuments } from '../../formats/read';
import { SourceFile } from '../../formats/source-file';
import type { Document } from '../../text/document';
import { isSettled, stampOf } from '../files/stamp';
import type { FileRecord, Job } from './batch';
import { RecordedSurroundings } from './surroundings';

export interface Observer {
  /** Hears the index of each file before it is read. */
  onFile(index: number): void;
  onDocument?(): void;
  keepAlive(): void;
}

type Take = (document: Document, record: FileRecord, source: SourceFile, index: number) => Promise<void> | void;

/** Hands over each document of a job, and gives the record of each file. */
export async function readFiles(job: Job, { onFile, onDocument, keepAlive }: Observer, take: Take): Promise<FileRecord[]> {
  const records: FileRecord[] = [];
  for (const [index, { path, stamp }] of job.files.entries()) {
    onFile(index);
    const record: FileRecord = { path, stamp };
    const started = Date.now();
    const source = new SourceFile(join(job.root, path), path, new RecordedSurroundings(job, record, keepAlive));
    for await (const reading of readDocuments(source)) {
      if ('problem' in reading) {
        (record.problems ??= []).push({ path: reading.path ?? path, reason: reading.problem });
        if (reading.mayPass) record.retry = 'at each scan';
        continue;
      }
      const { document } = reading;
      (record.formats ??= {})[document.format!] = (record.formats[document.format!] ?? 0) + 1;
      onDocument?.();
      const taking = take(document, record, source, index);
      if (taking) await taking;
    }
    record.hash = source.hashIfRead;
    if (source.opened) record.stamp = stampOf(source.opened);
    if (!isSettled(record.stamp, started)) record.isRacy = true;
    records.push(record);
  }
  return records;
}
