/** Documents from the cluster, indexed again in memory, so that our own matcher and answers can work on them. */
import type { FileRecord } from '../../corpus/build/batch';
import { labelsOf } from '../../formats/labels/labels';
import { bitsOf } from '../../index/bits';
import { Segment } from '../../index/segment';
import { SegmentWriter } from '../../index/segment-writer';
import { isSearchedByDefault } from '../../query/fields';
import { SegmentView } from '../../search/segment-view';
import type { Document } from '../../text/document';
import { CHARACTERS_PER_SLOT } from '../../text/tokenizer';
import { type ClusterQuery, withAny } from './queries';
import type { Reader } from './reader';

export interface Excerpt {
  view: SegmentView;
  /** One for each document. */
  files: FileRecord[];
  characters: number;
}

export type Copy = Pick<FileRecord, 'path' | 'hash'> & { document: Document };

/** What is fetched at once, unless one document is larger. */
const GROUP = { documents: 2000, characters: 4_000_000 };

/** All that a query finds, in the order of the ids. Without `keepsText` an excerpt can only be matched, and is quicker to make. */
export async function* excerptsOf(reader: Reader, query: ClusterQuery, keepsText = true): AsyncGenerator<Excerpt> {
  for await (const copies of copiesOf(reader, query)) yield excerptOf(copies, keepsText);
}

/** A digest of the text stands in for the hash of each document's file. */
export async function* copiesOf(reader: Reader, query: ClusterQuery): AsyncGenerator<Copy[]> {
  for await (const ids of groupsOf(reader, query)) {
    // During a load, an old and a new copy may share an id.
    const once = { query: withAny('id', ids), collapse: { field: 'id' } };
    const { hits } = await reader.search({ ...once, size: ids.length, sort: ['id'], _source: ['path', 'digest', 'stored'] });
    yield hits.hits.map(({ _source: { path, digest, stored } }) => ({ path, hash: digest, document: JSON.parse(stored) as Document }));
  }
}

export function excerptOf(copies: Copy[], keepsText = true): Excerpt {
  const characters = copies.flatMap(({ document }) => document.values).reduce((sum, { text }) => sum + text.length, 0);
  const writer = new SegmentWriter(isSearchedByDefault, Math.ceil(characters / CHARACTERS_PER_SLOT));
  copies.forEach(({ document }, file) => writer.add(document, file, keepsText, labelsOf(document)));
  const view = new SegmentView(new Segment(writer.finish()), copies.map(({ path }) => path), bitsOf(copies.length, copies.keys()));
  return { view, characters, files: copies.map(({ path, hash }) => ({ path, hash }) as FileRecord) };
}

async function* groupsOf(reader: Reader, query: ClusterQuery): AsyncGenerator<string[]> {
  let [ids, characters] = [[] as string[], 0];
  for await (const page of reader.pages({ query, sort: ['id'], docvalue_fields: ['size'] })) {
    for (const { sort, fields } of page) {
      const size = fields!.size[0] as number;
      if (ids.length === GROUP.documents || (ids.length > 0 && characters + size > GROUP.characters)) {
        yield ids;
        [ids, characters] = [[], 0];
      }
      ids.push(sort[0] as string);
      characters += size;
    }
  }
  if (ids.length > 0) yield ids;
}
