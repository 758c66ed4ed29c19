import { OverviewRulerLane, ProgressLocation, Range, TextEditorRevealType, ThemeColor, Uri, window, workspace } from 'vscode';
import type { Disposable, TextDocument } from 'vscode';
import type { Extract, LocateParams } from '../../../server/src/protocol/corpus';
import type { ExtractFiles } from './extracts/extract-files';
import type { QueryCursor } from './query-cursor';
import type { SearchServer } from './search-server';

const WHILE_LOCATING = { location: ProgressLocation.Window, title: 'Opening the result' };
/** The longest that an open text is given to catch up with the index. */
const RELOAD_MS = 1000;

function nextChangeOf(document: TextDocument): Promise<void> {
  return new Promise((resolve) => {
    const listener = workspace.onDidChangeTextDocument((change) => change.document === document && finish());
    const timer = setTimeout(finish, RELOAD_MS);
    function finish(): void {
      listener.dispose();
      clearTimeout(timer);
      resolve();
    }
  });
}

/** Opens a result's file, or else its extracted text, at its hit, in the query's column, so that the results stay in view. */
export class SourceOpener implements Disposable {
  private latest?: LocateParams;

  // A selection alone is faint while the focus is elsewhere.
  private readonly highlight = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor('editor.findMatchHighlightBackground'),
    outline: '1px solid',
    outlineColor: new ThemeColor('focusBorder'),
    overviewRulerColor: new ThemeColor('editorOverviewRuler.findMatchForeground'),
    overviewRulerLane: OverviewRulerLane.Center,
  });

  constructor(
    private readonly server: SearchServer,
    private readonly cursor: QueryCursor,
    private readonly extracts: ExtractFiles,
  ) {}

  async open(hit: LocateParams, keepFocus: boolean): Promise<void> {
    this.latest = hit;
    const { uri, range, extract } = await window.withProgress(WHILE_LOCATING, () => this.server.locate(hit));
    const target = extract ? await this.openExtract(extract) : Uri.parse(uri);
    if (this.latest !== hit) return;

    await this.keepQueryOpen();
    const selection = new Range(range.start.line, range.start.character, range.end.line, range.end.character);
    const viewColumn = this.cursor.current?.column;
    const editor = await window.showTextDocument(target, { viewColumn, selection, preview: true, preserveFocus: keepFocus });
    editor.revealRange(selection, TextEditorRevealType.InCenter);
    editor.setDecorations(this.highlight, selection.isEmpty ? [] : [selection]);
  }

  private async openExtract(extract: Extract): Promise<Uri> {
    const uri = this.extracts.add(extract);
    const open = workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
    if (open && open.getText() !== extract.text) await nextChangeOf(open);
    return uri;
  }

  /** A query in a preview tab would be replaced by the source, and its results would go with it. */
  async keepQueryOpen(): Promise<void> {
    const query = this.cursor.current;
    if (!query || !window.visibleTextEditors.some((editor) => editor.document === query.document)) return;
    await window.showTextDocument(query.document, { viewColumn: query.column, preview: false, preserveFocus: true });
  }

  dispose(): void {
    this.highlight.dispose();
  }
}
