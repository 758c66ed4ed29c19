import { basename } from 'node:path';
import {
  type Connection, MessageType, ShowMessageNotification, type ShowMessageParams, type WorkDoneProgressReporter,
} from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { INDEX_STATUS, type IndexStatus } from '../protocol/corpus';
import type { Status } from '../service/open-corpus';
import { quantity, withFolderName } from '../service/wording';

/** Work on fewer documents is over before a bar could be read. */
const LEAST_SHOWN = 100;
const activityKey = (root: string): string => `activity in ${root}`;

/** Tells the editor how each index is doing: its status, its progress and its problems. */
export class IndexReporter {
  private readonly sent = new Map<string, IndexStatus>();
  private readonly bars = new Map<string, Promise<WorkDoneProgressReporter | undefined>>();

  constructor(private readonly connection: Connection) {}

  report(root: string, status: Status, folder: string): void {
    const { state, documents, skipped, version, problem, cluster } = status;
    const message: IndexStatus = {
      root: URI.file(root).toString(), folder: URI.file(folder).toString(), state, documents, skipped, version, problem, cluster,
    };
    const previous = this.sent.get(root);
    this.sent.set(root, message);
    if (JSON.stringify(message) !== JSON.stringify(previous)) void this.connection.sendNotification(INDEX_STATUS, message);
    // What a cluster needs is for the editor to ask for.
    if (problem && problem !== previous?.problem && !cluster?.needs) {
      const error: ShowMessageParams = { type: MessageType.Error, message: withFolderName(problem, folder) };
      const warning: ShowMessageParams = { type: MessageType.Warning, message: `Index of ${basename(root)}: ${problem}` };
      void this.connection.sendNotification(ShowMessageNotification.type, state === 'failed' ? error : warning);
    }
    this.showProgress(root, status);
  }

  forget(root: string): void {
    this.sent.delete(root);
    for (const key of [root, activityKey(root)]) this.endBar(key);
  }

  private showProgress(root: string, { state, progress, documents, activity }: Status): void {
    if (state !== 'indexing') {
      this.endBar(root);
    } else if (progress?.total) {
      this.showBar(root, `Indexing ${basename(root)}`, progress, quantity(progress.documents ?? documents, 'document'));
    }
    if (!activity) this.endBar(activityKey(root));
    else if (activity.total >= LEAST_SHOWN) {
      this.showBar(
        activityKey(root),
        activity.doing,
        activity,
        [activity.done, activity.total].map((count) => count.toLocaleString('en')).join(' of '),
      );
    }
  }

  private showBar(key: string, title: string, { done, total }: { done: number; total: number }, message: string): void {
    const bar = this.bars.get(key) ?? this.beginBar(title);
    this.bars.set(key, bar);
    void bar.then((reporter) => reporter?.report(Math.min(100, (100 * done) / total), message));
  }

  private async beginBar(title: string): Promise<WorkDoneProgressReporter | undefined> {
    // An editor may decline to show progress.
    const reporter = await this.connection.window.createWorkDoneProgress().catch(() => undefined);
    reporter?.begin(title, 0);
    return reporter;
  }

  private endBar(key: string): void {
    void this.bars.get(key)?.then((reporter) => reporter?.done());
    this.bars.delete(key);
  }
}
