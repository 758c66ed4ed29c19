/** From a document in the index back to its text and its file. */
import { join } from 'node:path';
import { locate, type Place, readDocuments } from '../../formats/read';
import { SourceFile } from '../../formats/source-file';
import { has } from '../../index/bits';
import type { SegmentView } from '../../search/segment-view';
import type { Document } from '../../text/document';
import type { Location } from '../backend';
import type { Snapshot } from '../snapshot';
import { goneError } from './documents/one-document';

export class Sources {
  constructor(
    private readonly root: string,
    private readonly snapshot: Snapshot,
  ) {}

  /** The document as it was indexed; undefined if its file has changed since. */
  async documentAt(view: SegmentView, document: number): Promise<Document | undefined> {
    const table = view.segment.documents;
    const stored = table.storedCopyOf(document);
    if (stored) return stored;
    const source = this.sourceOf(view, document);
    let found: Document | undefined;
    for await (const reading of readDocuments(source)) {
      if ('document' in reading && reading.document.id === table.idOf(document)) found = reading.document;
    }
    return source.hashIfRead === this.snapshot.files.get(view)![table.files[document]].hash ? found : undefined;
  }

  async locate(id: string, place: Place | undefined): Promise<Location> {
    for (const view of this.snapshot.views) {
      const table = view.segment.documents;
      const number = table.files.findIndex((file, document) =>
        id.startsWith(view.paths[file]) && has(view.live, document) && table.idOf(document) === id);
      const document = number >= 0 && (await this.documentAt(view, number));
      if (!document) continue;
      return locationIn(this.sourceOf(view, number), document, place);
    }
    throw goneError(id);
  }

  private sourceOf(view: SegmentView, document: number): SourceFile {
    const path = view.paths[view.segment.documents.files[document]];
    return new SourceFile(join(this.root, path), path);
  }
}

export async function locationIn(source: SourceFile, document: Document, place: Place | undefined): Promise<Location> {
  const range = await locate(source, document, place);
  return { file: source.absolutePath, ...(range ? { range } : { document }) };
}
