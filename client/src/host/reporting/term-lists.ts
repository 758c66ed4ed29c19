/** A plain list of terms stands in for a search in a term report and in a sample. */
import { type TextDocument, Uri, window, workspace } from 'vscode';
import type { Host } from '../host';
import { isQueryFile } from '../query-cursor';

export const isList = (document: TextDocument): boolean =>
  !isQueryFile(document) && (document.isUntitled || (document.uri.scheme === 'file' && /\.txt$/i.test(document.uri.path)));

/** The server follows only `.bq` files, so a list's text goes with each request. */
export const paramsOf = (document: TextDocument): { uri: string; list?: string } =>
  ({ uri: document.uri.toString(), list: isList(document) ? document.getText() : undefined });

/** The file that was clicked, the one in the editor, the search at the cursor, or else one that the user chooses. */
export async function listOrSearch(host: Host, clicked: unknown): Promise<TextDocument | undefined> {
  const active = window.activeTextEditor?.document;
  const known = clicked instanceof Uri ? clicked : (active && isList(active) ? active : host.cursor.current?.document)?.uri;
  const uri =
    known ?? (await window.showOpenDialog({ title: 'Choose a List of Terms', filters: { 'Lists and searches': ['txt', 'bq'] } }))?.[0];
  const document = uri && (await workspace.openTextDocument(uri));
  if (document && !isList(document) && !isQueryFile(document)) {
    throw new Error('Choose a .bq file, or a .txt file with a term on each line.');
  }
  return document;
}
