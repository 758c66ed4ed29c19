import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { BQUERY, Sandbox } from '../../support/cli.mjs';
import { admin } from '../support.mjs';

export const recordsOf = (count, textOf = () => 'The host was liable.') =>
  Array.from({ length: count }, (_, id) => `${JSON.stringify({ id: `r${id}`, text: textOf(id) })}\n`).join('');

/** A folder whose bquery.json names a cluster. Its commands leave this process free to serve a relay. */
export class ClusterFolder extends Sandbox {
  static #made = [];

  static removeAll() {
    for (const folder of ClusterFolder.#made.splice(0)) folder.remove();
  }

  constructor(backend, files = {}) {
    super({ ...files, 'bquery.json': JSON.stringify({ backend }) });
    this.backend = backend;
    ClusterFolder.#made.push(this);
  }

  /** Resolves with `status`, `stdout` and `stderr`. The promise has the process as `child`. */
  bquery(args, env) {
    let child;
    const ended = new Promise((resolve) => {
      const options = { cwd: this.root, env: { ...this.env, ...env } };
      child = execFile(process.execPath, [BQUERY, ...args], options, (_error, stdout, stderr) =>
        resolve({ status: child.exitCode, stdout, stderr }));
    });
    return Object.assign(ended, { child });
  }

  async succeeds(args, env) {
    const { status, stdout, stderr } = await this.bquery([...args, '--json'], env);
    assert.equal(status, 0, stderr);
    return { ...JSON.parse(stdout), stderr };
  }

  /** Checks that it gives no answer, but this reason. */
  async fails(args, reason, env) {
    const { status, stdout, stderr } = await this.bquery(args, env);
    assert.match(stderr, reason);
    assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
    return stderr;
  }

  async count(query) {
    return (await this.succeeds(['count', '-e', query])).lines[0].count;
  }

  /** What the cluster holds under the index's name. */
  async ids() {
    await admin('POST', `/${this.backend.index}/_refresh`);
    return (await admin('POST', `/${this.backend.index}/_search`, { size: 10_000, _source: ['id'] })).hits.hits
      .map((hit) => hit._source.id)
      .sort();
  }

  /** Each index that starts with the name, and its aliases. */
  async indexes() {
    const found = await admin('GET', `/${this.backend.index}*/_alias`);
    return Object.fromEntries(Object.entries(found).map(([index, { aliases }]) => [index, Object.keys(aliases)]));
  }
}
