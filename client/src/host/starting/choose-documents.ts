import { relative, sep } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import { Range, Uri, window, workspace, WorkspaceEdit } from 'vscode';
import { withoutLinks } from '../../../../server/src/protocol/as-text';
import { corpusSettingsFile } from '../corpus/corpus-settings';
import type { Host } from '../host';
import { workspaceFolder } from './workspace-folder';

/** Points the current corpus's `bquery.json` at a folder of documents, which may be anywhere. */
export async function chooseDocuments({ server, cursor }: Host): Promise<void> {
  const status = cursor.current && server.statusFor(cursor.current.document.uri);
  const root = status ? Uri.parse(status.root) : await workspaceFolder('Which folder holds your searches?');
  if (!root) return;
  const [folder] = (await window.showOpenDialog({
    canSelectFiles: false, canSelectFolders: true, title: 'The folder of documents to search', openLabel: 'Search This Folder',
  })) ?? [];
  if (folder) await setDocumentsFolder(root, folder);
}

async function setDocumentsFolder(root: Uri, folder: Uri): Promise<void> {
  // A folder inside the workspace moves with it.
  const path = workspace.getWorkspaceFolder(folder) ? relative(root.fsPath, folder.fsPath).replaceAll(sep, '/') : folder.fsPath;
  const settings = await workspace.openTextDocument(await corpusSettingsFile(root));
  const text = settings.getText();
  const changes = modify(text, ['documents'], path || undefined, { formattingOptions: { insertSpaces: true, tabSize: 2 } });
  const edit = new WorkspaceEdit();
  edit.replace(settings.uri, new Range(0, 0, settings.lineCount, 0), applyEdits(text, changes));
  if (!(await workspace.applyEdit(edit)) || (settings.isDirty && !(await settings.save()))) {
    throw new Error('bquery.json could not be saved.');
  }
  void window.showInformationMessage(withoutLinks(`Searches here now count the documents in ${folder.fsPath}.`));
}
