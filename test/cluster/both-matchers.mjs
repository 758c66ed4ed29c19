// The same documents in a segment of our own and in three shards of the cluster.
import assert from 'node:assert/strict';
import { membersOf } from '../../server/src/index/bits.ts';
import { Connection } from '../../server/src/opensearch/connection/connection.ts';
import { ClusterMatcher } from '../../server/src/opensearch/matching/cluster-matcher.ts';
import { encode, indexDefinition } from '../../server/src/opensearch/matching/encoding.ts';
import { excerptOf } from '../../server/src/opensearch/reading/excerpts.ts';
import { PointInTime } from '../../server/src/opensearch/reading/point-in-time.ts';
import { Reader } from '../../server/src/opensearch/reading/reader.ts';
import { Matcher } from '../../server/src/search/matcher.ts';
import { Planner } from '../../server/src/search/planner.ts';
import { Work } from '../../server/src/search/work.ts';
import { parse } from '../support/corpus.mjs';
import { admin, clusterAt, clusterSettings } from './support.mjs';

export const textDocument = (id, text) => ({ id, title: '', dates: [], values: [{ field: 'text', text }] });
export const planOf = (query) => new Planner().plan(typeof query === 'string' ? parse(query).tree : query);

export class BothMatchers {
  /** How many documents the cluster has been asked to send. */
  fetched = 0;

  /** A document's id is its path. */
  static async over(documents) {
    const both = new BothMatchers();
    const settings = clusterSettings();
    const { settings: own, mappings } = indexDefinition();
    both.connection = new Connection(clusterAt(settings));
    await admin('PUT', `/${settings.index}`, { settings: { ...own, number_of_shards: 3, number_of_replicas: 0 }, mappings });
    const lines = documents.flatMap((document) => [{ index: { _id: document.id } }, encode(document, document.id)]);
    const { items } = await both.connection.request({ method: 'POST', path: `/${settings.index}/_bulk`, query: { refresh: true }, lines });
    assert.deepEqual(items.flatMap(({ index }) => index.error ?? []), []);
    both.snapshot = new PointInTime((await admin('POST', `/${settings.index}/_search/point_in_time?keep_alive=5m`)).pit_id, {});
    both.view = excerptOf(documents.map((document) => ({ path: document.id, document })), false).view;
    return both;
  }

  reader(signal, onProgress) {
    const request = async (sent, cancellation) => {
      const reply = await this.connection.request(sent, cancellation);
      this.fetched += reply.responses.flatMap(({ hits }) => hits?.hits ?? []).filter(({ _source }) => _source).length;
      return reply;
    };
    return new Reader({ request }, this.snapshot, signal, onProgress);
  }

  embedded(query) {
    return [...membersOf(new Matcher(this.view, new Work()).documents(planOf(query)))]
      .map((number) => this.view.segment.documents.idOf(number))
      .sort();
  }

  async cluster(query) {
    const [reader, ids] = [this.reader(), []];
    const exact = await new ClusterMatcher(reader).exact(planOf(query));
    for await (const page of reader.pages({ query: exact, sort: ['id'] })) ids.push(...page.map(({ sort }) => sort[0]));
    return ids.sort();
  }

  /** Gives the ids that both find. */
  async agreeOn(query, name = query) {
    const ids = this.embedded(query);
    assert.deepEqual(await this.cluster(query), ids, name);
    return ids;
  }

  async close() {
    await admin('DELETE', '/_search/point_in_time', { pit_id: [this.snapshot.pit.id] });
    await this.connection.close();
  }
}
