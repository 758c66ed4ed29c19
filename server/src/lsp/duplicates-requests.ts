import { COPY_FIELDS, type CopyFieldsParams, DUPLICATES, type DuplicatesParams, LINE_DUPLICATES } from '../protocol/duplicates';
import type { LineParams } from '../protocol/messages';
import { duplicatesIn } from '../service/duplicates/duplicates';
import { copyFields } from '../service/duplicates/fields';
import { lineDuplicates } from '../service/duplicates/live-surplus';
import type { OpenCorpus } from '../service/open-corpus';
import { runnableAt } from '../service/results/line';
import { whenIndexed } from '../service/testing/search';
import { type Context, serve } from './context';
import { countRefresher } from './count-refresher';

export function serveDuplicates(context: Context): void {
  const { service, connection, capabilities } = context;
  const corpusOf = (uri: string): OpenCorpus => service.corpusAt(service.rootOf(uri));
  const refreshCounts = countRefresher(connection, capabilities);

  serve(context, DUPLICATES, async ({ uri, ...decision }: DuplicatesParams, signal) => {
    await whenIndexed(corpusOf(uri), signal);
    return duplicatesIn(corpusOf(uri), decision, signal).finally(refreshCounts);
  });
  serve(context, COPY_FIELDS, ({ uri, ids }: CopyFieldsParams, signal) => copyFields(corpusOf(uri), ids, signal));
  serve(context, LINE_DUPLICATES, async ({ uri, line }: LineParams, cancelled) => {
    const { corpus, statement, signal } = await runnableAt(service.view(uri), line, cancelled);
    return lineDuplicates(corpus, statement.tree, signal);
  });
}
