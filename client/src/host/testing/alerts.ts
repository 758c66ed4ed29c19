/** The searches that stand watch, in the status bar. What is unread stays there until it is looked at. */
import { posix } from 'node:path';
import { commands, Disposable, type FileRenameEvent, StatusBarAlignment, ThemeColor, Uri, window, workspace } from 'vscode';
import { withoutIcons } from '../../../../server/src/protocol/as-text';
import { type Alert, ALERT_SUFFIX, ALERTS, READ_ALERT, SET_ALERT, SHOW_ALERT } from '../../../../server/src/protocol/testing';
import { counted, formatNumber } from '../../wording';
import type { Host } from '../host';
import { PRODUCT } from '../names';
import { reportingFailure } from '../report-failure';
import { showComparison } from './comparison';
import { TESTING_COMMANDS, WATCHED_FILES } from './names';

const END = 'End the Alert';

const nameOf = ({ uri }: Pick<Alert, 'uri'>): string => workspace.asRelativePath(Uri.parse(uri));

function describe({ unread, problem }: Alert): string {
  const news = unread.length > 0 ? counted(unread.length, 'new document') : 'nothing new';
  return problem ? `${news}; paused. ${problem}` : news;
}

export class Alerts implements Disposable {
  all: Alert[] = [];
  private readonly item = window.createStatusBarItem('bquery.alerts', StatusBarAlignment.Right);
  private readonly subscriptions: Disposable;

  constructor(private readonly host: Host) {
    const { server } = host;
    Object.assign(this.item, { name: `${PRODUCT} Alerts`, command: TESTING_COMMANDS.showAlerts });
    this.subscriptions = Disposable.from(
      this.item,
      server.client.onNotification(ALERTS, ({ alerts }: { alerts: Alert[] }) => this.follow(alerts)),
      server.client.onNotification(SHOW_ALERT, (alert: Alert) => reportingFailure(() => this.show(alert))),
      server.onDidChange(() => server.isStopped && this.follow([])),
      workspace.onDidRenameFiles((event) => reportingFailure(() => this.rename(event))),
    );
  }

  async start(uri: Uri): Promise<void> {
    const document = await workspace.openTextDocument(uri);
    if (document.isDirty && !document.isUntitled && !(await document.save())) return;
    const starting = this.host.server.request(SET_ALERT, { uri: uri.toString(), isOn: true });
    window.setStatusBarMessage('$(sync~spin) Starting the alert', starting);
    await starting;
    window.setStatusBarMessage(`You will be told when ${posix.basename(uri.path)} finds a new document.`, 8000);
  }

  async stop(uri: Uri): Promise<void> {
    const unread = this.all.find((alert) => alert.uri === uri.toString())?.unread.length;
    const warning = `You have not looked at ${counted(unread ?? 0, 'new document')}. Ending the alert forgets which they are.`;
    if (unread && !(await window.showWarningMessage(warning, { modal: true }, END))) return;
    await this.host.server.request(SET_ALERT, { uri: uri.toString(), isOn: false });
  }

  async pick(): Promise<void> {
    if (this.all.length === 0) throw new Error(`No search has an alert. Open one, and run ${PRODUCT}: Alert Me to New Documents.`);
    const items = this.all
      .toSorted((a, b) => b.unread.length - a.unread.length)
      .map((alert) => ({ label: withoutIcons(nameOf(alert)), detail: withoutIcons(describe(alert)), alert }));
    const isPlain = items.length === 1 && items[0].alert.unread.length > 0 && !items[0].alert.problem;
    const chosen = isPlain ? items[0] : await window.showQuickPick(items, { title: 'Alerts' });
    if (chosen) await this.show(chosen.alert);
  }

  private async show({ uri, unread, problem }: Alert): Promise<void> {
    // A search with an error lists nothing, so its news stays unread.
    if (problem) return this.explainPause(Uri.parse(uri), problem);
    if (unread.length === 0) return this.host.cursor.moveTo(Uri.parse(uri));
    await showComparison(this.host, Uri.parse(uri), { kind: 'ids', caption: 'Since you last looked', gained: unread });
    await this.host.server.request(READ_ALERT, { uri, ids: unread });
  }

  private async explainPause(uri: Uri, problem: string): Promise<void> {
    const options = { modal: true, detail: `${problem} What arrives meanwhile is reported once this is mended.` };
    const chosen = await window.showWarningMessage(
      `The alert on ${posix.basename(uri.path)} is paused.`,
      options,
      'Open the Search',
      END,
    );
    if (chosen) await (chosen === END ? this.stop(uri) : this.host.cursor.moveTo(uri));
  }

  private follow(alerts: Alert[]): void {
    this.all = alerts;
    void commands.executeCommand(
      'setContext',
      WATCHED_FILES,
      alerts.map(({ uri }) => Uri.parse(uri).fsPath),
    );
    const [unread, paused] = [alerts.flatMap((alert) => alert.unread).length, alerts.filter(({ problem }) => problem).length];
    const news = [unread > 0 && `${formatNumber(unread)} new`, paused > 0 && `${paused} paused`].filter(Boolean).join(', ');
    this.item.text = `$(eye) ${news || counted(alerts.length, 'alert')}`;
    this.item.tooltip = alerts.map((alert) => `${nameOf(alert)}: ${describe(alert)}`).join('\n');
    this.item.backgroundColor = news ? new ThemeColor('statusBarItem.warningBackground') : undefined;
    if (alerts.length > 0) this.item.show();
    else this.item.hide();
  }

  private async rename({ files }: FileRenameEvent): Promise<void> {
    const alertOf = (query: Uri): Uri => query.with({ path: query.path + ALERT_SUFFIX });
    for (const { oldUri, newUri } of files) {
      if (this.all.some(({ uri }) => uri === oldUri.toString())) await workspace.fs.rename(alertOf(oldUri), alertOf(newUri));
    }
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
