/** The requests that `protocol/` adds. */
import { URI } from 'vscode-uri';
import { LOAD_CLUSTER } from '../protocol/cluster';
import {
  CORPUS_SUMMARY, type DocumentParams, EXTRACT, type Extract, LOCATE, type LocateParams, REBUILD_INDEX, type RootParams,
  type SourceLocation,
} from '../protocol/corpus';
import type { CorpusParams } from '../protocol/messages';
import { summarize } from '../service/documents/corpus-summary';
import type { Extracted } from '../service/documents/locations';
import { type Context, serve } from './context';

export function serveCorpusRequests(context: Context): void {
  const { service, folders } = context;

  serve(context, LOCATE, async ({ uri, id, place }: LocateParams): Promise<SourceLocation> => {
    const root = service.rootOf(uri);
    const { file, range, extracted } = await service.locate(root, id, place);
    return { uri: uriOf(file), range, extract: extracted && toExtract(root, extracted) };
  });

  serve(context, EXTRACT, async (params: DocumentParams): Promise<Extract> => {
    const root = folders.rootAt(params.root);
    return toExtract(root, await service.extract(root, params.id));
  });

  serve(context, CORPUS_SUMMARY, async ({ root }: RootParams) => summarize(await service.inventory(folders.rootAt(root))));

  serve(context, REBUILD_INDEX, async (params: CorpusParams | RootParams) => {
    const root = 'root' in params ? folders.rootAt(params.root) : service.rootOf(params.uri);
    await service.buildIndex(root, { rebuild: true });
    return null;
  });

  serve(context, LOAD_CLUSTER, async ({ root }: RootParams) => {
    await service.buildIndex(folders.rootAt(root), {});
    return null;
  });
}

function toExtract(root: string, { file, line, ...rest }: Extracted): Extract {
  return { ...rest, root: uriOf(root), original: { uri: uriOf(file), line } };
}

function uriOf(path: string): string {
  return URI.file(path).toString();
}
