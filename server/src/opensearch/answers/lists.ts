/** The questions whose answers are as long as the list of documents. */
import { particularsOf } from '../../corpus/answers/duplicates';
import { fingerprintOf } from '../../corpus/answers/reporting/fingerprint';
import type { Particulars } from '../../corpus/questions/duplicates';
import type { Match } from '../../corpus/questions/testing';
import { copiesOf } from '../reading/excerpts';
import { EVERYTHING, inGroups } from '../reading/queries';
import { type Answerer, answerFrom } from './answerer';
import { allWithin, checkLimit, withProgress } from './limits';

const TRIED_AT_ONCE = 2000;

/** Our own matcher tries the few documents, which spares the cluster a search for each query. */
export const matching: Answerer<'matching'> = async ({ queries, ids }, inquiry) => {
  const found = queries.map((): string[] => []);
  for (const some of inGroups([...new Set(ids)], TRIED_AT_ONCE)) {
    (await answerFrom(inquiry, some, 'matching', { queries, ids: some })).found.forEach((more, query) => found[query].push(...more));
  }
  return { found };
};

export const matches: Answerer<'matches'> = async (request, inquiry) => {
  checkLimit('listed', inquiry.files.count);
  const records = (await inquiry.files.records()).filter(({ formats }) => formats);
  const hashes = new Map(records.map(({ path, hash = '' }) => [path, hash]));
  const found: Match[] = [];
  for await (const rows of inquiry.rowsOf(await inquiry.queryFor(request), ['id', 'path', 'title'])) {
    for (const { _source: { id, path, title } } of rows) {
      found.push({ id, title, part: id.slice(path.length), fingerprint: hashes.get(path) ?? '' });
    }
  }
  return { matches: found, fingerprints: [...new Set(hashes.values())] };
};

/** The digests pass through in order, so there may be any number of them. */
export const fingerprint: Answerer<'fingerprint'> = async (request, inquiry) => {
  const { reader } = inquiry;
  const query = await inquiry.queryFor(request);
  const total = await reader.count(query);
  if (total === reader.snapshot.provenance.documents) checkLimit('listed', inquiry.files.count);
  const files = await allWithin('listed', reader.buckets(query, 'path'));
  async function* digests(): AsyncGenerator<string[]> {
    for await (const rows of reader.pages({ query, sort: ['digest', 'id'] })) yield rows.map(({ sort }) => sort[0] as string);
  }
  return fingerprintOf(withProgress(reader, 'Fingerprinting documents', total, digests()), files);
};

export const particulars: Answerer<'particulars'> = async (_request, { reader }) => {
  const total = reader.snapshot.provenance.documents;
  checkLimit('read', total);
  const documents: Particulars[] = [];
  for await (const copies of withProgress(reader, 'Reading documents', total, copiesOf(reader, EVERYTHING))) {
    for (const { document } of copies) documents.push(particularsOf(document));
  }
  return { documents };
};
