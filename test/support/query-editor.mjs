// Edits a query file through the language server. In a test's text, ‸ marks the cursor and «» a selection.
import { TextDocument } from 'vscode-languageserver-textdocument';
import { Sandbox } from './cli.mjs';
import { LspClient, uriOf } from './lsp-client.mjs';

export const EDITING_CAPABILITIES = {
  workspace: { workspaceFolders: true, codeLens: { refreshSupport: true } },
  textDocument: {
    hover: { contentFormat: ['markdown'] },
    completion: { completionItem: { snippetSupport: true } },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    rename: { prepareSupport: true },
    codeAction: {
      codeActionLiteralSupport: { codeActionKind: { valueSet: [] } },
      dataSupport: true,
      resolveSupport: { properties: ['edit'] },
    },
  },
};

const documentOf = (text) => TextDocument.create('', 'bquery', 0, text);
export const applied = (text, edits) => TextDocument.applyEdits(documentOf(text), edits);

class QueryEditor {
  async write(marked) {
    this.text = marked.replace(/[‸«»]/g, '');
    const start = Math.max(0, marked.search(/[‸«]/));
    const [from, to] = [start, marked.includes('»') ? marked.indexOf('»') - 1 : start].map((offset) =>
      documentOf(this.text).positionAt(offset),
    );
    this.range = { start: from, end: to };
    await this.client.edit(this.uri, this.text);
  }

  textOf(range) {
    return documentOf(this.text).getText(range);
  }

  /** Writes the text, and sends a standard request about its cursor or selection. */
  async ask(method, marked, params) {
    await this.write(marked);
    return this.client.request(`textDocument/${method}`, {
      textDocument: { uri: this.uri },
      position: this.range.start,
      range: this.range,
      ...params,
    });
  }

  /** The same for one of the server's own requests. */
  async askOwn(method, marked, params) {
    await this.write(marked);
    return this.askHere(method, params);
  }

  /** Sends one of the server's own requests about the text as it stands. */
  askHere(method, params) {
    return this.client.request(`bquery/${method}`, { uri: this.uri, position: this.range.start, ...params });
  }

  /** The count of the last line. */
  async count() {
    return parseInt((await this.client.titlesWhen(this.uri, (titles) => /^\d/.test(titles.at(-1)))).at(-1), 10);
  }

  /** Waits for a diagnostic with this code. */
  async diagnostic(code) {
    const isIt = (found) => found.code === code;
    return (await this.client.diagnostics(this.uri, (diagnostics) => diagnostics.some(isIt))).find(isIt);
  }

  /** The whole text after each of a diagnostic's quick fixes: those that change the query, or else those that silence it. */
  async fixes(diagnostic, silencing = false) {
    const params = { textDocument: { uri: this.uri }, range: diagnostic.range };
    const context = { diagnostics: [diagnostic], only: ['quickfix'] };
    return (await this.client.request('textDocument/codeAction', { ...params, context }))
      .filter(({ title, diagnostics }) => diagnostics?.[0].code === diagnostic.code && title.startsWith('Ignore') === silencing)
      .map(({ edit }) => applied(this.text, edit.changes[this.uri]));
  }

  actions(marked, context) {
    return this.ask('codeAction', marked, { context: { diagnostics: [], ...context } });
  }

  /** The text after the action whose title starts with `title`, or undefined if there is none. */
  async act(title, marked) {
    const action = (await this.actions(marked)).find((offered) => offered.title.startsWith(title));
    const resolved = action && (action.edit ? action : await this.client.request('codeAction/resolve', action));
    return resolved && applied(this.text, resolved.edit.changes[this.uri]);
  }
}

/** Starts a server on these files for the tests of one `describe`, and opens `text`. Without files, it belongs to no corpus. */
export function useQueryEditor(files, { text = '', capabilities } = {}) {
  const editor = new QueryEditor();
  before(async () => {
    editor.sandbox = new Sandbox(files);
    const { root, cacheDir } = editor.sandbox;
    editor.client = await LspClient.start({ folders: files ? [root] : [], cacheDir, capabilities });
    editor.uri = files ? uriOf(editor.sandbox.path('q.bq')) : 'untitled:q';
    await editor.client.open(editor.uri, (editor.text = text));
    if (files) await editor.client.indexed();
  });
  after(async () => {
    await editor.client.stop();
    editor.sandbox.remove();
  });
  return editor;
}

/** The same in an editor with snippets, and actions whose edits are asked for later. */
export const useRichEditor = (files) => useQueryEditor(files, { capabilities: EDITING_CAPABILITIES });

/** Editing features do not wait for a busy index, so an answer is asked for until it is whole. */
export async function whenWhole(ask, isWhole) {
  for (let attempt = 0; ; attempt++) {
    const answer = await ask();
    if (isWhole(answer) || attempt === 50) return answer;
  }
}
