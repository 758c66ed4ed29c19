import { posix } from 'node:path';
import { commands, Disposable, EventEmitter, ThemeIcon, TreeItem, TreeItemCollapsibleState, Uri, window } from 'vscode';
import type { TreeDataProvider, TreeView } from 'vscode';
import type { IndexStatus } from '../../../../server/src/protocol/corpus';
import { type CorpusRow, corpusRows } from '../../corpus-tree';
import { COMMANDS, CORPUS_VIEW, HAS_CORPUS } from '../names';
import type { QueryCursor } from '../query-cursor';
import type { SearchServer } from '../search-server';

/** An index that is being built changes many times a second. */
const PAUSE_MS = 500;

/** What the current query's corpus holds, and what was left out of it. It stays when the query is closed. */
export class CorpusView implements TreeDataProvider<CorpusRow>, Disposable {
  private status?: IndexStatus;
  private pause?: NodeJS.Timeout;
  private readonly view: TreeView<CorpusRow>;
  private readonly changed = new EventEmitter<void>();
  private readonly subscriptions: Disposable;

  readonly onDidChangeTreeData = this.changed.event;

  constructor(
    private readonly server: SearchServer,
    private readonly cursor: QueryCursor,
  ) {
    this.view = window.createTreeView(CORPUS_VIEW, { treeDataProvider: this });
    this.subscriptions = Disposable.from(
      this.view,
      this.changed,
      server.onDidChange(() => this.follow()),
      cursor.onDidChange(() => this.follow()),
    );
  }

  /** The URI of the corpus that is shown. */
  get root(): string | undefined {
    return this.status?.root;
  }

  async show(): Promise<void> {
    await commands.executeCommand(`${CORPUS_VIEW}.focus`);
  }

  /** The editor asks only while the view is visible, so a hidden one costs nothing. */
  async getChildren(row?: CorpusRow): Promise<CorpusRow[]> {
    if (row) return row.children?.() ?? [];
    if (!this.status || this.status.state === 'failed' || this.server.isStopped) return [];
    return corpusRows(await this.server.corpusSummary({ root: this.status.root }));
  }

  getTreeItem({ id, label, description, tooltip, icon, path, children, startsOpen }: CorpusRow): TreeItem {
    const { None, Expanded, Collapsed } = TreeItemCollapsibleState;
    return Object.assign(new TreeItem(label, children ? (startsOpen ? Expanded : Collapsed) : None), {
      id,
      description,
      tooltip,
      iconPath: icon && new ThemeIcon(icon),
      command: path && { title: 'Open', command: COMMANDS.openSkippedFile, arguments: [path] },
    });
  }

  private follow(): void {
    const file = this.cursor.current?.document.uri;
    const status = file ? this.server.statusFor(file) : this.server.statusAt(this.root);
    if (!status || status === this.status) return;
    if (!this.status) void commands.executeCommand('setContext', HAS_CORPUS, true);
    this.status = status;
    this.pause ??= setTimeout(() => this.refresh(), PAUSE_MS);
  }

  private refresh(): void {
    const { folder, state, problem } = this.status!;
    this.pause = undefined;
    this.view.description = posix.basename(Uri.parse(folder).path);
    this.view.message = state === 'indexing' ? 'Still indexing, so these figures are incomplete.' : problem;
    this.changed.fire();
  }

  dispose(): void {
    clearTimeout(this.pause);
    this.subscriptions.dispose();
  }
}
