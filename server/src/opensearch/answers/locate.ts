import { statSync } from 'node:fs';
import { join } from 'node:path';
import { goneError } from '../../corpus/answers/documents/one-document';
import { locationIn } from '../../corpus/answers/sources';
import type { BackendOptions, Location } from '../../corpus/backend';
import type { FileRecord } from '../../corpus/build/batch';
import { mayRead } from '../../corpus/files/confinement';
import { isSameStamp, stampOf } from '../../corpus/files/stamp';
import type { Place } from '../../formats/read';
import { SourceFile } from '../../formats/source-file';
import { copiesOf } from '../reading/excerpts';
import { withAny } from '../reading/queries';
import type { ClusterInquiry } from './cluster-inquiry';

/** In the file, if this folder has the very one that was loaded, and otherwise in the cluster's copy. */
export async function locate(
  inquiry: ClusterInquiry,
  { root, confinedTo }: BackendOptions,
  id: string,
  place: Place | undefined,
): Promise<Location> {
  for await (const [{ path, document }] of copiesOf(inquiry.reader, withAny('id', [id]))) {
    // The path comes from the cluster, and must not lead out of the folder.
    const file = join(root, ...path.split(/[/\\]/).filter((step) => step !== '..'));
    const [record] = await inquiry.files.records({ paths: [path] });
    const source = new SourceFile(file, path);
    return mayRead(file, confinedTo) && record && isAsLoaded(source, record) ? locationIn(source, document, place) : { file, document };
  }
  throw goneError(id);
}

function isAsLoaded(source: SourceFile, { stamp, hash }: FileRecord): boolean {
  try {
    const stats = statSync(source.absolutePath);
    return stats.isFile() && (isSameStamp(stamp, stampOf(stats)) || (stats.size === stamp[0] && source.hash() === hash));
  } catch {
    return false;
  }
}
