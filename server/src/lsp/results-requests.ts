import { type LineParams, RESULTS, type ResultsParams } from '../protocol/messages';
import { EXPORT_RESULTS, FACETS, FIND_DOCUMENTS, RANK_EDIT, READ, TERM_TABLE, WHY } from '../protocol/results';
import type { Exported, ExportParams, FindDocumentsParams, RankEditParams, WhyParams } from '../protocol/results';
import { exportResults } from '../service/results/export/export';
import { saveExport } from '../service/results/export/save';
import { facets } from '../service/results/facets';
import { findDocuments } from '../service/results/find-documents';
import { type RunnableLine, runnableAt } from '../service/results/line';
import { rankEdit } from '../service/results/rank-edit';
import { read } from '../service/results/reading';
import { termTable } from '../service/results/term-table';
import { why } from '../service/results/why';
import { type Context, serve } from './context';

export function serveResults(context: Context): void {
  const { service } = context;
  const serveLine = <Params extends LineParams>(
    method: string,
    feature: (line: RunnableLine, params: Params) => Promise<object>,
  ): void =>
    serve(context, method, (params: Params, signal) =>
      service.latest(params.uri, async (view) => feature(await runnableAt(view, params.line, signal), params)),
    );

  serve(context, RESULTS, (params: ResultsParams, signal) => service.results(params.uri, params, signal));
  serveLine(FACETS, facets);
  serveLine(TERM_TABLE, termTable);
  serveLine(READ, read);
  serveLine<WhyParams>(WHY, why);
  serveLine(FIND_DOCUMENTS, (line, { name }: FindDocumentsParams) => findDocuments(line, name));
  serve(context, RANK_EDIT, async (params: RankEditParams) => rankEdit(service.view(params.uri).strategy, params));

  // An export is of the line as it stood when it was asked for, so typing goes on without stopping it.
  serve(context, EXPORT_RESULTS, async (params: ExportParams, signal): Promise<Exported> => {
    const line = { ...(await runnableAt(service.view(params.uri), params.line, signal)), signal };
    const { content, copied, ...exported } = await exportResults([line], { ...params, limit: Infinity, passages: true });
    await saveExport(content, params.path, line.folder, copied);
    return exported;
  });
}
