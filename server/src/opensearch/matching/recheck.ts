/** Settles with our own matcher what the cluster leaves in doubt. */
import { has } from '../../index/bits';
import { PastLimit } from '../../search/in-parts';
import { Matcher } from '../../search/matcher';
import type { Plan } from '../../search/plan';
import { Work } from '../../search/work';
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

/** The ids of the doubtful documents that match. `checked` has earlier outcomes and gains these, so cancelled work is not lost. */
export async function confirmed(reader: Reader, plan: Plan, doubtful: Filter, checked: Map<string, boolean>): Promise<string[]> {
  const ids = await idsOf(reader, doubtful, 'checked one by one, which is the limit on a cluster. Use rarer words, or add a condition with &.');
  const unchecked = ids.filter((id) => !checked.has(id));
  if (unchecked.length > 0) await check(reader, plan, unchecked, checked);
  return ids.filter((id) => checked.get(id));
}

async function check(reader: Reader, plan: Plan, ids: string[], checked: Map<string, boolean>): Promise<void> {
  let done = 0;
  const report = (): void => reader.onProgress({ doing: 'Checking documents', done, total: ids.length });
  try {
    report();
    for (const some of inGroups(ids, PAGE)) {
      for await (const { view } of excerptsOf(reader, withAny('id', some), false)) {
        const { documents } = view.segment;
        const matched = new Matcher(view, new Work(reader.signal)).documents(plan);
        for (let document = 0; document < documents.size; document++) checked.set(documents.idOf(document), has(matched, document));
        done += documents.size;
        report();
      }
    }
  } finally {
    reader.onProgress(undefined);
  }
  if (done !== ids.length) throw new Error(`The cluster gave ${done} of the ${ids.length} documents that had to be checked, so there is no count.`);
}
