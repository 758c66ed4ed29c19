import { join } from 'node:path';
import { isSameCluster, type RemoteAccess } from '../corpus/cluster-settings';
import { isSamePath } from '../text/paths';
import type { OpenBackend } from './corpora/backends';
import { OpenCorpus, type Status } from './open-corpus';
import { OpenFile } from './open-file';
import { CORPUS_MARKER, isWithin } from './corpora/paths';
import { type QuerySource, readIfThere } from './strategy';
import { namedPlaces } from './corpora/named-places';

export interface ServiceOptions {
  openBackend: OpenBackend;
  /** Whether a corpus is indexed as soon as a file needs it, and then follows its documents. */
  watch: boolean;
  indexDir?: string;
  cacheDir?: string;
  /** The corpus root of a file, if it has one. */
  rootOf: (path: string | undefined) => string | undefined;
  /** The folders of a workspace that is not trusted. */
  confinedTo?: () => readonly string[];
  /** Without it, only a cluster on this machine is used. */
  access?: RemoteAccess;
  onStatus?: (root: string, status: Status, folder: string) => void;
  onCorpusClosed?: (root: string) => void;
  /** A file may have other diagnostics than before. */
  onDiagnosticsChange?: (id: string) => void;
  /** Counts have changed, other than by an edit to their own file. */
  onCountsChange?: () => void;
}

/** The open files and their corpora. It passes each change on to whatever depends on it. */
export class Workspace {
  private readonly files = new Map<string, OpenFile>();
  private readonly corpora = new Map<string, OpenCorpus>();

  constructor(private readonly options: ServiceOptions) {}

  file(id: string): OpenFile {
    const file = this.files.get(id);
    if (!file) throw new Error('The query file is not open.');
    return file;
  }

  setFile(id: string, source: QuerySource): void {
    if (this.files.has(id)) {
      this.file(id).edit(source);
    } else {
      const file = new OpenFile(source, (path) => this.readImport(path), () => this.options.onCountsChange?.());
      file.moveTo(this.corpusOf(file));
      this.files.set(id, file);
    }
    this.options.onDiagnosticsChange?.(id);
    this.recheck();
  }

  closeFile(id: string): void {
    this.files.get(id)?.moveTo(undefined);
    this.files.delete(id);
    this.recheck();
  }

  corpusAt(root: string): OpenCorpus {
    const known = this.corpora.get(root);
    if (known) return known;
    const { openBackend, watch, indexDir, cacheDir, confinedTo, access } = this.options;
    const named = namedPlaces(root);
    const cluster = named?.cluster && { ...named.cluster, approved: [], credentials: {}, ...access, isUntrusted: confinedTo !== undefined };
    // A corpus's own folder may be read even if its query file was opened from outside the workspace.
    const places = { root: named?.folder ?? root, settingsDir: root, cluster, confinedTo: confinedTo && [root, ...confinedTo()] };
    const corpus: OpenCorpus = new OpenCorpus(openBackend, { ...places, watch, indexDir, cacheDir }, (previous) =>
      this.statusChanged(corpus, previous));
    this.corpora.set(root, corpus);
    if (watch) corpus.updateInBackground();
    return corpus;
  }

  /** Notices changes to imported files and to the corpora's fields. */
  recheck(): void {
    const stale = [...this.files].filter(([, file]) => file.recheck());
    for (const [id] of stale) this.options.onDiagnosticsChange?.(id);
    if (stale.length > 0) this.options.onCountsChange?.();
  }

  async pathsChanged(paths: string[]): Promise<void> {
    const hints = [...this.corpora.values()].map(async (corpus) => {
      const { root, folder } = corpus;
      const relevant = paths.filter((path) => isWithin(folder, path) || isWithin(path, folder));
      if (folder !== root && paths.includes(join(root, CORPUS_MARKER))) await corpus.update();
      else if (relevant.length > 0) await corpus.hint(relevant);
    });
    await Promise.all([...hints, this.findRootsAgain()]);
  }

  /** Moves each file whose root has changed, and closes the corpora that this leaves unused. */
  async findRootsAgain(): Promise<void> {
    const left = new Set<OpenCorpus | undefined>();
    for (const file of this.files.values()) {
      const corpus = this.corpusOf(file);
      if (corpus === file.corpus) continue;
      left.add(file.corpus);
      file.moveTo(corpus);
      this.options.onCountsChange?.();
    }
    this.recheck();
    for (const file of this.files.values()) left.delete(file.corpus);
    await this.closeCorpora([...this.corpora.values()].filter((corpus) => left.has(corpus)));
  }

  async close(): Promise<void> {
    for (const file of this.files.values()) file.moveTo(undefined);
    await this.closeCorpora([...this.corpora.values()]);
  }

  private async closeCorpora(corpora: OpenCorpus[]): Promise<void> {
    for (const { root } of corpora) {
      this.corpora.delete(root);
      this.options.onCorpusClosed?.(root);
    }
    await Promise.all(corpora.map((corpus) => corpus.close()));
  }

  private corpusOf(file: OpenFile): OpenCorpus | undefined {
    const root = this.options.rootOf(file.source.path);
    return root === undefined ? undefined : this.corpusAt(root);
  }

  private statusChanged(corpus: OpenCorpus, previous: Status): void {
    const { root, status } = corpus;
    if (this.corpora.get(root) !== corpus) return;
    if (status.state === 'failed' && hasMoved(corpus)) return void this.reopen(corpus);
    if (status.version !== previous.version || status.complete !== previous.complete || status.state !== previous.state) {
      for (const file of this.files.values()) if (file.corpus === corpus) file.forgetCounts();
      this.recheck();
      this.options.onCountsChange?.();
    }
    this.options.onStatus?.(root, status, corpus.folder);
  }

  private async reopen(corpus: OpenCorpus): Promise<void> {
    await Promise.all([this.closeCorpora([corpus]), this.findRootsAgain()]);
  }

  /** An open file counts as it stands in the editor, saved or not. */
  private readImport(path: string): string | undefined {
    for (const { source } of this.files.values()) if (isSamePath(source.path, path)) return source.text;
    return readIfThere(path);
  }
}

/** Whether its `bquery.json` has come to name other documents or another back end. */
function hasMoved({ root, folder, cluster }: OpenCorpus): boolean {
  const named = namedPlaces(root);
  return named !== undefined && (named.folder !== folder || !isSameCluster(named.cluster, cluster));
}
