import { basename } from 'node:path';
import { type Connection, MessageType, ShowMessageNotification, type ShowMessageParams, type WorkDoneProgressReporter } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { INDEX_STATUS, type IndexStatus } from '../protocol/messages';
import type { Status } from '../service/open-corpus';
import { quantity, withFolderName } from '../service/wording';

/** Tells the editor how each index is doing: its status, its progress and its problems. */
export class IndexReporter {
  private readonly sent = new Map<string, IndexStatus>();
  private readonly bars = new Map<string, Promise<WorkDoneProgressReporter | undefined>>();

  constructor(private readonly connection: Connection) {}

  report(root: string, status: Status, folder: string): void {
    const { state, documents, skipped, version, problem, cluster } = status;
    const message: IndexStatus = { root: URI.file(root).toString(), folder: URI.file(folder).toString(), state, documents, skipped, version, problem, cluster };
    const previous = this.sent.get(root);
    this.sent.set(root, message);
    if (JSON.stringify(message) !== JSON.stringify(previous)) void this.connection.sendNotification(INDEX_STATUS, message);
    // What a cluster needs is for the editor to ask for.
    if (problem && problem !== previous?.problem && !cluster?.needs) {
      const error: ShowMessageParams = { type: MessageType.Error, message: withFolderName(problem, folder) };
      const warning: ShowMessageParams = { type: MessageType.Warning, message: `Index of ${basename(root)}: ${problem}` };
      void this.connection.sendNotification(ShowMessageNotification.type, state === 'failed' ? error : warning);
    }
    if (state === 'indexing') this.showProgress(root, status);
    else this.endProgress(root);
  }

  forget(root: string): void {
    this.sent.delete(root);
    this.endProgress(root);
  }

  private showProgress(root: string, { progress, documents }: Status): void {
    if (!progress?.total) return;
    const bar = this.bars.get(root) ?? this.beginProgress(root);
    this.bars.set(root, bar);
    void bar.then((reporter) => reporter?.report(Math.min(100, (100 * progress.done) / progress.total), quantity(progress.documents ?? documents, 'document')));
  }

  private async beginProgress(root: string): Promise<WorkDoneProgressReporter | undefined> {
    // An editor may decline to show progress.
    const reporter = await this.connection.window.createWorkDoneProgress().catch(() => undefined);
    reporter?.begin(`Indexing ${basename(root)}`, 0);
    return reporter;
  }

  private endProgress(root: string): void {
    void this.bars.get(root)?.then((reporter) => reporter?.done());
    this.bars.delete(root);
  }
}
