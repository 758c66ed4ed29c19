/** What the editor adds to an extracted text: the way to its original, and an outline of its fields and pages. */
import { posix } from 'node:path';
import { CodeLens, commands, Disposable, DocumentSymbol, EventEmitter, languages, Range, SymbolKind, Uri, window } from 'vscode';
import type { TextDocument } from 'vscode';
import type { Section } from '../../../../server/src/protocol/corpus';
import type { ExtractFiles } from './extract-files';
import { COMMANDS, EXTRACT_SCHEME } from '../names';
import { openOriginal } from '../open-original';
import { reportingFailure } from '../report-failure';

/** Each heading runs to the next, so that the page being read stays at the top of the editor. */
function outline(document: TextDocument, headings: (Section | Section['landmarks'][number])[], endLine: number): DocumentSymbol[] {
  return headings.map((heading, index) => {
    const { name, line } = heading;
    const next = headings[index + 1]?.line ?? endLine;
    const range = document.validateRange(new Range(line, 0, next - 1, Number.MAX_SAFE_INTEGER));
    const symbol = new DocumentSymbol(
      name, '', 'landmarks' in heading ? SymbolKind.Field : SymbolKind.Number, range, new Range(range.start, range.start),
    );
    if ('landmarks' in heading) symbol.children = outline(document, heading.landmarks, next);
    return symbol;
  });
}

export function registerExtractFeatures(files: ExtractFiles): Disposable {
  const selector = { scheme: EXTRACT_SCHEME };
  const changed = new EventEmitter<void>();

  async function provideCodeLenses({ uri }: TextDocument): Promise<CodeLens[]> {
    const extract = await files.extractAt(uri);
    if (!extract) return [];
    const title = `Open the original: ${posix.basename(Uri.parse(extract.original.uri).path)}`;
    const tooltip = `This is the text that was read from ${extract.id} (${extract.format}).`;
    return [new CodeLens(new Range(0, 0, 0, 0), { title, tooltip, command: COMMANDS.openOriginal, arguments: [uri] })];
  }

  async function provideDocumentSymbols(document: TextDocument): Promise<DocumentSymbol[]> {
    return outline(document, (await files.extractAt(document.uri))?.sections ?? [], document.lineCount);
  }

  async function showOriginal(uri = window.activeTextEditor?.document.uri): Promise<void> {
    const extract = uri?.scheme === EXTRACT_SCHEME ? await files.extractAt(uri) : undefined;
    if (!extract) throw new Error('There is no original to open.');
    await openOriginal(Uri.parse(extract.original.uri).fsPath, extract.original.line);
  }

  return Disposable.from(
    changed,
    files.onDidChangeFile(() => changed.fire()),
    languages.registerCodeLensProvider(selector, { provideCodeLenses, onDidChangeCodeLenses: changed.event }),
    languages.registerDocumentSymbolProvider(selector, { provideDocumentSymbols }),
    commands.registerCommand(COMMANDS.openOriginal, (uri?: Uri) => reportingFailure(() => showOriginal(uri))),
  );
}
