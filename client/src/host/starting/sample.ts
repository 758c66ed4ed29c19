import { cp } from 'node:fs/promises';
import { commands, type ExtensionContext, Uri, window, workspace } from 'vscode';

const FIRST_QUERY = 'lawyer.bq';

/** A copy, since an update replaces the extension's own folder. */
function sampleFolder({ globalStorageUri }: ExtensionContext): Uri {
  return Uri.joinPath(Uri.file(globalStorageUri.fsPath), 'Boolean Query sample');
}

export async function openSample(context: ExtensionContext): Promise<void> {
  const folder = sampleFolder(context);
  // What the user has changed in an earlier copy stays.
  await cp(context.asAbsolutePath('sample-corpus'), folder.fsPath, { recursive: true, force: false });
  if (workspace.getWorkspaceFolder(folder)) await window.showTextDocument(Uri.joinPath(folder, FIRST_QUERY));
  else await commands.executeCommand('vscode.openFolder', folder, { forceNewWindow: workspace.workspaceFolders !== undefined });
}

/** A window that has just opened on the sample has no file to show. */
export async function showSampleQuery(context: ExtensionContext): Promise<void> {
  const folder = sampleFolder(context);
  if (workspace.getWorkspaceFolder(folder) && window.visibleTextEditors.length === 0) {
    await window.showTextDocument(Uri.joinPath(folder, FIRST_QUERY), { preview: false });
  }
}
