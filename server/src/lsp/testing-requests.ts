import { URI } from 'vscode-uri';
import type { CorpusParams } from '../protocol/messages';
import { LIST_LINES, RUN_TESTS } from '../protocol/testing';
import { NO_CORPUS } from '../service/open-file';
import { readIfThere, readSavedQuery, Strategy } from '../service/strategy';
import { areTestsStale } from '../service/testing/live-tests';
import { savedStrategy, type Search, searchIn, whenIndexed } from '../service/testing/search';
import { listedLines } from '../service/testing/written-tests';
import { withPlainQuotes } from '../service/wording';
import { type Context, serve } from './context';

/** Nothing else tells of a change to a list that is outside the corpus. */
const POLL_MS = 1000;

export function serveTesting(context: Context): void {
  const { service, documents, folders } = context;

  serve(context, LIST_LINES, async ({ uri }: CorpusParams) => {
    if (documents.get(uri)) return listedLines(service.view(uri).strategy);
    const path = URI.parse(uri).fsPath;
    return listedLines(new Strategy({ text: readSavedQuery(path), path }, { readImport: readIfThere, fields: undefined }));
  });

  serve(context, RUN_TESTS, async ({ uri }: CorpusParams, signal) => {
    const { repairedTests } = await import('../service/testing/repaired');
    const run = async (search: Search): Promise<unknown> => {
      await whenIndexed(search.corpus, search.signal);
      return (await repairedTests(search)).map(({ message, repairs, ...result }) => ({
        ...result,
        message: withPlainQuotes(message),
        repairs: repairs?.map((repair) => ({ ...repair, title: withPlainQuotes(repair.title) })),
      }));
    };
    if (documents.get(uri))
      return service.latest(uri, (view) => run({ ...searchIn(view), signal: AbortSignal.any([signal, view.signal]) }));
    const path = URI.parse(uri).fsPath;
    const root = folders.rootOf(path);
    if (root === undefined) throw new Error(NO_CORPUS);
    const corpus = service.corpusAt(root);
    await whenIndexed(corpus, signal);
    return run({ strategy: savedStrategy(path, corpus), corpus, signal });
  });

  setInterval(() => {
    for (const uri of documents.keys()) if (areTestsStale(service.view(uri))) service.setFile(uri, service.view(uri).strategy.source);
  }, POLL_MS).unref();
}
