import type { ExtensionContext } from 'vscode';
import { registerAsking } from './host/asking/register';
import { ClusterAccess } from './host/cluster/cluster-access';
import { registerCluster } from './host/cluster/register';
import { registerCommands } from './host/commands';
import { CorpusView } from './host/corpus/corpus-view';
import { registerDuplicates } from './host/duplicates/register';
import { registerEditing } from './host/editing/register';
import { registerExtractFeatures } from './host/extracts/extract-features';
import { ExtractFiles } from './host/extracts/extract-files';
import type { Host } from './host/host';
import { IndexStatusItem } from './host/corpus/index-status-item';
import { QueryCursor } from './host/query-cursor';
import { registerRanking } from './host/ranking/register';
import { registerReporting } from './host/reporting/register';
import { registerResults } from './host/results/register';
import { SearchServer } from './host/search-server';
import { SourceOpener } from './host/source-opener';
import { registerStarting } from './host/starting/register';
import { registerTerms } from './host/terms/register';
import { registerTesting } from './host/testing/register';
import { registerTranslation } from './host/translation/register';

const FEATURES: ((host: Host) => object)[] = [
  registerStarting, registerEditing, registerTerms, registerRanking, registerAsking, registerTranslation,
  registerTesting, registerReporting, registerDuplicates, registerCluster,
];

let server: SearchServer | undefined;

/** It gives the features' own objects to the editor tests, which cannot look inside a view. That is not a stable interface. */
export function activate(context: ExtensionContext): object {
  server = new SearchServer(context.asAbsolutePath('dist/bquery.js'), new ClusterAccess(context));
  const cursor = new QueryCursor();
  const extracts = new ExtractFiles(server);
  const opener = new SourceOpener(server, cursor, extracts);
  const host = { context, server, cursor, opener, extracts };
  const corpus = new CorpusView(server, cursor);
  const results = registerResults(host);
  const others = FEATURES.map((register) => register(host));
  context.subscriptions.push(server, cursor, extracts, opener, corpus, new IndexStatusItem(server, cursor));
  context.subscriptions.push(registerCommands(server, cursor, results.panel, corpus), registerExtractFeatures(extracts));
  // Requests wait for the server, so activation need not. The client reports a failure to start.
  server.start().catch(() => undefined);
  return Object.assign({ server, corpus }, results, ...others);
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
