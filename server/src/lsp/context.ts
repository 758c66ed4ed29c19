import {
  type CancellationToken, type ClientCapabilities, type Connection, LSPErrorCodes, ResponseError, type ServerCapabilities,
  type TextDocumentIdentifier,
} from 'vscode-languageserver';
import type { Service } from '../service/service';
import { reasonFor } from '../service/wording';
import type { Documents, WorkspaceFolders } from './synchronization';

export interface Context {
  connection: Connection;
  service: Service;
  documents: Documents;
  folders: WorkspaceFolders;
  capabilities: ClientCapabilities;
}

/** Starts to answer some requests, and gives what it adds to the server's capabilities. */
export type Provider = (context: Context) => ServerCapabilities | void;

/** Answers a request that `protocol/` adds. A failure's message reaches the user as it is. */
export function serve<Params>(
  { connection }: Context,
  method: string,
  handle: (params: Params, signal: AbortSignal) => Promise<unknown>,
): void {
  connection.onRequest(method, async (params: Params, token: CancellationToken) => {
    try {
      return await handle(params, signalOf(token));
    } catch (error) {
      throw new ResponseError(
        token.isCancellationRequested ? LSPErrorCodes.RequestCancelled : LSPErrorCodes.RequestFailed, reasonFor(error),
      );
    }
  });
}

function signalOf(token: CancellationToken): AbortSignal {
  const cancellation = new AbortController();
  if (token.isCancellationRequested) cancellation.abort();
  token.onCancellationRequested(() => cancellation.abort());
  return cancellation.signal;
}

/** A request can cross the closing of its file. */
export function whileOpen<Params extends { textDocument: TextDocumentIdentifier }, Answer>(
  { documents }: Context,
  handle: (uri: string, params: Params, token: CancellationToken) => Promise<Answer> | Answer,
): (params: Params, token: CancellationToken) => Promise<Answer | null> {
  return async (params, token) => (documents.get(params.textDocument.uri) ? handle(params.textDocument.uri, params, token) : null);
}
