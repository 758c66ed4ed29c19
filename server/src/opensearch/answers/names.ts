/** Finds documents by what they are called. The cluster gives the candidates, and the embedded index's rules choose among them. */
import { partsOf, whereabouts as whereaboutsIn } from '../../corpus/answers/asking/whereabouts';
import { idsMeantBy, wordsOf } from '../../corpus/answers/documents/named';
import { endingOf } from '../../corpus/answers/testing';
import { type Excerpt, excerptOf } from '../reading/excerpts';
import { allOf, anyOf, type ClusterQuery, EVERYTHING, literal, NOTHING, withAny } from '../reading/queries';
import { idOf } from '../reading/reader';
import { type Answerer, answerFrom } from './answerer';
import type { ClusterInquiry } from './cluster-inquiry';

/** A longer wildcard is more than the cluster will compile, and no one types one. */
const LONGEST_PATTERN = 200;

export const idsLike: Answerer<'idsLike'> = async ({ names }, inquiry) => ({
  ids: await inquiry.idsOf(withAny('ending', names.map(endingOf))),
});

export const named: Answerer<'named'> = async (request, inquiry) => {
  const { name, identifiers, limit } = request;
  const [words, { ids, endings }] = [wordsOf(name), idsMeantBy(name)];
  const closestFirst = [
    withAny('id', ids),
    anyOf(endings.map((ending) => ({ wildcard: { id: `*${literal([...ending].slice(-LONGEST_PATTERN).join(''))}` } }))),
    identifiers ? await inquiry.queryFor({ query: identifiers }) : NOTHING,
    words.length > 0 ? { prefix: { names: `${words.join(' ')}\n`.slice(0, LONGEST_PATTERN) } } : NOTHING,
    allOf(EVERYTHING, ...[...new Set(words)].map((word) => ({ wildcard: { names: `*${[...word].slice(0, LONGEST_PATTERN).join('')}*` } }))),
  ];
  const query = anyOf(closestFirst.map((filter, place) => ({ constant_score: { filter, boost: 2 ** (closestFirst.length - place) } })));
  const { total, hits } = (await inquiry.reader.search({
    query, size: limit, sort: ['_score', 'id'], _source: false, track_total_hits: true,
  })).hits;
  return { ...(await answerFrom(inquiry, hits.map(idOf), 'named', request)), total: total.value };
};

export const whereabouts: Answerer<'whereabouts'> = async ({ known }, inquiry) => {
  const answerAmong = async (query: ClusterQuery): ReturnType<typeof whereabouts> => {
    return inquiry.locally(await outlinesOf(inquiry, query), (local) => whereaboutsIn({ known }, local));
  };
  const inPlace = withAny('id', known.map(({ id }) => id));
  const { found } = await answerAmong(inPlace);
  const changed = known.filter(({ fingerprint }, index) => fingerprint !== undefined && found[index]?.fingerprint !== fingerprint);
  if (changed.length === 0) return { found };
  const copies = await inquiry.files.records({ hashes: changed.map(({ fingerprint }) => fingerprint!) });
  const wholeCopies = allOf(withAny('path', copies.map(({ path }) => path)), withAny('part', ['']));
  return answerAmong(anyOf([inPlace, wholeCopies, withAny('part', changed.flatMap(({ id }) => partsOf(id)))]));
};

/** Documents with their names and the hashes of their files, and no text. */
async function outlinesOf(inquiry: ClusterInquiry, query: ClusterQuery): Promise<Excerpt[]> {
  const outlines: Excerpt[] = [];
  for await (const rows of inquiry.rowsOf(query, ['id', 'path', 'title'])) {
    const records = await inquiry.files.records({ paths: [...new Set(rows.map(({ _source }) => _source.path))] });
    const hashes = new Map(records.map(({ path, hash }) => [path, hash]));
    outlines.push(excerptOf(rows.map(({ _source: { id, path, title } }) => {
      return { path, hash: hashes.get(path), document: { id, title, values: [], dates: [] } };
    })));
  }
  return outlines;
}
