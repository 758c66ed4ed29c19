// A small editor: it talks to the built language server over standard input and output.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { BQUERY } from './cli.mjs';

const FULL_CAPABILITIES = {
  window: { workDoneProgress: true },
  workspace: { workspaceFolders: true, codeLens: { refreshSupport: true }, inlayHint: { refreshSupport: true } },
  textDocument: {
    hover: { contentFormat: ['markdown', 'plaintext'] },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix'] } } },
  },
};

/** As VS Code spells it, which on Windows is not as Node does. */
export const uriOf = (path) => URI.file(path).toString();
export const rangeOf = (line, character, endLine = line, endCharacter = character) => ({
  start: { line, character },
  end: { line: endLine, character: endCharacter },
});

export class LspClient {
  /** Every request and notification from the server, as `{ method, params }`. */
  received = [];
  #arrivals = new EventEmitter();
  #versions = new Map();

  /** Starts a server on these folders, with its indexes in `cacheDir`. */
  static async start({ folders = [], cacheDir, untrusted, capabilities = FULL_CAPABILITIES, env }) {
    const client = new LspClient(env);
    const workspaceFolders = folders.map((folder) => ({ uri: uriOf(folder), name: folder }));
    const params = {
      processId: process.pid, rootUri: null, workspaceFolders, capabilities, initializationOptions: { cacheDir, untrusted },
    };
    client.serverCapabilities = (await client.request('initialize', params)).capabilities;
    await client.notify('initialized', {});
    return client;
  }

  constructor(env) {
    this.process = spawn(process.execPath, [BQUERY, 'lsp', '--stdio'], { env, stdio: ['pipe', 'pipe', 'inherit'] });
    /** Resolves with the server's exit code. */
    this.exited = once(this.process, 'exit').then(([code]) => code);
    this.connection = createMessageConnection(new StreamMessageReader(this.process.stdout), new StreamMessageWriter(this.process.stdin));
    const record = (method, params) => {
      this.received.push({ method, params });
      this.#arrivals.emit('message');
      return null;
    };
    this.connection.onRequest(record);
    this.connection.onNotification(record);
    this.connection.onUnhandledProgress((params) => record('$/progress', params));
    this.connection.listen();
    this.exited.then(() => this.connection.dispose());
  }

  request(method, params) {
    return this.connection.sendRequest(method, params);
  }

  notify(method, params) {
    return this.connection.sendNotification(method, params);
  }

  /** The params of the first message, from `received[since]` on, that has this method and passes `test`. */
  async waitFor(method, test = () => true, since = 0) {
    for (let index = since; ; index++) {
      if (index === this.received.length) await once(this.#arrivals, 'message');
      const message = this.received[index];
      if (message.method === method && test(message.params)) return message.params;
    }
  }

  /** Resolves when an index is first ready. Indexing starts when a file of its corpus is opened. */
  indexed() {
    return this.waitFor('bquery/indexStatus', ({ state }) => state === 'ready');
  }

  open(uri, text) {
    // Versions never repeat, so diagnostics from before a file was reopened are not taken for new ones.
    return this.notify('textDocument/didOpen', { textDocument: { uri, languageId: 'bquery', version: this.#nextVersion(uri), text } });
  }

  /** Replaces a range, or else the whole text. */
  edit(uri, text, range) {
    return this.notify(
      'textDocument/didChange', { textDocument: { uri, version: this.#nextVersion(uri) }, contentChanges: [{ range, text }] },
    );
  }

  close(uri) {
    return this.notify('textDocument/didClose', { textDocument: { uri } });
  }

  /** The first diagnostics of the file's current text that pass `test`. */
  async diagnostics(uri, test = () => true, since = 0) {
    const isWanted = (params) => params.uri === uri && params.version === this.#versions.get(uri) && test(params.diagnostics);
    return (await this.waitFor('textDocument/publishDiagnostics', isWanted, since)).diagnostics;
  }

  lenses(uri) {
    return this.request('textDocument/codeLens', { textDocument: { uri } });
  }

  async titles(uri) {
    return (await this.lenses(uri)).map(({ command }) => command.title);
  }

  /** Asks for the lenses again at each refresh, as an editor does, until their titles pass `test`. */
  async titlesWhen(uri, test) {
    for (;;) {
      const since = this.received.length;
      const titles = await this.titles(uri);
      if (test(titles)) return titles;
      await this.waitFor('workspace/codeLens/refresh', undefined, since);
    }
  }

  hints(uri, range = rangeOf(0, 0, 2 ** 30, 0)) {
    return this.request('textDocument/inlayHint', { textDocument: { uri }, range });
  }

  hover(uri, line, character) {
    return this.request('textDocument/hover', { textDocument: { uri }, position: { line, character } });
  }

  /** Ends the server as the protocol asks, and gives its exit code. */
  async stop() {
    if (this.process.exitCode === null) {
      await this.connection.sendRequest('shutdown');
      await this.connection.sendNotification('exit');
    }
    return this.exited;
  }

  #nextVersion(uri) {
    return this.#versions.set(uri, (this.#versions.get(uri) ?? 0) + 1).get(uri);
  }
}
