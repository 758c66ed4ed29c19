import { existsSync } from 'node:fs';
import { SnippetString, Uri, ViewColumn, window, workspace } from 'vscode';
import { workspaceFolder } from './workspace-folder';

const FIRST_LINES = new SnippetString(
  [
    '// Write one search on each line.',
    '//   car automobile   either word',
    '//   "dram shop"      the phrase',
    '//   liab!            any ending',
    '//   host /s guest    one sentence; also /p, /5',
    '//   #1 & #2          both lines; % is BUT NOT',
    '',
    // A label alone would greet the user with an error.
    '#1 ${0:example}',
  ].join('\n'),
);

/** Nothing is written among the user's documents until they save it. */
export async function newSearch(): Promise<void> {
  const folder = await workspaceFolder('Which folder do you want to search?');
  if (!folder) return;
  const editor = await window.showTextDocument(
    unusedFile(folder).with({ scheme: 'untitled' }), { viewColumn: ViewColumn.One, preview: false },
  );
  await editor.insertSnippet(FIRST_LINES);
}

function unusedFile(folder: Uri): Uri {
  for (let number = 1; ; number++) {
    const file = Uri.joinPath(folder, number === 1 ? 'search.bq' : `search-${number}.bq`);
    if (!existsSync(file.fsPath) && !workspace.textDocuments.some(({ uri }) => uri.path === file.path)) return file;
  }
}
