/** Files that the server writes where the user says. */
import { homedir } from 'node:os';
import { posix } from 'node:path';
import { commands, env, ProgressLocation, Uri, window, workspace } from 'vscode';
import { withoutLinks } from '../../../server/src/protocol/as-text';

/** A name beside a query and after it, such as `review-results.csv`. */
export function beside(source: Uri, ending: string): Uri {
  const folder =
    source.scheme === 'file' ? Uri.joinPath(source, '..') : (workspace.workspaceFolders?.[0]?.uri ?? Uri.file(homedir()));
  return Uri.joinPath(folder, posix.parse(source.path).name + ending);
}

/** Asks where, and has `write` write there while the user can cancel. It gives the sentences that say what was written. */
export async function writeChosenFile(
  title: string,
  usual: Uri,
  write: (path: string, name: string, signal: AbortSignal) => Promise<string[]>,
): Promise<void> {
  const extension = posix.extname(usual.path).slice(1);
  const target = await window.showSaveDialog({ title, defaultUri: usual, filters: { [extension.toUpperCase()]: [extension] } });
  if (!target) return;
  if (target.scheme !== 'file') throw new Error('Choose a folder on the computer that has the documents.');
  const name = posix.basename(target.path);
  const options = { location: ProgressLocation.Notification, title: withoutLinks(`Writing ${name}`), cancellable: true };
  const said = await window.withProgress(options, (_, token) => {
    const work = new AbortController();
    token.onCancellationRequested(() => work.abort());
    return write(target.fsPath, name, work.signal).catch((error: unknown) =>
      work.signal.aborted ? undefined : Promise.reject(error),
    );
  });
  if (said) void offerFile(said, target);
}

async function offerFile(sentences: string[], target: Uri): Promise<void> {
  if (await window.showInformationMessage(withoutLinks(sentences.join(' ')), 'Show the File'))
    await commands.executeCommand(env.remoteName ? 'revealInExplorer' : 'revealFileInOS', target);
}
