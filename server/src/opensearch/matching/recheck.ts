/** Settles with our own matcher what the cluster leaves in doubt. */
import { has } from '../../index/bits';
import { PastLimit } from '../../search/in-parts';
import { Matcher } from '../../search/matcher';
import type { Plan } from '../../search/plan';
import { Work } from '../../search/work';
import { wellFormed } from '../columns';
import { excerptsOf } from '../reading/excerpts';
import { inGroups, withAny } from '../reading/queries';
import { PAGE, type Reader } from '../reading/reader';
import type { Filter } from './filters';

export const MOST_LISTED = 1_000_000;

/** `why` ends the refusal if there are too many. */
export async function idsOf(reader: Reader, { query }: Filter, why: string): Promise<string[]> {
  const ids: string[] = [];
  for await (const page of reader.pages({ query, sort: ['id'] })) {
    if (ids.length === 0 && page.length === PAGE && (await reader.count(query)) > MOST_LISTED) {
      throw new PastLimit(`More than ${MOST_LISTED.toLocaleString('en')} documents would have to be ${why}`);
    }
    for (const { sort } of page) ids.push(sort[0] as string);
  }
  return ids;
}

/** One request's re-checks. They take turns, which bounds their memory, and share one account of progress. */
export class Recheck {
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private done = 0;
  private total = 0;

  constructor(private readonly reader: Reader) {}

  /** The ids of the doubtful documents that match. `checked` has earlier outcomes and gains these, so cancelled work is not lost. */
  async confirmed(plan: Plan, doubtful: Filter, checked: Map<string, boolean>): Promise<string[]> {
    const why = 'checked one by one, which is the limit on a cluster. Use rarer words, or add a condition with &.';
    const ids = await idsOf(this.reader, doubtful, why);
    const unchecked = ids.filter((id) => !checked.has(id));
    if (unchecked.length > 0) await this.inTurn(unchecked.length, () => this.check(plan, unchecked, checked));
    if (!ids.every((id) => checked.has(id))) {
      throw new Error('The cluster did not give every document that had to be checked, so there is no count.');
    }
    return ids.filter((id) => checked.get(id));
  }

  private async inTurn(documents: number, work: () => Promise<void>): Promise<void> {
    this.waiting++;
    this.total += documents;
    this.report();
    const turn = this.queue.then(work);
    this.queue = turn.catch(() => undefined);
    try {
      await turn;
    } finally {
      if (--this.waiting === 0) this.reader.onProgress(undefined);
    }
  }

  private async check(plan: Plan, ids: string[], checked: Map<string, boolean>): Promise<void> {
    for (const some of inGroups(ids, PAGE)) {
      for await (const { view } of excerptsOf(this.reader, withAny('id', some), false)) {
        const { documents } = view.segment;
        const matched = new Matcher(view, new Work(this.reader.signal)).documents(plan);
        for (let document = 0; document < documents.size; document++) {
          checked.set(wellFormed(documents.idOf(document)), has(matched, document));
        }
        this.done += documents.size;
        this.report();
      }
    }
  }

  private report(): void {
    this.reader.onProgress({ doing: 'Checking documents', done: this.done, total: this.total });
  }
}
