import { Uri, window, workspace, WorkspaceEdit } from 'vscode';
import { CORPUS_SETTINGS_FILE } from '../names';

const NO_SETTINGS = '{\n  "exclude": [],\n  "columns": {}\n}\n';

/** A corpus's `bquery.json`, which is made if there is none. */
export async function corpusSettingsFile(root: Uri): Promise<Uri> {
  const file = Uri.joinPath(root, CORPUS_SETTINGS_FILE);
  const edit = new WorkspaceEdit();
  edit.createFile(file, { ignoreIfExists: true, contents: Buffer.from(NO_SETTINGS) });
  await workspace.applyEdit(edit);
  return file;
}

export async function editCorpusSettings(root: string): Promise<void> {
  await window.showTextDocument(await corpusSettingsFile(Uri.parse(root)), { preview: false });
}
