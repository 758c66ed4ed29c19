/** The part of an `AbortSignal` that matching needs. */
export interface Cancellation {
  throwIfAborted(): void;
}

/** The stated bounds on the work for one document. */
export interface WorkLimits {
  pairs: number;
  spans: number;
}

const WORK_LIMITS: WorkLimits = { pairs: 50_000_000, spans: 5_000_000 };
const PAIRS_BETWEEN_CHECKS = 100_000;

export class TooMuchWork extends Error {}

/** Counts the work on some documents, and stops it when there is too much or it is no longer wanted. */
export class Work {
  private pairs = 0;
  private nextCheck = 0;

  constructor(
    readonly cancellation?: Cancellation,
    readonly limits = WORK_LIMITS,
  ) {}

  restart(): void {
    this.pairs = this.nextCheck = 0;
  }

  checkCancelled(): void {
    this.cancellation?.throwIfAborted();
  }

  triedPairs(count: number): void {
    this.pairs += count;
    if (this.pairs < this.nextCheck) return;
    this.checkCancelled();
    if (this.pairs > this.limits.pairs) {
      throw new TooMuchWork(`more than ${this.limits.pairs.toLocaleString('en')} pairs of matches to compare`);
    }
    this.nextCheck = Math.min(this.pairs + PAIRS_BETWEEN_CHECKS, this.limits.pairs + 1);
  }

  needsSpans(count: number): void {
    if (count > this.limits.spans) throw new TooMuchWork(`more than ${this.limits.spans.toLocaleString('en')} matches of one part`);
  }
}
