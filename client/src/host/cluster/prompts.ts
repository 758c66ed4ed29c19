import { window } from 'vscode';
import { basicAuthorization, type ClusterStatus } from '../../../../server/src/protocol/cluster';

export async function askApproval({ urls, index }: ClusterStatus): Promise<boolean> {
  const detail = [
    urls.join('\n'),
    `This workspace's bquery.json names the index "${index}" there. The cluster will see your searches, any documents that you load, and any credentials that you gave for its address.`,
    urls.some((url) => url.startsWith('http:')) && 'The connection is not encrypted, so others on the network could read what is sent.',
  ];
  const options = { modal: true, detail: detail.filter(Boolean).join('\n\n') };
  return (await window.showWarningMessage('Let this workspace use this cluster?', options, 'Approve')) !== undefined;
}

/** Gives the value of an `Authorization` header. */
export async function askCredentials({ urls }: ClusterStatus): Promise<string | undefined> {
  const common = { title: `Sign in to ${urls.join(' and ')}`, ignoreFocusOut: true };
  const user = await window.showInputBox({ ...common, prompt: 'Your user name. Leave it empty to give an access token instead.' });
  if (user === undefined) return undefined;
  const prompt = `Your ${user ? 'password' : 'access token'}. It is kept in the editor's secret storage, and sent only to this address.`;
  const secret = await window.showInputBox({ ...common, prompt, password: true });
  return secret ? (user ? basicAuthorization(user, secret) : `Bearer ${secret.trim()}`) : undefined;
}
