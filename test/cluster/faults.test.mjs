// What a cluster's settings, a gateway or another loader can do to a search.
import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import { PastLimit } from '../../server/src/search/in-parts.ts';
import { ClusterError } from '../../server/src/opensearch/connection/cluster-error.ts';
import { anyOf, EVERYTHING, withAny } from '../../server/src/opensearch/reading/queries.ts';
import { Reader } from '../../server/src/opensearch/reading/reader.ts';
import { HOST_DOCUMENTS } from '../support/cli.mjs';
import { BothMatchers, textDocument } from './both-matchers.mjs';
import { ClusterFolder } from './loading/cluster-folder.mjs';
import { Relay } from './loading/relay.mjs';
import { admin, clusterSettings } from './support.mjs';

describe('a search of a cluster', () => {
  const dated = (number) => ({
    ...textDocument(`d${number}`, 'The host.'), dates: [{ field: 'date', from: 20200101, to: number % 2 ? 20201231 : 20200101 }],
  });
  let both;
  before(async () => (both = await BothMatchers.over(Array.from({ length: 12 }, (_, number) => dated(number)))));
  after(() => both.close());
  const readerThrough = (request) => new Reader({ request }, both.snapshot);

  it('excludes a period also where the cluster rewrites queries', async () => {
    const rewriting = (value) => admin('PUT', '/_cluster/settings', { transient: { 'search.query_rewriting.enabled': value } });
    await rewriting(true);
    try {
      assert.equal((await both.agreeOn('host % date(2020-06-15)')).length, 6);
    } finally {
      await rewriting(null);
    }
  });

  it('gives no count after a time-out, a failed or missing shard, or too many clauses', async () => {
    const shards = { total: 3, successful: 2, failed: 0 };
    for (const [fault, reason] of [
      [{ timed_out: true }, /time limit/],
      [{ _shards: shards }, /Only 2 of/],
      [{ _shards: { ...shards, failed: 1, failures: [{ reason: { reason: 'disk error' } }] } }, /Only 2 of.*disk error/],
    ]) {
      const spoilt = async (sent) => ({ responses: [{ ...(await both.connection.request(sent)).responses[0], ...fault }] });
      await assert.rejects(readerThrough(spoilt).count(EVERYTHING), reason);
    }
    const clauses = Array.from({ length: 1100 }, (_, number) => ({ prefix: { id: `d${number}` } }));
    await assert.rejects(both.reader().count(anyOf(clauses)), /refused a request.*1024/);
  });

  it('gives no list that is shorter than its count', async () => {
    const reader = readerThrough(async (sent) => {
      const reply = await both.connection.request(sent);
      reply.responses[0].hits.hits.shift();
      return reply;
    });
    const listing = (known) => reader.pages({ query: EVERYTHING, sort: ['id'] }, known);
    for (const known of [undefined, 12]) await assert.rejects(Readable.from(listing(known)).toArray(), /left documents out/);
  });

  it('keeps long lines within a limit on requests, and refuses only one that passes it alone', async () => {
    const reader = readerThrough(async (sent) => {
      if (sent.lines.join().length > 2_000_000) throw new ClusterError('Too large.', { status: 413 });
      return both.connection.request(sent);
    });
    const countAmong = (size) =>
      reader.count(withAny('id', Array.from({ length: size }, (_, number) => `d${number}`.padEnd(number < 3 ? 0 : 100, '-'))));
    const [huge, ...others] = await Promise.allSettled([30_000, 8000, 8000, 8000, 2].map(countAmong));
    assert.ok(huge.reason instanceof PastLimit);
    assert.deepEqual(others.map(({ value }) => value), [3, 3, 3, 2]);
  });
});

describe('a command, when a load begins after it has started', () => {
  let relay;
  before(async () => (relay = await Relay.start()));
  after(() => (relay.stop(), ClusterFolder.removeAll()));

  it('gives no answer from the unfinished index', async () => {
    const folder = new ClusterFolder(clusterSettings({ url: relay.url }), HOST_DOCUMENTS);
    await folder.succeeds(['index']);
    let hasBegun = false;
    relay.handle = async (request, forward) => {
      const reply = await forward(request);
      hasBegun ||= request.path.includes('point_in_time');
      if (hasBegun && reply.body._source?.complete) Object.assign(reply.body._source, { complete: false, revision: 'next' });
      return reply;
    };
    await new ClusterFolder(folder.backend).fails(['search', '-e', 'host'], /being loaded into the cluster/);
  });
});
