import { type TextDocument, workspace, WorkspaceEdit } from 'vscode';
import type { TextEdit } from '../../../../server/src/protocol/editing';
import { toRange } from '../editing/query-editor';
import type { Host } from '../host';

/** Asks for an edit, and makes it unless the text has changed since `text`. */
export async function applyRequested(
  { server }: Host,
  document: TextDocument,
  text: string,
  method: string,
  params: object,
): Promise<void> {
  const answer = await server.request<TextEdit>(method, params);
  const edit = new WorkspaceEdit();
  edit.replace(document.uri, toRange(answer.range), answer.newText);
  if (document.getText() !== text || !(await workspace.applyEdit(edit))) {
    throw new Error('The search has changed in the meantime. Try again.');
  }
}
