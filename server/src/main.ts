/** The `bquery` command. It joins the two adapters, which do not know each other. */
import { runCommand } from './cli/program';
import { prepareWorkerBackend } from './service/corpora/backends';

void runCommand(process.argv, async (transport, allowRemote) => {
  await prepareWorkerBackend();
  (await import('./lsp/server')).startServer(transport, allowRemote);
});
