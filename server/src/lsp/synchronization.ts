/** Keeps the service abreast of the editor's documents, its folders and the disk. */
import { isAbsolute, join, resolve } from 'node:path';
import {
  type ClientCapabilities, type Connection, DidChangeWatchedFilesNotification, type InitializeParams, TextDocuments,
  type WorkspaceFoldersChangeEvent,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { CORPUS_MARKER, rootInWorkspace } from '../service/corpora/paths';
import type { Service } from '../service/service';

export type Documents = TextDocuments<TextDocument>;

export class WorkspaceFolders {
  paths: string[];

  constructor({ workspaceFolders, rootUri }: InitializeParams) {
    this.paths = pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
  }

  rootOf(path: string | undefined): string | undefined {
    return rootInWorkspace(path, this.paths);
  }

  /** Throws unless the folder is a corpus root, since a link to an extract could name any folder. */
  rootAt(uri: string): string {
    const folder = pathsOf([{ uri }]).at(0);
    if (folder === undefined || this.rootOf(join(folder, CORPUS_MARKER)) !== folder) {
      throw new Error(`${folder ?? uri} is no longer a folder of documents in this window.`);
    }
    return folder;
  }

  change({ added, removed }: WorkspaceFoldersChangeEvent): void {
    const gone = pathsOf(removed);
    this.paths = [...this.paths.filter((path) => !gone.includes(path)), ...pathsOf(added)];
  }
}

export function followDocuments(connection: Connection, service: Service): Documents {
  const documents = new TextDocuments(TextDocument);
  documents.onDidChangeContent(({ document }) =>
    service.setFile(document.uri, { id: document.uri, text: document.getText(), path: pathsOf([document]).at(0) }));
  documents.onDidClose(({ document }) => service.closeFile(document.uri));
  documents.listen(connection);
  return documents;
}

export function followDisk(connection: Connection, service: Service, folders: WorkspaceFolders, { workspace }: ClientCapabilities): void {
  connection.onDidChangeWatchedFiles(({ changes }) => service.pathsChanged(pathsOf(changes)));
  if (workspace?.didChangeWatchedFiles?.dynamicRegistration) {
    // The back end watches the documents itself. These are the files that decide imports and corpus roots.
    const watchers = [{ globPattern: '**/*.bq' }, { globPattern: `**/${CORPUS_MARKER}` }];
    void connection.client.register(DidChangeWatchedFilesNotification.type, { watchers });
  }
  if (workspace?.workspaceFolders) {
    connection.workspace.onDidChangeWorkspaceFolders((event) => {
      folders.change(event);
      void service.rootsChanged();
    });
  }
}

/** The paths of those that are on disk, or are new files that know where they will be saved. */
function pathsOf(resources: { uri: string }[]): string[] {
  return resources.map(({ uri }) => URI.parse(uri))
    .filter(({ scheme, fsPath }) => scheme === 'file' || (scheme === 'untitled' && isAbsolute(fsPath)))
    .map(({ fsPath }) => resolve(fsPath));
}
