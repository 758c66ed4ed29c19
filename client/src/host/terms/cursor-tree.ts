import { Disposable, EventEmitter, window } from 'vscode';
import type { TextDocument, TreeDataProvider, TreeItem, TreeView } from 'vscode';
import type { CursorParams, Nothing } from '../../../../server/src/protocol/terms';
import { LatestTask } from '../../latest-task';
import { messageOf } from '../../wording';
import type { Host } from '../host';
import { isQueryFile } from '../query-cursor';

const PAUSE_MS = 250;

/** An answer, with the place and the text that it is about. */
export interface Listing<Answer> {
  answer: Answer;
  document: TextDocument;
  params: CursorParams;
  text: string;
}

/** A view of what the server says about the place of the cursor. It asks only while it can be seen. */
export abstract class CursorTree<Answer extends { kind: string; summary: string }, Row> implements TreeDataProvider<Row>, Disposable {
  listing?: Listing<Answer>;
  readonly view: TreeView<Row>;
  protected readonly changed = new EventEmitter<void>();
  protected readonly subscriptions: Disposable[];
  private readonly asking = new LatestTask((signal) => this.ask(signal));

  readonly onDidChangeTreeData = this.changed.event;

  constructor(
    protected readonly host: Host,
    private readonly id: string,
    private readonly method: string,
  ) {
    this.view = window.createTreeView(id, { treeDataProvider: this });
    this.subscriptions = [
      this.view,
      this.changed,
      this.view.onDidChangeVisibility(() => this.follow()),
      host.server.onDidChange(() => this.follow()),
      host.cursor.onDidChange(() => this.follow()),
      window.onDidChangeTextEditorSelection(({ textEditor }) => isQueryFile(textEditor.document) && this.follow()),
    ];
  }

  abstract getChildren(row?: Row): Row[] | Promise<Row[]>;
  abstract getTreeItem(row: Row): TreeItem;

  /** Whether the listing is to stay, though the cursor is now here. */
  protected abstract stays(document: TextDocument, params: CursorParams): boolean;

  protected show(listing: Listing<Answer> | undefined, message = listing?.answer.summary): void {
    this.listing = listing;
    this.view.message = message;
    this.changed.fire();
  }

  private follow(): void {
    if (this.view.visible) this.asking.restart(PAUSE_MS);
    else this.asking.stop();
  }

  private async ask(signal: AbortSignal): Promise<void> {
    const { cursor, server } = this.host;
    if (!cursor.current) return this.show(undefined);
    const { document } = cursor.current;
    // A result may have been opened in front of the search.
    const editor = [window.activeTextEditor, ...window.visibleTextEditors].find((shown) => shown?.document === document);
    if (!editor) return;
    const params = { uri: document.uri.toString(), position: server.client.code2ProtocolConverter.asPosition(editor.selection.active) };
    if (this.stays(document, params)) return;
    const text = document.getText();
    const answer = await window.withProgress({ location: { viewId: this.id } }, () =>
      server.request<Answer | Nothing>(this.method, params, signal).catch(
        (error): Nothing => ({ kind: 'nothing', message: messageOf(error) }),
      ));
    if (signal.aborted) return;
    if ('summary' in answer) this.show({ answer, document, params, text });
    else this.show(undefined, answer.message);
  }

  dispose(): void {
    this.asking.stop();
    Disposable.from(...this.subscriptions).dispose();
  }
}
