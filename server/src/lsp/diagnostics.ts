import { type Connection, type Diagnostic as LspDiagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import { type Diagnostic, manualPages } from '../service/diagnostics';
import type { Service } from '../service/service';
import type { Strategy } from '../service/strategy';
import { withPlainQuotes } from '../service/wording';
import type { Documents } from './synchronization';

const SEVERITIES = {
  error: DiagnosticSeverity.Error, warning: DiagnosticSeverity.Warning, info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};
/** The manual is packed beside the folder of the bundle. */
const MANUAL = new URL('../docs/', import.meta.url);
/** The pause in typing after which the index is asked, so that half a word is not called misspelt. */
const PAUSE_MS = 600;

export function toLspDiagnostics(strategy: Strategy, diagnostics: Diagnostic[]): LspDiagnostic[] {
  const pages = manualPages(strategy, diagnostics);
  return diagnostics.map((diagnostic, index) => ({
    ...diagnostic,
    message: withPlainQuotes(diagnostic.message),
    severity: SEVERITIES[diagnostic.severity],
    source: 'bquery',
    codeDescription: { href: new URL(pages[index], MANUAL).href },
  }));
}

/**
 * Publishes what is known at once, and again when the rest of lint is done. Any change puts all that work off, so counts
 * never wait for it.
 */
export class DiagnosticsPublisher {
  private readonly due = new Set<string>();
  /** The files whose lint is unfinished, the latest edited last. */
  private readonly unfinished = new Set<string>();
  private readonly published = new Map<string, string>();
  private linting = new AbortController();
  private pause?: NodeJS.Timeout;

  constructor(
    private readonly connection: Connection,
    private readonly service: Service,
    private readonly documents: Documents,
  ) {
    documents.onDidClose(({ document }) => this.schedule(document.uri));
  }

  /** Publishes on the next turn of the event loop, once for all the changes of this one. */
  schedule(uri: string): void {
    this.linting.abort();
    this.unfinished.delete(uri);
    this.unfinished.add(uri);
    clearTimeout(this.pause);
    this.pause = setTimeout(() => void this.lint(), PAUSE_MS).unref();
    if (this.due.has(uri)) return;
    this.due.add(uri);
    setImmediate(() => {
      this.due.delete(uri);
      // A change of the index, too, ends the file's current view.
      if (this.documents.get(uri)) this.service.view(uri).signal.onabort = () => this.schedule(uri);
      void this.publish(uri);
    });
  }

  private async lint(): Promise<void> {
    const { signal } = (this.linting = new AbortController());
    for (const uri of [...this.unfinished].reverse()) {
      try {
        if (this.documents.get(uri)) await this.service.lineCounts(uri);
        if (this.documents.get(uri) && !signal.aborted) await this.service.lint(uri, signal);
      } catch (error) {
        if (!signal.aborted) console.error(error);
      }
      if (signal.aborted) return;
      this.unfinished.delete(uri);
      if (this.documents.get(uri)) await this.publish(uri);
    }
  }

  private async publish(uri: string): Promise<void> {
    const document = this.documents.get(uri);
    const diagnostics = document ? toLspDiagnostics(this.service.view(uri).strategy, this.service.diagnostics(uri)) : [];
    const params = { uri, version: document?.version, diagnostics };
    const text = JSON.stringify(params);
    if (text === this.published.get(uri)) return;
    if (document) this.published.set(uri, text);
    else this.published.delete(uri);
    await this.connection.sendDiagnostics(params);
  }
}
