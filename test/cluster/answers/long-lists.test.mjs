import assert from 'node:assert/strict';
import { ClusterInquiry } from '../../../server/src/opensearch/answers/cluster-inquiry.ts';
import { matches } from '../../../server/src/opensearch/answers/lists.ts';
import { tally } from '../../../server/src/opensearch/answers/tally.ts';
import { datOf } from '../../unit/formats/containers/samples.mjs';
import { admin } from '../support.mjs';
import { plain, queryOf as q, requestOf, useBoth } from './both.mjs';

const SIZE = 10_400;
const rowOf = (number) => [
  `r${number}`,
  `Note ${number % 97}`,
  `Keeper ${number % 5}`,
  number % 3 > 0 ? `F${number % 1500}` : '',
  `${'crate '.repeat(1 + (number % 4))}${'depot '.repeat(number % 7)}${number % 1000 === 0 ? 'rebate' : ''}`,
];
const records = (size, first = 0) =>
  datOf(['BegBates', 'Title', 'Custodian', 'FamilyID', 'Extracted Text'], ...Array.from({ length: size }, (_, index) =>
    rowOf(first + index)));
const idsOf = ({ hits }) => hits.map(({ id }) => id);

describe('lists that are longer than a cluster gives at once', function () {
  this.timeout(120_000);
  const both = useBoth({ 'case/a/load.dat': records(SIZE - 400), 'case/b/load.dat': records(400, SIZE - 400) });
  const pageOf = async (text, more) => (await both.cluster.search([requestOf(text, more)])).pages[0];

  it('are whole, and any page of them can be reached', async () => {
    const all = idsOf(await both.page('crate depot'));
    assert.equal(all.length, SIZE);
    for (const offset of [10_100, 10_120, 9990, SIZE - 5, SIZE + 5]) {
      assert.deepEqual(idsOf(await pageOf('crate depot', { offset, limit: 20, passages: true })), all.slice(offset, offset + 20));
    }
    assert.equal((await both.cluster.ask('ids', { query: q('crate') })).ids.length, SIZE);
    await both.ask('fingerprint', { query: q('crate') });
  });

  it('are ranked again only at the top by another model, which says so and loses nothing', async () => {
    const byBm25 = idsOf(await pageOf('crate & depot', { limit: 520 }));
    const page = await pageOf('@rank pnorm\ncrate & depot', { limit: 520 });
    assert.deepEqual(page.caveats, ['P-norm orders the 500 best documents by BM25. The rest follow in the order of BM25.']);
    assert.deepEqual(idsOf(page).slice(500), byBm25.slice(500));
    const top = (await both.embedded.search([requestOf('@rank pnorm\ncrate & depot', { filter: { ids: byBm25.slice(0, 500) } })])).pages[0];
    assert.deepEqual(page.hits.slice(0, 500), top.hits);
    assert.deepEqual(idsOf(await pageOf('@rank pnorm\ncrate & depot', { offset: 490, limit: 20 })), idsOf(page).slice(490, 510));
  });

  it('say where scores rest on a sample', async () => {
    for (const rank of ['cosine', 'bm25 unit=paragraph']) {
      assert.match((await pageOf(`@rank ${rank}\nrebate`)).caveats.join(), /^Scores are approximate/);
    }
  });

  it('are tallied in parts that split no family', async () => {
    for (const by of ['custodian', 'folder']) {
      const request = {
        terms: ['rebate', 'ti(7)', 'ti(7 8)'].map(q),
        scope: q('crate'),
        by,
        copies: [['case/a/load.dat#r1000', 'case/b/load.dat#r10001']],
      };
      const inParts = await both.cluster.points.read(async (reader) => tally(request, await ClusterInquiry.of(reader), 2000));
      const whole = plain(await both.embedded.ask('tally', request));
      assert.deepEqual({ ...whole, ...plain(inParts) }, whole);
      assert.ok(whole.any.withFamilies > whole.any.hits && whole.groups.length > 1);
    }
  });

  it('are refused past a limit, and not cut short', async () => {
    const asking = both.cluster.points.read(async (reader) => {
      return matches({ query: q('crate') }, await ClusterInquiry.of(reader, undefined, { count: 5_000_001 }));
    });
    await assert.rejects(asking, /more than 5,000,000 documents or files/);
  });

  it('come from one snapshot, though documents go while they are listed', async () => {
    let hasChanged = false;
    const backend = both.open(both.colleague.root, ({ activity }) => {
      if (hasChanged || !activity?.done) return;
      hasChanged = true;
      both.corpus.write({ 'case/b/load.dat': records(1, SIZE) });
      both.run(['index']);
    });
    try {
      const sizeOf = async () => (await backend.ask('ids', { query: q('crate') })).ids.length;
      assert.deepEqual([await sizeOf(), await sizeOf()], [SIZE, SIZE - 399]);
    } finally {
      await backend.close();
    }
  });

  it('go on when the cluster has forgotten the snapshot', async () => {
    const { total } = await pageOf('crate', { limit: 1 });
    await admin('DELETE', '/_search/point_in_time', { pit_id: [await both.cluster.points.read(async ({ snapshot }) => snapshot.pit.id)] });
    assert.equal((await pageOf('crate', { offset: 1, limit: 1 })).total, total);
  });
});
