import { statSync } from 'node:fs';
import type { ServerCapabilities } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { type LineMarks, MARKS, MARKS_CHANGED, type MarksParams, SET_MARK, type SetMarkParams } from '../protocol/marks';
import { setMarks, settleMarks } from '../service/marks/change';
import { closeDraft } from '../service/marks/drafts';
import { marksOf } from '../service/marks/marks';
import { marksPathOf } from '../service/marks/store';
import { moveWork } from '../service/move-work';
import { statementAt } from '../service/statement-at';
import { type Context, serve } from './context';

/** Asking the disk works in every editor, and on a network drive that a colleague writes to. */
const POLL_MS = 500;

export function serveMarks(context: Context): ServerCapabilities {
  const { connection, service } = context;
  const lineAt = async ({ uri, line }: MarksParams): Promise<Parameters<typeof marksOf>> => {
    const { strategy } = service.view(uri);
    const statement = statementAt(strategy, line);
    if (!statement) throw new Error('There is no search line to mark documents for.');
    const corpus = service.corpusAt(service.rootOf(uri));
    await corpus.reopened;
    return [strategy, statement, await corpus.backend];
  };
  serve(context, MARKS, async (params: MarksParams) => marksOf(...(await lineAt(params))));
  serve(context, SET_MARK, async (params: SetMarkParams): Promise<LineMarks> => {
    const line = await lineAt(params);
    await setMarks(...line, new Map(params.ids.map((id) => [id, params.mark])));
    void connection.sendNotification(MARKS_CHANGED);
    return marksOf(...line);
  });

  connection.workspace.onDidRenameFiles(
    ({ files }) => files.forEach(({ oldUri, newUri }) => moveWork(URI.parse(oldUri).fsPath, URI.parse(newUri).fsPath)),
  );
  keepMarksInStep(context);
  return { workspace: { fileOperations: { didRename: { filters: [{ scheme: 'file', pattern: { glob: '**/*.bq', matches: 'file' } }] } } } };
}

/** Follows each open query's saved text, its index and its file of marks. */
function keepMarksInStep({ connection, service, documents }: Context): void {
  const seen = new Map<string, { marks: string; all: string }>();
  const check = async (uri: string): Promise<void> => {
    const { strategy, live } = service.view(uri);
    const { path } = strategy.source;
    if (path === undefined || !live) return;
    const [before, marks] = [seen.get(uri), stampOf(marksPathOf(path))];
    const all = `${marks} ${stampOf(path)} ${live.corpus.status.version}`;
    seen.set(uri, { marks, all });
    if (marks !== (before?.marks ?? '')) await connection.sendNotification(MARKS_CHANGED);
    if (all !== before?.all) await settleMarks(strategy, await live.corpus.backend);
  };
  // Marks that cannot be read are reported where they are used, and a failed write is tried again at the next change.
  setInterval(() => documents.keys().forEach((uri) => void check(uri).catch(() => undefined)), POLL_MS).unref();
  documents.onDidClose(({ document }) => {
    if (closeDraft(document.uri)) seen.clear();
    else seen.delete(document.uri);
  });
}

function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : '';
}
