import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { CancellationTokenSource, Disposable, EventEmitter, Uri, workspace } from 'vscode';
import { LanguageClient, type Middleware, type NodeModule, State, TransportKind } from 'vscode-languageclient/node';
import { withoutIcons } from '../../../server/src/protocol/as-text';
import { MARKS_CHANGED } from '../../../server/src/protocol/marks';
import {
  CORPUS_SUMMARY, type CorpusSummary, type DocumentParams, EXTRACT, type Extract, INDEX_STATUS, type IndexStatus,
  type InitializationOptions, LOCATE, type LocateParams, REBUILD_INDEX, type RootParams, type SourceLocation,
} from '../../../server/src/protocol/corpus';
import { RESULTS, type Results, type ResultsParams } from '../../../server/src/protocol/messages';
import type { ClusterAccess } from './cluster/cluster-access';
import { LANGUAGE, PRODUCT, QUERY_FILES, SETTINGS } from './names';

function initializationOptions(): InitializationOptions {
  const cacheDir = workspace.getConfiguration().get<string>(SETTINGS.cacheDir)?.trim();
  return { cacheDir: cacheDir ? resolve(homedir(), cacheDir.replace(/^~(?=$|[\\/])/, '.')) : undefined, untrusted: !workspace.isTrusted };
}

const provideCodeLenses: Middleware['provideCodeLenses'] = async (document, token, next) => {
  const lenses = await next(document, token);
  for (const { command } of lenses ?? []) if (command) command.title = withoutIcons(command.title);
  return lenses;
};

/** The language server's process, and a typed method for each request that it adds to the protocol. */
export class SearchServer implements Disposable {
  readonly client: LanguageClient;
  private readonly launch: NodeModule;
  private readonly statuses = new Map<string, IndexStatus>();
  private readonly changed = new EventEmitter<void>();
  private readonly marksChanged = new EventEmitter<void>();
  private readonly subscriptions: Disposable;

  /** An index changed, or the server started or stopped. */
  readonly onDidChange = this.changed.event;
  readonly onDidChangeMarks = this.marksChanged.event;

  constructor(
    module: string,
    private readonly access: ClusterAccess,
  ) {
    this.launch = { module, transport: TransportKind.ipc };
    // The server registers for file events, and the client forwards them. A watcher here would send each twice.
    this.client = new LanguageClient(
      LANGUAGE,
      PRODUCT,
      this.launch,
      { documentSelector: QUERY_FILES, initializationOptions, middleware: { provideCodeLenses } },
    );
    this.subscriptions = Disposable.from(
      this.changed,
      this.marksChanged,
      this.client.onNotification(MARKS_CHANGED, () => this.marksChanged.fire()),
      this.client.onNotification(INDEX_STATUS, (status: IndexStatus) => {
        this.statuses.set(status.root, status);
        this.changed.fire();
      }),
      this.client.onDidChangeState(({ newState }) => {
        if (newState === State.Stopped) this.statuses.clear();
        this.changed.fire();
      }),
      workspace.onDidChangeConfiguration(async (change) => {
        if (change.affectsConfiguration(SETTINGS.cacheDir)) await this.restart();
      }),
      workspace.onDidGrantWorkspaceTrust(() => this.restart()),
    );
  }

  get isStopped(): boolean {
    return this.client.state !== State.Running && this.client.state !== State.Starting;
  }

  async start(): Promise<void> {
    const { args, env } = await this.access.forServer();
    Object.assign(this.launch, { args: ['lsp', ...args], options: { env } });
    await this.client.start();
  }

  async stop(): Promise<void> {
    if (this.client.isRunning()) await this.client.stop();
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  /** Without a root, the status of the corpus that was opened first. */
  statusAt(root: string | undefined): IndexStatus | undefined {
    return root === undefined ? [...this.statuses.values()].at(0) : this.statuses.get(root);
  }

  /** The status of the nearest corpus that holds a query file. */
  statusFor(file: Uri): IndexStatus | undefined {
    // A new file may have the path that it will be saved at. As text, a URI has one spelling of a drive's letter.
    const folderOf = (uri: Uri): string => Uri.file(uri.fsPath).toString().replace(/\/?$/, '/');
    const nearestFirst = [...this.statuses.values()].sort((a, b) => b.root.length - a.root.length);
    const holding = (uri: Uri | undefined): IndexStatus | undefined =>
      uri && nearestFirst.find(({ root }) => folderOf(uri).startsWith(folderOf(Uri.parse(root))));
    return holding(file) ?? holding(workspace.workspaceFolders?.[0]?.uri);
  }

  async results(params: ResultsParams, signal: AbortSignal): Promise<Results> {
    if (this.isStopped) return { kind: 'none', message: `The search has stopped. To restart it, run ${PRODUCT}: Rebuild Index.` };
    return this.request(RESULTS, params, signal);
  }

  async request<Answer>(method: string, params: object, signal?: AbortSignal): Promise<Answer> {
    const cancellation = new CancellationTokenSource();
    signal?.addEventListener('abort', () => cancellation.cancel());
    try {
      return await this.client.sendRequest(method, params, cancellation.token);
    } finally {
      cancellation.dispose();
    }
  }

  locate(params: LocateParams): Promise<SourceLocation> {
    return this.client.sendRequest(LOCATE, params);
  }

  extract(params: DocumentParams): Promise<Extract> {
    return this.client.sendRequest(EXTRACT, params);
  }

  corpusSummary(params: RootParams): Promise<CorpusSummary> {
    return this.client.sendRequest(CORPUS_SUMMARY, params);
  }

  async rebuildIndex(params: RootParams): Promise<void> {
    await this.client.sendRequest(REBUILD_INDEX, params);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
