import type { Results, ResultsParams } from '../../server/src/protocol/messages';
import { LatestTask } from './latest-task';
import { type ListChoice, PAGE_SIZE } from './messages/results';
import { messageOf } from './wording';

/** A text line, from 0, of a query file. */
export interface QueryLine {
  uri: string;
  line: number;
}

export interface Answer extends QueryLine {
  results: Results;
  choice: ListChoice;
}

export interface FeedPorts {
  fetch(params: ResultsParams, signal: AbortSignal): Promise<Results>;
  searching(): void;
  answered(answer: Answer): void;
}

/** Long enough to skip the lines that a held arrow key passes, and most of a word being typed. */
const PAUSE_MS = 120;

function isSameSearch(a: Answer, b: Answer | undefined): boolean {
  const [first, second] = [a.results.statement, b?.results.statement];
  return a.uri === b?.uri && first?.number === second?.number && first?.query === second?.query;
}

/** Decides which page of which line to ask for, and lets only the newest answer through. */
export class ResultsFeed {
  private target?: QueryLine;
  private shown?: Answer;
  private offset = 0;
  private choice: ListChoice = { options: {}, revision: 0 };
  private lastUri?: string;
  private readonly task = new LatestTask((signal) => this.load(signal));

  constructor(private readonly ports: FeedPorts) {}

  /** The cursor moved to another line, or the text changed. The order, filter and ranking last until it leaves the file. */
  follow(target: QueryLine): void {
    if (target.uri !== this.lastUri) this.choice = { ...this.choice, options: {} };
    this.lastUri = target.uri;
    this.target = target;
    this.task.restart(PAUSE_MS);
  }

  turnPage(offset: number): void {
    this.offset = offset;
    this.task.restart(0);
  }

  /** A list in another order starts at its first page. */
  list(choice: ListChoice): void {
    const orderOf = ({ options: { rank, order, filter } }: ListChoice): string => JSON.stringify([rank, order, filter]);
    if (orderOf(choice) !== orderOf(this.choice)) this.offset = 0;
    this.choice = choice;
    this.refresh();
  }

  refresh(): void {
    this.task.refresh();
  }

  /** Does nothing more until the next `follow`. */
  stop(): void {
    this.task.stop();
    this.target = undefined;
  }

  private async load(signal: AbortSignal): Promise<void> {
    const { target, choice, offset } = this;
    if (!target) return;
    this.ports.searching();
    const results = await this.ports
      .fetch({ ...target, ...choice.options, offset, limit: PAGE_SIZE }, signal)
      .catch((error: unknown): Results => ({ kind: 'none', message: `The search failed: ${messageOf(error)}` }));
    if (signal.aborted) return;

    const answer = { ...target, results, choice };
    this.offset = this.offsetFor(answer);
    if (results.kind === 'page' && this.offset !== offset) return this.load(signal);

    this.shown = answer;
    this.ports.answered(answer);
  }

  /** A new search starts at its first page. The same search keeps its page, or the last one left. */
  private offsetFor(answer: Answer): number {
    if (answer.results.kind === 'none' || !isSameSearch(answer, this.shown)) return 0;
    const lastPage = Math.max(0, Math.ceil(answer.results.listed / PAGE_SIZE) - 1);
    return Math.min(this.offset, lastPage * PAGE_SIZE);
  }
}
