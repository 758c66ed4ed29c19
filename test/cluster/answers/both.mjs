// One folder in both back ends. The cluster is asked by a colleague who has none of the files.
import assert from 'node:assert/strict';
import { ClusterBackend } from '../../../server/src/opensearch/cluster-backend.ts';
import { Sandbox } from '../../support/cli.mjs';
import { Corpus, parse } from '../../support/corpus.mjs';
import { clusterAt, clusterSettings } from '../support.mjs';

/** The cluster scores in single precision. */
const TOLERANCE = 1e-5;

export const queryOf = (text) => parse(text).tree;

export function requestOf(text, more) {
  const { tree, ranking } = parse(text);
  return { query: tree, ranking, offset: 0, limit: Infinity, passages: false, ...more };
}

/** Inside a `describe`. `common` are the files that the colleague has too. */
export function useBoth(files, settings = {}, common = {}) {
  const both = {
    /** Asks both the same, and gives what they both answered. */
    async agree(ask, message) {
      const [expected, found] = [plain(await ask(both.embedded)), plain(await ask(both.cluster))];
      assert.deepEqual(nearTo(found, expected), expected, message);
      return expected;
    },
    ask: (name, request) => both.agree((backend) => backend.ask(name, request)),
    page: async (text, more) => (await both.agree((backend) => backend.search([requestOf(text, more)]))).pages[0],
    /** Changes the files, and both indexes. */
    async change(edit) {
      edit(both.corpus);
      await both.embedded.update();
      both.run(['index']);
    },
    run(args) {
      const { status, stdout, stderr } = both.colleague.run(args, { cwd: both.corpus.root });
      assert.equal(status, 0, stderr);
      return stdout;
    },
  };
  before(async function () {
    this.timeout(300_000);
    const backend = clusterSettings();
    const shared = { ...common, 'bquery.json': JSON.stringify({ ...settings, backend }) };
    both.colleague = new Sandbox(shared);
    both.corpus = new Corpus({ ...files, ...shared });
    both.run(['index']);
    const local = new Sandbox({
      ...common, 'bquery.json': JSON.stringify({ ...settings, documents: both.corpus.root, exclude: Object.keys(common) }),
    });
    Object.assign(both, { local, index: backend.index, embedded: (await both.corpus.open({ settingsDir: local.root })).backend });
    both.open = (root, onStatus) =>
      new ClusterBackend({ root, onStatus, cacheDir: both.colleague.cacheDir, cluster: clusterAt(backend), watch: false }, 'test');
    both.cluster = both.open(both.colleague.root);
    await both.cluster.update();
  });
  after(async () => {
    await Promise.all([both.cluster?.close(), both.corpus.remove()]);
    both.colleague.remove();
    both.local?.remove();
  });
  return both;
}

export function plain(answer) {
  return JSON.parse(JSON.stringify(answer, (key, value) => (['version', 'ms', 'timing'].includes(key) ? undefined : value)));
}

/** With each number that is nearly the expected one replaced by it. */
export function nearTo(found, expected) {
  if (
    typeof found === 'number' && !Number.isInteger(expected) && Math.abs(found - expected) <= TOLERANCE * Math.max(1, Math.abs(expected))
  ) {
    return expected;
  }
  if (typeof found !== 'object' || found === null) return found;
  if (Array.isArray(found)) return found.map((item, index) => nearTo(item, expected?.[index]));
  return Object.fromEntries(Object.entries(found).map(([key, value]) => [key, nearTo(value, expected?.[key])]));
}
