/** The alerts of the workspace, which stand watch whether or not their query files are open. */
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { URI } from 'vscode-uri';
import { withoutLinks } from '../protocol/as-text';
import { type Alert as AlertSummary, ALERT_SUFFIX, ALERTS, READ_ALERT, SET_ALERT, SHOW_ALERT } from '../protocol/testing';
import type { ReadAlertParams, SetAlertParams } from '../protocol/testing';
import { Alert } from '../service/alerts/alert';
import { LOOK_MS, Sentry } from '../service/alerts/sentry';
import { queryFilesIn } from '../service/editing/query-files';
import { NO_CORPUS } from '../service/open-file';
import { whenIndexed } from '../service/testing/search';
import { quantity, reasonFor } from '../service/wording';
import { type Context, serve } from './context';

/** An alert that another program starts on a closed file is found after this many looks. */
const LOOKS_BETWEEN_SEARCHES = 150;
const SHOW = { title: 'Show' };

export function serveAlerts(context: Context): void {
  const watch = new WorkspaceAlerts(context);
  serve(context, SET_ALERT, (params: SetAlertParams, signal) => watch.set(params, signal));
  serve(context, READ_ALERT, (params: ReadAlertParams) => watch.markRead(params));
  void watch.run();
}

class WorkspaceAlerts {
  /** By the query's path. */
  private readonly watched = new Map<string, { sentry: Sentry; summary: AlertSummary }>();
  private published = '[]';

  constructor(private readonly context: Context) {}

  async run(): Promise<never> {
    const { folders, documents } = this.context;
    for (let looks = 0, searched: string[] | undefined; ; looks++) {
      await setTimeout(LOOK_MS, undefined, { ref: false });
      const open = documents
        .keys()
        .map((uri) => URI.parse(uri))
        .filter(({ scheme }) => scheme === 'file')
        .map(({ fsPath }) => fsPath);
      const isDue = searched !== folders.paths || looks % LOOKS_BETWEEN_SEARCHES === 0;
      for (const path of [...open, ...(isDue ? await queryFilesIn((searched = folders.paths), ALERT_SUFFIX) : [])]) this.notice(path);
      for (const path of this.watched.keys()) await this.look(path);
      this.publish();
    }
  }

  async set({ uri, isOn }: SetAlertParams, signal: AbortSignal): Promise<null> {
    const { scheme, fsPath: path } = URI.parse(uri);
    const root = this.context.folders.rootOf(path);
    if (scheme !== 'file') throw new Error('Save this search first. An alert watches the saved file.');
    if (root === undefined) throw new Error(NO_CORPUS);
    const alert = new Alert({ path }, root);
    if (isOn) {
      const corpus = this.context.service.corpusAt(root);
      await whenIndexed(corpus, signal);
      await alert.start(corpus);
      this.notice(path);
    } else {
      alert.stop();
      this.watched.delete(path);
    }
    this.publish();
    return null;
  }

  async markRead({ uri, ids }: ReadAlertParams): Promise<null> {
    const watched = this.watched.get(URI.parse(uri).fsPath);
    await watched?.sentry.alert.markRead(ids);
    if (watched) watched.summary.unread = watched.sentry.alert.unread.map(({ id }) => id);
    this.publish();
    return null;
  }

  private notice(path: string): void {
    const root = !this.watched.has(path) && existsSync(path + ALERT_SUFFIX) && this.context.folders.rootOf(path);
    if (root)
      this.watched.set(path, {
        sentry: new Sentry(new Alert({ path }, root)),
        summary: { uri: URI.file(path).toString(), unread: [] },
      });
  }

  private async look(path: string): Promise<void> {
    const { sentry, summary } = this.watched.get(path)!;
    const root = this.context.folders.rootOf(path);
    if (root === undefined || !sentry.alert.isOn) return void this.watched.delete(path);
    try {
      const arrivals = await sentry.look(this.context.service.corpusAt(root));
      summary.problem = sentry.problem;
      if (arrivals) summary.unread = sentry.alert.unread.map(({ id }) => id);
      if (arrivals?.arrived.length) void this.announce(path, summary, arrivals.arrived.length);
    } catch (error) {
      summary.problem = reasonFor(error);
    }
  }

  private async announce(path: string, summary: AlertSummary, count: number): Promise<void> {
    const { connection } = this.context;
    const name = withoutLinks(basename(path));
    const chosen = await connection.window.showInformationMessage(`${name} finds ${quantity(count, 'new document')}.`, SHOW);
    if (chosen) await connection.sendNotification(SHOW_ALERT, summary);
  }

  private publish(): void {
    const alerts = [...this.watched.values()].map(({ summary }) => summary);
    const text = JSON.stringify(alerts);
    if (text !== this.published) void this.context.connection.sendNotification(ALERTS, { alerts });
    this.published = text;
  }
}
