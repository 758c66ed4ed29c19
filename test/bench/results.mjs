// The results view and exports on a line with 100,000 hits, and the reader on a document of 20 MB.
import { jsonLines } from '../support/results.mjs';
import { seededRandom } from './support/corpora.mjs';
import { median, print, rounds, timed } from './support/figures.mjs';
import { several } from './support/queries.mjs';

const random = seededRandom(1);
const below = (most) => Math.floor(most ** random());
const words = (count) => several(count, () => `w${below(50_000).toString(36)}`).join(' ');
const recordOf = (id) => ({
  id,
  title: words(10),
  date: String(2025 - below(60)),
  source: `Journal ${below(3000)}`,
  abstract: `A ${id % 2 ? 'trial' : 'study'} of ${words(60)}. The patients ${words(60)}.`,
});

const paragraph = () => `${words(100)} quince ${words(100)}.`;

export default async function (bench) {
  const root = bench.made('hits', () => {
    bench.sandbox.write('hits/records.jsonl', jsonLines(several(bench.scaled(100_000), recordOf)));
    bench.sandbox.write('hits/long.txt', several(bench.scaled(20e6 / paragraph().length), paragraph).join('\n\n'));
  });
  const { client, uri } = await bench.editor(root, '(trial study) & patient\nquince');
  const ask = (name, params) => client.request(`bquery/${name}`, { uri, line: 0, ...params });
  const list = (options) => ask('results', { offset: 0, limit: 20, ...options });
  const report = async (name, action) => {
    const [first, ...later] = await rounds(6, action);
    print({ [`${name}: first, later, ms`]: [first, median(later)] });
  };
  await client.indexed();
  await report('first page', () => list());
  const { total, hits } = await list();
  await report('last page', () => list({ offset: total - 20 }));
  await report('newest first', () => list({ order: 'newest' }));
  await report('by title', () => list({ order: 'title' }));
  await report('a step of the p slider', (round) => list({ rank: `pnorm p=${round + 1.5}` }));
  await report('histogram', () => ask('facets'));
  await report('filter by year', (round) => list({ filter: { years: [2000 + round, 2020] } }));
  await report('values of a field', () => ask('facets', { field: 'source' }));
  await report('filter by value', (round) => list({ filter: { values: [{ field: 'source', anyOf: [`Journal ${round + 1}`] }] } }));
  await report('term table', () => ask('termTable', { ids: hits.map(({ id }) => id) }));
  await report('why', (round) => ask('why', { id: hits[round].id }));
  await report('a document by name', (round) => ask('findDocuments', { name: hits[round].title.slice(0, 20) }));
  await report('listing the long document', () => list({ line: 1 }));
  await report('reading it', (round) => ask('read', { line: 1, id: 'long.txt', at: { hit: round * 1000 } }));
  for (const format of ['csv', 'ris', 'xlsx']) {
    const ms = await timed(() => ask('exportResults', { format, path: bench.path(`out.${format}`) }));
    print({ [`export of ${total} hits to ${format}, s`]: ms / 1000 });
  }
}
