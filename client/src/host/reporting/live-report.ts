import { Disposable, type TextDocument, workspace } from 'vscode';
import { LatestTask } from '../../latest-task';
import type { FromReportView, ReportState } from '../../messages/report';
import { messageOf } from '../../wording';
import type { Host } from '../host';
import { isQueryFile } from '../query-cursor';
import { reportingFailure } from '../report-failure';
import { columnBeside, ViewPanel, type ViewKind } from '../view-panel';

const PAUSE_MS = 400;

/** A view of one file's report, which follows the typing and the documents. */
export abstract class LiveReport implements Disposable {
  shown?: ReportState;
  private document?: TextDocument;
  private readonly task = new LatestTask((signal) => this.load(signal));
  private readonly panel: ViewPanel<ReportState, FromReportView>;
  private readonly subscriptions: Disposable;

  constructor(
    protected readonly host: Host,
    kind: Omit<ViewKind, 'bundle'>,
  ) {
    this.panel = new ViewPanel(host.context.extensionUri, { ...kind, bundle: 'view-report' });
    this.subscriptions = Disposable.from(
      this.panel,
      this.panel.onDidReceive((message) => reportingFailure(() => this.handle(message))),
      ...[this.panel.onDidChangeVisibility, host.server.onDidChange, host.server.onDidChangeMarks].map((event) =>
        event(() => this.refresh()),
      ),
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0 && (document === this.document || isQueryFile(document))) this.refresh();
      }),
    );
  }

  protected abstract fetch(document: TextDocument, signal: AbortSignal): Promise<ReportState>;
  protected abstract act(message: FromReportView, document: TextDocument): Promise<void>;

  show(document: TextDocument): void {
    this.document = document;
    this.panel.showIn(columnBeside(this.host.cursor.current?.column), { takeFocus: true });
    this.refresh(0);
  }

  async handle(message: FromReportView): Promise<void> {
    if (message.type === 'retry' || message.type === 'ready') this.refresh(0);
    else await this.act(message, await this.source());
  }

  refresh(delay = PAUSE_MS): void {
    if (this.panel.isShowing) this.task.restart(delay);
    else this.task.stop();
  }

  /** The report stays with its file when that is closed. After a reload it takes the search at the cursor. */
  private async source(): Promise<TextDocument> {
    if (this.document?.isClosed)
      this.document = this.document.isUntitled ? undefined : await workspace.openTextDocument(this.document.uri);
    this.document ??= this.host.cursor.current?.document;
    if (!this.document) throw new Error('Open the file to report on, and run the command again.');
    return this.document;
  }

  private async load(signal: AbortSignal): Promise<void> {
    const state = await this.source()
      .then((document) => this.fetch(document, signal))
      .catch((error: unknown): ReportState => ({ kind: 'none', message: messageOf(error) }));
    if (!signal.aborted) this.panel.post((this.shown = state));
  }

  dispose(): void {
    this.task.stop();
    this.subscriptions.dispose();
  }
}
