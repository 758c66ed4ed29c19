import { labelsOf } from '../../formats/labels/labels';
import { isQuickToReread } from '../../formats/read';
import { SegmentWriter } from '../../index/segment-writer';
import { isSearchedByDefault } from '../../query/fields';
import { CHARACTERS_PER_SLOT } from '../../text/tokenizer';
import { type Batch, bytesOf, type Job } from './batch';
import { type Observer, readFiles } from './read-files';

/** Bounds a builder's memory, and keeps a search's working sets within the processor's cache. */
const MOST_SLOTS = 8_000_000;

export async function buildBatch(job: Job, observer: Observer, mostSlots = MOST_SLOTS): Promise<Batch> {
  const segments: Batch['segments'] = [];
  const expectedSlots = Math.ceil(Math.min(mostSlots * 1.02, bytesOf(job.files) / CHARACTERS_PER_SLOT));
  let writer: SegmentWriter | undefined;
  const files = await readFiles(job, observer, (document, _record, source, index) => {
    writer ??= new SegmentWriter(isSearchedByDefault, expectedSlots);
    writer.add(document, index, !isQuickToReread(document, source), labelsOf(document));
    if (writer.slots < mostSlots) return;
    segments.push(writer.finish());
    writer = undefined;
  });
  if (writer) segments.push(writer.finish());
  return { files, segments };
}
