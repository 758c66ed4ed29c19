import { commands, Disposable, Uri, type WebviewView, type WebviewViewProvider } from 'vscode';
import { type CursorParams, EXPLAIN_QUERY, type Explanation } from '../../../../server/src/protocol/editing';
import type { FromExplainView } from '../../messages/explain';
import { LatestTask } from '../../latest-task';
import { messageOf } from '../../wording';
import type { Host } from '../host';
import { pageHtml } from '../page-html';
import { QueryEditor } from './query-editor';

export const EXPLAIN_VIEW = 'bquery.explanation';
/** The context key that gives the view its tab, so that it takes no room until it is asked for. */
const IS_WANTED = 'bquery.isExplaining';
const PAUSE_MS = 150;
const NO_QUERY: Explanation = { kind: 'none', message: 'Put the cursor on a line of a .bq file, and it is explained here.' };

/** Explains the line at the cursor. It lies below the editors, so that the query and its results both stay in sight. */
export class ExplainView implements WebviewViewProvider, Disposable {
  shown?: Explanation;
  private view?: WebviewView;
  private readonly task = new LatestTask((signal) => this.load(signal));
  private readonly subscriptions: Disposable;

  constructor(private readonly host: Host) {
    this.subscriptions = Disposable.from(
      host.cursor.onDidChange(() => this.refresh()),
      host.server.onDidChange(() => this.refresh()),
    );
  }

  async show(): Promise<void> {
    await commands.executeCommand('setContext', IS_WANTED, true);
    await commands.executeCommand(`${EXPLAIN_VIEW}.focus`, { preserveFocus: true });
  }

  resolveWebviewView(view: WebviewView): void {
    const assets = Uri.joinPath(this.host.context.extensionUri, 'dist');
    this.view = view;
    view.onDidDispose(() => (this.view = undefined));
    view.webview.onDidReceiveMessage((message: FromExplainView) => this.handle(message));
    view.webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [assets] };
    view.webview.html = pageHtml(view.webview, assets, 'view-explain');
  }

  async handle(message: FromExplainView): Promise<void> {
    // A hidden view loses its page, so `ready` comes each time that it is shown.
    if (message.type === 'ready') this.refresh(0);
    else (await QueryEditor.focus(this.host)).select(message.range);
  }

  private refresh(delay = PAUSE_MS): void {
    if (this.view?.visible) this.task.restart(delay);
    else this.task.stop();
  }

  private async load(signal: AbortSignal): Promise<void> {
    const { current } = this.host.cursor;
    const params: CursorParams | undefined = current && {
      uri: current.document.uri.toString(),
      position: { line: current.line, character: 0 },
    };
    const failed = (error: unknown): Explanation => ({
      kind: 'none',
      message: `The line could not be explained: ${messageOf(error)}`,
    });
    const explanation = params
      ? await this.host.server.request<Explanation>(EXPLAIN_QUERY, params, signal).catch(failed)
      : NO_QUERY;
    if (signal.aborted) return;
    this.shown = explanation;
    void this.view?.webview.postMessage(explanation);
    if (explanation.kind === 'line' && explanation.isCounting) this.refresh();
  }

  dispose(): void {
    this.task.stop();
    this.subscriptions.dispose();
  }
}
