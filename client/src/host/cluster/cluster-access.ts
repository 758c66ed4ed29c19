import type { ExtensionContext } from 'vscode';
import { EDITOR_CREDENTIALS } from '../../../../server/src/protocol/cluster';

const APPROVED = 'approvedClusters';
const CREDENTIALS = 'clusterCredentials';

/** The addresses approved for this workspace, and the credentials for each address. The editor keeps both, outside the workspace. */
export class ClusterAccess {
  constructor(private readonly context: ExtensionContext) {}

  /** What the language server is started with. */
  async forServer(): Promise<{ args: string[]; env: Record<string, string> }> {
    // Opening the system's key store can prompt for its password, so it is left alone until something has been put there.
    const credentials = this.context.globalState.get(CREDENTIALS) ? await this.credentials().catch(() => ({})) : {};
    return { args: this.approved.flatMap((url) => ['--allow-remote', url]), env: { [EDITOR_CREDENTIALS]: JSON.stringify(credentials) } };
  }

  async approve(urls: string[]): Promise<void> {
    await this.context.workspaceState.update(APPROVED, [...new Set([...this.approved, ...urls])]);
  }

  /** Without an authorization, the addresses' credentials are deleted. */
  async setCredentials(urls: string[], authorization: string | undefined): Promise<void> {
    const credentials = JSON.stringify({ ...(await this.credentials()), ...Object.fromEntries(urls.map((url) => [url, authorization])) });
    await this.context.secrets.store(CREDENTIALS, credentials);
    await this.context.globalState.update(CREDENTIALS, credentials !== '{}');
  }

  async forget(urls: string[]): Promise<void> {
    await this.context.workspaceState.update(APPROVED, this.approved.filter((url) => !urls.includes(url)));
    await this.setCredentials(urls, undefined);
  }

  private get approved(): string[] {
    return this.context.workspaceState.get(APPROVED, []);
  }

  private async credentials(): Promise<Record<string, string>> {
    return JSON.parse((await this.context.secrets.get(CREDENTIALS)) ?? '{}');
  }
}
