import type { Backend, Demand, Inventory } from '../corpus/backend';
import type { Place, Results } from '../protocol/messages';
import { type Batch, countAll, type CountedLine, searchAll, type SearchedLine, type SearchOptions } from './counting/batch';
import { type Diagnostic, diagnosticsOf, type QuickFix, quickFixes } from './diagnostics';
import { type Hover, hover } from './hovers/hover';
import { type LineCount, lineCounts } from './counting/line-counts';
import { extract, type Extracted, locate, type Located } from './documents/locations';
import { type MarkupKind, MARKUPS } from './hovers/markup';
import type { OpenCorpus } from './open-corpus';
import { type Feature, type FileView, NO_CORPUS } from './open-file';
import { unwrittenNumbers } from './counting/line-numbers';
import { type PartCount, partCounts } from './counting/part-counts';
import { type PageRequest, results } from './results';
import type { Position, QuerySource, TextRange } from './strategy';
import { finishTests, testDiagnostics } from './testing/live-tests';
import { type ServiceOptions, Workspace } from './workspace';

/** All that the language server and the command can do. A file is known by any `id` that the caller gives it. */
export class Service {
  private readonly workspace: Workspace;

  constructor(options: ServiceOptions) {
    this.workspace = new Workspace(options);
  }

  /** Opens or edits a file, and cancels the work that this makes stale. */
  setFile(id: string, source: QuerySource): void {
    this.workspace.setFile(id, source);
  }

  closeFile(id: string): void {
    this.workspace.closeFile(id);
  }

  /** Says that these absolute paths, or anything below them, may have changed on disk. */
  pathsChanged(paths: string[]): Promise<void> {
    return this.workspace.pathsChanged(paths);
  }

  /** Says that `rootOf` may now give other answers. */
  rootsChanged(): Promise<void> {
    return this.workspace.findRootsAgain();
  }

  /** The mistakes, and what lint has to say at once. */
  diagnostics(id: string): Diagnostic[] {
    const view = this.view(id);
    return [...diagnosticsOf(view.strategy, this.workspace.file(id).linter.findings(view.strategy)), ...testDiagnostics(view)];
  }

  /**
   * Runs the tests and the rest of lint, for `diagnostics`. It stops early, keeping the lines that it did, if the file or
   * the index changes.
   */
  async lint(id: string, signal?: AbortSignal): Promise<void> {
    const view = this.view(id);
    const { linter } = this.workspace.file(id);
    await finishTests(view, signal);
    await linter.finish({ ...view, signal: signal ? AbortSignal.any([view.signal, signal]) : view.signal });
  }

  quickFixes(id: string, range: TextRange): QuickFix[] {
    const { strategy } = this.view(id);
    return quickFixes(strategy, this.workspace.file(id).linter.findings(strategy), range);
  }

  hover(id: string, position: Position, markup: MarkupKind): Promise<Hover | undefined> {
    return hover(this.view(id), position, MARKUPS[markup]);
  }

  lineCounts(id: string): Promise<LineCount[]> {
    return this.latest(id, lineCounts);
  }

  partCounts(id: string, range: TextRange): Promise<PartCount[]> {
    return this.latest(
      id, async (view, askedAt) => [...unwrittenNumbers(view.strategy, range), ...(await partCounts(view, askedAt, range))],
    );
  }

  results(id: string, request: PageRequest, signal: AbortSignal): Promise<Results> {
    return this.latest(id, (view) => results(view, request, signal));
  }

  async countAll(id: string, withoutDuplicates?: boolean): Promise<Batch<CountedLine>> {
    return countAll(this.view(id).strategy, this.corpusAt(this.rootOf(id)), withoutDuplicates);
  }

  async searchAll(id: string, options: SearchOptions): Promise<Batch<SearchedLine>> {
    return searchAll(this.view(id).strategy, this.corpusAt(this.rootOf(id)), options);
  }

  /** Throws if the file belongs to no corpus. */
  rootOf(id: string): string {
    const { corpus } = this.workspace.file(id);
    if (!corpus) throw new Error(NO_CORPUS);
    return corpus.root;
  }

  /** Rejects if the corpus cannot be indexed. */
  async updateIndex(root: string): Promise<void> {
    const corpus = this.workspace.corpusAt(root);
    await corpus.update();
    if (corpus.failure) throw new Error(corpus.status.problem ?? corpus.failure);
  }

  /** Indexes because the user has asked for it. */
  buildIndex(root: string, demand: Demand): Promise<void> {
    return this.workspace.corpusAt(root).index(demand);
  }

  async tidyIndex(root: string): Promise<void> {
    await (await this.backend(root)).tidy();
  }

  async clearIndex(root: string): Promise<void> {
    await (await this.backend(root)).clear();
  }

  async inventory(root: string): Promise<Inventory> {
    return (await this.backend(root)).inventory();
  }

  locate(root: string, documentId: string, place?: Place): Promise<Located> {
    return locate(this.workspace.corpusAt(root), documentId, place);
  }

  extract(root: string, documentId: string): Promise<Extracted> {
    return extract(this.workspace.corpusAt(root), documentId);
  }

  close(): Promise<void> {
    return this.workspace.close();
  }

  corpusAt(root: string): OpenCorpus {
    return this.workspace.corpusAt(root);
  }

  backend(root: string): Promise<Backend> {
    return this.workspace.corpusAt(root).backend;
  }

  view(id: string): FileView {
    return this.workspace.file(id).view();
  }

  /** Runs a feature on the file, and again if the file or the index changes under it. */
  latest<T>(id: string, feature: Feature<T>): Promise<T> {
    // Not every editor says when an imported file changes on disk.
    this.workspace.recheck();
    return this.workspace.file(id).latest(feature);
  }
}
