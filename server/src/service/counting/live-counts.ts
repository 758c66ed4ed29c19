import type { Query } from '../../query/model';
import type { Statement } from '../../syntax/statement';
import type { CountJob, CountQueue, Tally } from './count-queue';
import { keyOf } from '../query-key';
import { within } from '../waiting';

/** A statement's whole query, or a part of it. */
export interface Counted {
  statement: Statement;
  query: Query;
}

/** How long a count is waited for, from its start or from the asking, whichever came first. */
const PATIENCE_MS = 1000;

class Job implements CountJob {
  readonly started = performance.now();
  tally: Tally = { kind: 'counting' };
  /** Set when someone has stopped waiting, and must be told of the answer. */
  onLateAnswer?: () => void;
  isWorthRepeating = false;
  end!: () => void;
  readonly ended = new Promise<void>((resolve) => (this.end = resolve));

  constructor(
    readonly lineKey: string,
    readonly query: Query,
  ) {}

  finish(tally: Tally, hasFailed: boolean): void {
    this.tally = tally;
    // A late failure is kept, or each refresh that it causes would start it again.
    this.isWorthRepeating = hasFailed && !this.onLateAnswer;
    this.end();
    this.onLateAnswer?.();
  }
}

/** One file's counts, finished or under way. They outlast edits to other lines, but not a change of the index. */
export class LiveCounts {
  private readonly jobs = new Map<string, Job>();

  constructor(
    private readonly queue: CountQueue,
    private readonly onLateAnswer: () => void,
  ) {}

  /** A tally for each query. For one that is still being counted, `onLateAnswer` follows. */
  async tallies(wanted: Counted[], askedAt: number): Promise<Tally[]> {
    const jobs = this.jobsFor(wanted);
    const running = jobs.filter(({ tally }) => tally.kind === 'counting');
    await Promise.all(running.map((job) => within(Math.min(job.started, askedAt) + PATIENCE_MS - performance.now(), job.ended)));
    for (const job of running) job.onLateAnswer = this.onLateAnswer;
    return jobs.map((job) => job.tally);
  }

  /** One tally, if it comes within `ms`. */
  async quickTally(wanted: Counted, ms: number): Promise<Tally> {
    const [job] = this.jobsFor([wanted]);
    await within(ms, job.ended);
    return job.tally;
  }

  /** Cancels and forgets all but the counts of these statements and their parts. */
  keepOnly(statements: Statement[]): void {
    if (this.jobs.size === 0) return;
    const kept = new Set(statements.filter(({ runnable }) => runnable).map(({ tree }) => keyOf(tree)));
    const stale = [...this.jobs].filter(([, job]) => !kept.has(job.lineKey));
    for (const [key, job] of stale) {
      this.jobs.delete(key);
      job.end();
    }
    this.queue.cancel(stale.map(([, job]) => job));
  }

  private jobsFor(wanted: Counted[]): Job[] {
    const added: Job[] = [];
    const jobs = wanted.map(({ statement, query }) => {
      const lineKey = keyOf(statement.tree);
      const key = lineKey + keyOf(query);
      const known = this.jobs.get(key);
      if (known && !known.isWorthRepeating) return known;
      const job = new Job(lineKey, query);
      this.jobs.set(key, job);
      added.push(job);
      return job;
    });
    this.queue.add(added);
    return jobs;
  }
}
