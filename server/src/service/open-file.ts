import { LiveSurplus } from './duplicates/live-surplus';
import { Linter } from './lint/linter';
import { LiveCounts } from './counting/live-counts';
import type { OpenCorpus } from './open-corpus';
import { type QuerySource, Strategy, type Surroundings } from './strategy';

export const NO_CORPUS = 'Open a folder of documents to search.';

/** A file as it stands. `signal` aborts as soon as the text, its meaning or the index changes. */
export interface FileView {
  strategy: Strategy;
  /** Absent when the file belongs to no corpus. */
  live?: { corpus: OpenCorpus; counts: LiveCounts; surplus: LiveSurplus };
  signal: AbortSignal;
}

/** `askedAt` is when the wait for its answer began, by `performance.now()`. */
export type Feature<T> = (view: FileView, askedAt: number) => Promise<T>;

/** A `.bq` file in use, with the work that is under way for it. */
export class OpenFile {
  readonly linter = new Linter();
  private live: FileView['live'];
  private strategy?: Strategy;
  private work = new AbortController();

  constructor(
    public source: QuerySource,
    private readonly readImport: Surroundings['readImport'],
    private readonly onLateCount: () => void,
  ) {}

  get corpus(): OpenCorpus | undefined {
    return this.live?.corpus;
  }

  /** The text is read only when it is needed, so a burst of edits costs one reading. */
  view(): FileView {
    if (!this.strategy) {
      this.strategy = new Strategy(this.source, this.surroundings());
      this.live?.counts.keepOnly(this.strategy.statements);
    }
    return { strategy: this.strategy, live: this.live, signal: this.work.signal };
  }

  /** Runs `feature` again whenever the file changes under it, so that its answer is never stale. */
  async latest<T>(feature: Feature<T>): Promise<T> {
    await this.corpus?.reopened;
    const askedAt = performance.now();
    for (;;) {
      const view = this.view();
      try {
        const answer = await feature(view, askedAt);
        if (!view.signal.aborted) return answer;
      } catch (error) {
        if (!view.signal.aborted) throw error;
      }
    }
  }

  edit(source: QuerySource): void {
    this.source = source;
    this.forgetReading();
  }

  moveTo(corpus: OpenCorpus | undefined): void {
    this.forgetCounts();
    this.live = corpus && {
      corpus,
      counts: new LiveCounts(corpus.countQueue, this.onLateCount),
      surplus: new LiveSurplus(corpus, this.onLateCount),
    };
  }

  /** Forgets the reading if an import or the corpus's fields have changed, and says whether it did. */
  recheck(): boolean {
    const isStale = this.strategy !== undefined && !this.strategy.holdsIn(this.surroundings());
    if (isStale) this.forgetReading();
    return isStale;
  }

  forgetCounts(): void {
    this.cancelWork();
    this.live?.counts.keepOnly([]);
    this.linter.forgetIndex();
  }

  private forgetReading(): void {
    this.cancelWork();
    this.strategy = undefined;
  }

  private cancelWork(): void {
    this.work.abort();
    this.work = new AbortController();
  }

  private surroundings(): Surroundings {
    return { readImport: this.readImport, fields: this.corpus?.fields };
  }
}
