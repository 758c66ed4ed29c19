import type { Query } from '../../query/model';
import type { OpenCorpus } from '../open-corpus';
import { reasonFor } from '../wording';

export type Tally =
  | { kind: 'count'; count: number; complete: boolean; skipped: number; caveats: string[] }
  | { kind: 'none'; reason: string }
  | { kind: 'counting' };

export interface CountJob {
  readonly query: Query;
  /** `hasFailed` says that the back end gave no answer at all, so that asking again might help. */
  finish(tally: Tally, hasFailed: boolean): void;
}

/** A suspect was in a request that took too long or failed. It is tried alone, and is slow if it takes too long again. */
type Pace = 'untried' | 'suspect' | 'slow';

const TURN_MS = 150;

/**
 * Sends counts to the back end so that a slow one holds no other back. New ones go together in one request, and a
 * slow one runs only while no other is waiting. Little is lost by interrupting it: the back end keeps what it finished.
 */
export class CountQueue {
  /** Every unfinished job, in order of arrival. */
  private readonly paces = new Map<CountJob, Pace>();
  private turn?: { jobs: CountJob[]; request: AbortController; timer: NodeJS.Timeout };

  constructor(private readonly corpus: Pick<OpenCorpus, 'backend' | 'failure'>) {}

  add(jobs: CountJob[]): void {
    for (const job of jobs) this.paces.set(job, 'untried');
    this.advance();
  }

  cancel(jobs: CountJob[]): void {
    for (const job of jobs) this.paces.delete(job);
    this.advance();
  }

  private advance(): void {
    if (this.turn) {
      if (!this.mustGiveWay(this.turn.jobs)) return;
      this.turn.request.abort();
      this.endTurn();
    }
    const untried = this.jobsThatAre('untried');
    const jobs = untried.length > 0 ? untried : [...this.jobsThatAre('suspect'), ...this.jobsThatAre('slow')].slice(0, 1);
    if (jobs.length > 0) void this.takeTurn(jobs);
  }

  private mustGiveWay(jobs: CountJob[]): boolean {
    if (jobs.some((job) => !this.paces.has(job))) return true;
    const pace = this.paces.get(jobs[0]);
    return jobs.length > 1 ? pace === 'suspect' : pace === 'slow' && this.jobsThatAre('slow').length < this.paces.size;
  }

  private async takeTurn(jobs: CountJob[]): Promise<void> {
    const request = new AbortController();
    const demote = (): void => {
      for (const job of jobs) this.paces.set(job, jobs.length > 1 ? 'suspect' : 'slow');
      this.advance();
    };
    this.turn = { jobs, request, timer: setTimeout(demote, TURN_MS) };
    const outcome = await this.ask(jobs, request.signal).catch((error: unknown) => ({ kind: 'none', reason: reasonFor(error) }) as const);
    if (request.signal.aborted) return;
    this.endTurn();
    const hasFailed = !Array.isArray(outcome);
    if (hasFailed && jobs.length > 1) return demote();
    jobs.forEach((job, index) => job.finish(hasFailed ? outcome : outcome[index], hasFailed));
    this.cancel(jobs);
  }

  private endTurn(): void {
    clearTimeout(this.turn?.timer);
    this.turn = undefined;
  }

  private async ask(jobs: CountJob[], signal: AbortSignal): Promise<Tally[]> {
    if (this.corpus.failure) throw new Error(this.corpus.failure);
    const backend = await this.corpus.backend;
    const { counts, complete, skipped } = await backend.count(jobs.map(({ query }) => query), signal);
    return counts.map((answer) =>
      'refusal' in answer
        ? { kind: 'none', reason: answer.refusal }
        : { kind: 'count', count: answer.count, complete, skipped, caveats: answer.caveats },
    );
  }

  private jobsThatAre(pace: Pace): CountJob[] {
    return [...this.paces.keys()].filter((job) => this.paces.get(job) === pace);
  }
}
