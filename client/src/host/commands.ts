import { commands, Disposable, ProgressLocation, Uri, window } from 'vscode';
import { editCorpusSettings } from './corpus/corpus-settings';
import type { CorpusView } from './corpus/corpus-view';
import { COMMANDS } from './names';
import type { QueryCursor } from './query-cursor';
import { reportingFailure } from './report-failure';
import type { ResultsPanel } from './results/results-panel';
import type { SearchServer } from './search-server';
import { listSkippedFiles, openSkippedFile } from './corpus/skipped-files';

export function registerCommands(server: SearchServer, cursor: QueryCursor, panel: ResultsPanel, corpus: CorpusView): Disposable {
  /** A code lens passes a string and a line, a menu passes a `Uri`, and the keyboard passes nothing. */
  async function showResults(file?: Uri | string, line?: unknown): Promise<void> {
    if (file) await cursor.moveTo(Uri.parse(file.toString()), typeof line === 'number' ? line : undefined);
    panel.show({ takeFocus: !file });
  }

  async function rebuildIndex(): Promise<void> {
    if (server.isStopped) await server.start();
    await withCorpus(async (root) =>
      window.withProgress({ location: ProgressLocation.Window, title: 'Rebuilding the index' }, () => server.rebuildIndex({ root })));
  }

  async function withCorpus(action: (root: string) => Promise<void>): Promise<void> {
    const { root } = corpus;
    if (root) await reportingFailure(() => action(root));
    else void window.showInformationMessage('Open a .bq file in the folder that you want to search, then try again.');
  }

  return Disposable.from(
    commands.registerCommand(COMMANDS.showResults, showResults),
    commands.registerCommand(COMMANDS.listSkippedFiles, () => withCorpus((root) => listSkippedFiles(server, root))),
    commands.registerCommand(COMMANDS.openSkippedFile, (path: string) => withCorpus((root) => openSkippedFile(server, root, path))),
    commands.registerCommand(COMMANDS.showCorpus, () => withCorpus(() => corpus.show())),
    commands.registerCommand(COMMANDS.editCorpusSettings, () => withCorpus(editCorpusSettings)),
    commands.registerCommand(COMMANDS.rebuildIndex, () => reportingFailure(rebuildIndex)),
  );
}
