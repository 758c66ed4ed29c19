/** Search-history JSON, in and out. */
import { posix } from 'node:path';
import { Uri, window, workspace } from 'vscode';
import {
  EXPORT_HISTORY, type ExportedHistory, IMPORT_HISTORY, type ImportedHistory, type ImportHistoryParams,
} from '../../../../server/src/protocol/translation';
import { TRANSLATION_TARGETS, type TranslationTarget } from '../../../../server/src/protocol/translation';
import { byMessage, describeLines } from '../../../../server/src/protocol/translation-changes';
import type { Host } from '../host';
import { LANGUAGE } from '../names';
import { pickTarget, saveBeside } from './choices';

/** The search opens as a new file, for the user to save. */
export async function importHistory({ server }: Host, given: unknown): Promise<void> {
  const title = 'Import Search History';
  const file = given instanceof Uri ? given : (await window.showOpenDialog({ title, filters: { 'Search history': ['json'] } }))?.[0];
  if (!file) return;
  const read = (dialect?: string): Promise<ImportedHistory> =>
    server.request(IMPORT_HISTORY, { path: file.fsPath, dialect } satisfies ImportHistoryParams);
  let imported = await read();
  if (imported.text === undefined) {
    const dialects = (await server.request<TranslationTarget[]>(TRANSLATION_TARGETS, {})).filter(({ isDialect }) => isDialect);
    const dialect = await pickTarget(dialects, title, `The platform "${imported.platform}" is not known. Which syntax is the search in?`);
    if (dialect) imported = await read(dialect);
  }
  if (imported.text === undefined) return;
  await window.showTextDocument(await workspace.openTextDocument({ language: LANGUAGE, content: imported.text }));
  // A modal message shows its detail as plain text.
  if (imported.notes.length > 0) {
    void window.showWarningMessage('Check the imported search.', { modal: true, detail: imported.notes.join('\n') });
  }
}

export async function exportHistory({ server, cursor }: Host): Promise<void> {
  const query = cursor.current?.document.uri;
  if (!query) throw new Error('Open the .bq file to export, then try again.');
  const { json, changes } = await server.request<ExportedHistory>(EXPORT_HISTORY, { uri: query.toString() });
  if (changes.length > 0) {
    const detail = byMessage(changes).map(({ message, lines }) => `In ${describeLines(lines)}: ${message}`).join('\n\n');
    if (!(await window.showWarningMessage('A search history cannot hold this search exactly.', { modal: true, detail }, 'Export'))) return;
  }
  const saved = await saveBeside(query, '-history.json', json, 'Export Search History');
  if (saved) window.setStatusBarMessage(`Saved ${posix.basename(saved.path)}`, 5000);
}
