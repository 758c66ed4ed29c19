import { commands, ProgressLocation, window } from 'vscode';
import { withoutLinks } from '../../../../server/src/protocol/as-text';
import { type ClusterStatus, LOAD_CLUSTER } from '../../../../server/src/protocol/cluster';
import { addCommand } from '../add-command';
import type { Host } from '../host';
import { ClusterAccess } from './cluster-access';
import { askApproval, askCredentials } from './prompts';

/** For each thing that a cluster can need: what the status bar says, and the command that gives it. */
export const NEEDS = {
  approval: { text: 'Cluster not approved', action: 'Review…', command: 'bquery.approveCluster' },
  credentials: { text: 'Not signed in', action: 'Sign In…', command: 'bquery.signInToCluster' },
};

export function registerCluster(host: Host): object {
  const { context, server, cursor } = host;
  const access = new ClusterAccess(context);
  const currentStatus = (): ReturnType<typeof server.statusAt> =>
    cursor.current ? server.statusFor(cursor.current.document.uri) : server.statusAt(undefined);
  const announced = new Set<string>();

  /** A notification names its own corpus, since the cursor may have moved on. */
  const command = (name: string, run: (cluster: ClusterStatus, root: string) => Promise<void>): void => {
    addCommand(host, name, async (root?: unknown) => {
      const status = typeof root === 'string' ? server.statusAt(root) : currentStatus();
      if (status?.cluster) {
        await run(status.cluster, status.root);
      } else {
        void window.showInformationMessage(
          'Open a .bq file in a folder whose bquery.json names a cluster under "backend", then try again.',
        );
      }
    });
  };

  command(NEEDS.approval.command, async (cluster) => {
    if (!(await askApproval(cluster))) return;
    await access.approve(cluster.urls);
    await server.restart();
  });

  command(NEEDS.credentials.command, async (cluster) => {
    const authorization = await askCredentials(cluster);
    if (!authorization) return;
    await access.setCredentials(cluster.urls, authorization);
    announced.clear();
    await server.restart();
  });

  command('bquery.forgetCluster', async ({ urls }) => {
    await access.forget(urls);
    await server.restart();
    void window.showInformationMessage(withoutLinks(`The approval and credentials for ${urls.join(' and ')} have been deleted.`));
  });

  command('bquery.loadCluster', async (_cluster, root) => {
    await window.withProgress({ location: ProgressLocation.Window, title: 'Loading the cluster' }, () =>
      server.request(LOAD_CLUSTER, { root }));
  });

  async function announce(): Promise<void> {
    const { cluster, problem, root } = currentStatus() ?? {};
    if (!cluster?.needs || !problem || announced.has(problem)) return;
    announced.add(problem);
    const need = NEEDS[cluster.needs];
    if (await window.showWarningMessage(withoutLinks(problem), need.action)) await commands.executeCommand(need.command, root);
  }

  context.subscriptions.push(server.onDidChange(announce), cursor.onDidChange(announce));
  return {};
}
