// Each editing feature in a 300-line file. Every request follows a keystroke, so it includes reading the file again.
import { setTimeout } from 'node:timers/promises';
import { rangeOf } from '../support/lsp-client.mjs';
import { median, p95, print, rounds } from './support/figures.mjs';
import { allCounted, strategy } from './support/queries.mjs';

const LINES = 300;
/** Near the end, so that nearly all the file lies above it. */
const LINE = LINES - 5;

/** By name: the request, and the text in the edited line that the cursor stands before. */
const FEATURES = {
  'completion of a word': ['textDocument/completion', '!'],
  'completion of a reference': ['textDocument/completion', '1 '],
  'hover': ['textDocument/hover', '!'],
  'colours': ['textDocument/semanticTokens/full'],
  'outline': ['textDocument/documentSymbol'],
  'folding': ['textDocument/foldingRange'],
  'selection': ['textDocument/selectionRange', '!'],
  'definition': ['textDocument/definition', '#1'],
  'references': ['textDocument/references', '#1', { context: { includeDeclaration: true } }],
  'rename': ['textDocument/rename', '#1', { newName: 'first' }],
  'formatting': ['textDocument/formatting', '', { options: { tabSize: 4, insertSpaces: true } }],
  'actions, with connector counts': ['textDocument/codeAction', '/5', { context: { diagnostics: [] } }],
  'inserting a line': ['bquery/changeLines', '', { operation: 'insertAbove' }],
  'numbering every line': ['bquery/changeLines', '', { operation: 'numberAll' }],
  'copying as one query': ['bquery/wholeQuery'],
  'explanation': ['bquery/explainQuery'],
};

export default async function (bench) {
  const word = bench.words(bench.files());
  const { client, uri } = await bench.editor(bench.files(), `${strategy(LINES, word)}\n`);
  await client.indexed();
  await allCounted(client, uri);
  for (const [name, [method, before = '', params]] of Object.entries(FEATURES)) {
    const ask = async () => {
      const text = `(${word().slice(0, 3)}!  ${word()}) /5 ${word()} & (#1 OR #${LINE - 4})`;
      const range = rangeOf(LINE, text.indexOf(before));
      await client.edit(uri, `${text}\n`, rangeOf(LINE, 0, LINE + 1, 0));
      await client.request(method, { uri, textDocument: { uri }, range, position: range.start, positions: [range.start], ...params });
    };
    const times = await rounds(21, ask, () => setTimeout(100));
    print({ [`${name}: median, p95, ms`]: [median(times), p95(times)] });
  }
}
