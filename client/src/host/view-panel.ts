import { Disposable, EventEmitter, TabInputWebview, Uri, ViewColumn, window, type WebviewPanel } from 'vscode';
import { RESULTS_VIEW } from './names';
import { pageHtml } from './page-html';

export interface ViewKind {
  /** The view type that package.json declares, its tab's title, and the name of its bundle in dist. */
  type: string;
  title: string;
  bundle: string;
  /** What it returns lasts as long as the tab. */
  onOpen?(panel: WebviewPanel): Disposable;
}

/** It finds a tab from before a reload too, which the editor hands over only when it is first shown. */
export function columnOfView(type: string): ViewColumn | undefined {
  return window.tabGroups.all.find(({ tabs }) =>
    tabs.some(({ input }) => input instanceof TabInputWebview && input.viewType.endsWith(type)),
  )?.viewColumn;
}

/** A view joins the results, since a third column would leave each too narrow. */
export function columnBeside(query: ViewColumn | undefined): ViewColumn {
  const withResults = columnOfView(RESULTS_VIEW);
  return withResults && withResults !== query ? withResults : ViewColumn.Beside;
}

/** The one editor tab that holds a view. */
export class ViewPanel<Sent, Received extends { type: string }> implements Disposable {
  private panel?: WebviewPanel;
  private isReady = false;
  private readonly received = new EventEmitter<Received>();
  private readonly visibilityChanged = new EventEmitter<void>();
  private readonly subscriptions: Disposable;

  readonly onDidReceive = this.received.event;
  readonly onDidChangeVisibility = this.visibilityChanged.event;

  constructor(
    private readonly extensionUri: Uri,
    private readonly kind: ViewKind,
  ) {
    const restorer = window.registerWebviewPanelSerializer(kind.type, {
      deserializeWebviewPanel: async (panel) => this.adopt(panel),
    });
    this.subscriptions = Disposable.from(restorer, this.received, this.visibilityChanged);
  }

  /** Whether the view is on screen and listening. */
  get isShowing(): boolean {
    return this.isReady && this.panel?.visible === true;
  }

  /** The tab stays where it is, unless it would cover the query there. */
  showIn(viewColumn: ViewColumn, { takeFocus }: { takeFocus: boolean }): void {
    const { panel, kind } = this;
    const preserveFocus = !takeFocus;
    if (panel)
      panel.reveal(panel.viewColumn === window.activeTextEditor?.viewColumn ? viewColumn : panel.viewColumn, preserveFocus);
    else
      this.adopt(
        window.createWebviewPanel(kind.type, kind.title, { viewColumn, preserveFocus }, { retainContextWhenHidden: true }),
      );
  }

  post(message: Sent): void {
    if (this.isReady) void this.panel?.webview.postMessage(message);
  }

  private adopt(panel: WebviewPanel): void {
    this.panel?.dispose();
    this.panel = panel;
    let wasVisible = panel.visible;
    const listeners = Disposable.from(
      this.kind.onOpen?.(panel) ?? Disposable.from(),
      panel.webview.onDidReceiveMessage((message: Received) => {
        if (message.type === 'ready') this.isReady = true;
        this.received.fire(message);
      }),
      panel.onDidChangeViewState(() => {
        if (panel.visible !== wasVisible) this.visibilityChanged.fire();
        wasVisible = panel.visible;
      }),
      panel.onDidDispose(() => {
        listeners.dispose();
        this.panel = undefined;
        this.isReady = false;
        this.visibilityChanged.fire();
      }),
    );
    const assets = Uri.joinPath(this.extensionUri, 'dist');
    panel.iconPath = Uri.joinPath(this.extensionUri, 'client', 'icons', 'query.svg');
    panel.webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [assets] };
    panel.webview.html = pageHtml(panel.webview, assets, this.kind.bundle);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
