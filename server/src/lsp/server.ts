/** The language server: standard LSP and the messages of `protocol/`, translated to and from the service. */
import { Console } from 'node:console';
import {
  type Connection,
  createConnection,
  type InitializeParams,
  IPCMessageReader,
  IPCMessageWriter,
  type ServerCapabilities,
  StreamMessageReader,
  StreamMessageWriter,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import type { InitializationOptions } from '../protocol/corpus';
import { openWorkerBackend } from '../service/corpora/backends';
import { keepDraftsIn } from '../service/marks/drafts';
import { remoteAccess } from '../service/corpora/remote-access';
import { Service } from '../service/service';
import { within } from '../service/waiting';
import type { ServiceOptions } from '../service/workspace';
import type { Context } from './context';
import { countRefresher } from './count-refresher';
import { DiagnosticsPublisher } from './diagnostics';
import { IndexReporter } from './index-reporter';
import { PROVIDERS } from './providers';
import { followDisk, followDocuments, WorkspaceFolders } from './synchronization';

const CLOSING_MS = 2000;
const SYNCHRONIZATION: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

export function startServer(transport: 'stdio' | 'node-ipc', allowRemote?: string[]): void {
  const access = remoteAccess(allowRemote);
  // Standard output may be the protocol's channel.
  globalThis.console = new Console(process.stderr);
  const reader = transport === 'stdio' ? new StreamMessageReader(process.stdin) : new IPCMessageReader(process);
  const writer = transport === 'stdio' ? new StreamMessageWriter(process.stdout) : new IPCMessageWriter(process);
  const connection = createConnection(reader, writer);
  let service: Service | undefined;
  let wasShutDown = false;

  connection.onInitialize((params) => {
    const context = connect(connection, params, access);
    service = context.service;
    const parts = [SYNCHRONIZATION, ...PROVIDERS.map((provide) => provide(context) ?? {})];
    const workspace = Object.assign({}, ...parts.map((part) => part.workspace));
    return { capabilities: Object.assign({}, ...parts, { workspace }), serverInfo: { name: 'bquery' } };
  });
  connection.onShutdown(() => {
    wasShutDown = true;
    return service?.close();
  });

  const exit = (): void => void within(CLOSING_MS, Promise.resolve(service?.close())).finally(() => process.exit(wasShutDown ? 0 : 1));
  reader.onClose(exit);
  process.once('disconnect', exit).once('SIGTERM', exit);
  // A message that could not be sent is no reason to stop answering.
  process.on('unhandledRejection', (error) => console.error(error));
  connection.listen();
}

function connect(connection: Connection, params: InitializeParams, access: ServiceOptions['access']): Context {
  const { capabilities } = params;
  const { cacheDir, untrusted }: InitializationOptions = params.initializationOptions ?? {};
  const folders = new WorkspaceFolders(params);
  keepDraftsIn(cacheDir, folders.paths);
  const reporter = new IndexReporter(connection);
  const service: Service = new Service({
    openBackend: openWorkerBackend,
    watch: true,
    cacheDir,
    access,
    rootOf: (path) => folders.rootOf(path),
    confinedTo: untrusted ? () => folders.paths : undefined,
    onStatus: (root, status, folder) => reporter.report(root, status, folder),
    onCorpusClosed: (root) => reporter.forget(root),
    onDiagnosticsChange: (uri) => publisher.schedule(uri),
    onCountsChange: countRefresher(connection, capabilities),
  });
  const documents = followDocuments(connection, service);
  const publisher = new DiagnosticsPublisher(connection, service, documents);
  connection.onInitialized(() => followDisk(connection, service, folders, capabilities));
  return { connection, service, documents, folders, capabilities };
}
