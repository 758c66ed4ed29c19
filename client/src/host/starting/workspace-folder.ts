import { commands, type Uri, window, workspace } from 'vscode';

/** The only folder of the workspace, or the one that the user picks. With none, it offers to open one. */
export async function workspaceFolder(placeHolder: string): Promise<Uri | undefined> {
  const folders = workspace.workspaceFolders ?? [];
  if (folders.length > 0) return (folders.length === 1 ? folders[0] : await window.showWorkspaceFolderPick({ placeHolder }))?.uri;
  void window.showInformationMessage('A search counts the documents in a folder. Open that folder first.', 'Open Folder…')
    .then((choice) => choice && commands.executeCommand('vscode.openFolder'));
  return undefined;
}
