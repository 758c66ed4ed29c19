/** How many of each line's hits are duplicates. It is worked out only in a pause, so no count waits for it. */
import { setTimeout } from 'node:timers/promises';
import type { LineDuplicates } from '../../protocol/duplicates';
import type { Query } from '../../query/model';
import type { OpenCorpus } from '../open-corpus';
import { keyOf } from '../query-key';
import { copiesIfQuick, mustBeAskedFor, stateOf, surplusOf } from './surplus';

const PAUSE_MS = 1500;

const pause = (signal: AbortSignal): Promise<void> => setTimeout(PAUSE_MS, undefined, { signal, ref: false });

/** For one file. */
export class LiveSurplus {
  private sizes = new Map<string, number>();
  private state = '';
  private work?: { state: string; keys: Set<string>; stop: AbortController; signal: AbortSignal };

  constructor(
    private readonly corpus: OpenCorpus,
    private readonly onLateAnswer: () => void,
  ) {}

  /** What is known now, and null if it will not be looked into. If more is learned before `signal` aborts, `onLateAnswer` follows. */
  known(queries: Query[], signal: AbortSignal): (number | null | undefined)[] {
    if (mustBeAskedFor(this.corpus)) return queries.map(() => null);
    const [state, keys] = [stateOf(this.corpus), queries.map(keyOf)];
    this.sizes = new Map(state === this.state ? keys.flatMap((key) => (this.sizes.has(key) ? [[key, this.sizes.get(key)!]] : [])) : []);
    this.state = state;
    const unknown = queries.filter((_, at) => !this.sizes.has(keys[at]));
    // An editor may ask again and again about the same text, which must not put the pause off.
    if (unknown.length > 0 && !this.isLearning(state, keys)) {
      this.work?.stop.abort();
      const stop = new AbortController();
      const work = (this.work = { state, keys: new Set(keys), stop, signal: AbortSignal.any([signal, stop.signal]) });
      // A failure leaves the counts as they are, and they are true.
      void this.learn(unknown, work.signal).catch(() => undefined).then(() => stop.abort());
    }
    return keys.map((key) => this.sizes.get(key));
  }

  private isLearning(state: string, keys: string[]): boolean {
    const { work } = this;
    return work?.state === state && !work.signal.aborted && keys.every((key) => work.keys.has(key));
  }

  private async learn(queries: Query[], signal: AbortSignal): Promise<void> {
    await pause(signal);
    const copies = await copiesIfQuick(this.corpus, signal);
    if (!copies) return void (mustBeAskedFor(this.corpus) && this.onLateAnswer());
    let isNews = false;
    for (const query of queries) {
      const { length } = await surplusOf(this.corpus, copies, { query }, signal);
      signal.throwIfAborted();
      this.sizes.set(keyOf(query), length);
      isNews ||= length > 0;
    }
    if (isNews) this.onLateAnswer();
  }
}

export async function lineDuplicates(corpus: OpenCorpus, query: Query, signal: AbortSignal): Promise<LineDuplicates> {
  if (!mustBeAskedFor(corpus)) await pause(signal);
  const copies = await copiesIfQuick(corpus, signal);
  return { surplus: copies ? (await surplusOf(corpus, copies, { query }, signal)).length : null };
}
