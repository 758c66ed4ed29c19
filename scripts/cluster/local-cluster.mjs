// Real OpenSearch nodes on loopback, with their data in a temporary folder.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, closeSync, cpSync, mkdirSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { installOpenSearch, isRoot, javaHome, opensearchHome } from './install.mjs';

const HOST = '127.0.0.1';
const MOST_START_MS = 300_000;

const idOfNobody = (flag) => Number(execFileSync('id', [flag, 'nobody']));
const user = isRoot ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : {};

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, HOST));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

class LocalNode {
  #process;

  constructor(folder, settings, heap) {
    this.folder = folder;
    this.heap = heap;
    this.url = `http://${HOST}:${settings['http.port']}`;
    const config = join(folder, 'config');
    cpSync(join(opensearchHome, 'config'), config, { recursive: true });
    mkdirSync(join(folder, 'temporary'));
    // JSON is YAML.
    writeFileSync(join(config, 'opensearch.yml'), JSON.stringify({
      ...settings, 'path.data': join(folder, 'data'), 'path.logs': join(folder, 'logs'),
    }));
    // These options would write into the installation.
    writeFileSync(
      join(config, 'jvm.options'), readFileSync(join(config, 'jvm.options'), 'utf8').replace(/^.*(?:logs\/|HeapDump).*$/gm, ''),
    );
  }

  start() {
    const env = {
      PATH: process.env.PATH,
      OPENSEARCH_JAVA_HOME: javaHome,
      OPENSEARCH_PATH_CONF: join(this.folder, 'config'),
      OPENSEARCH_TMPDIR: join(this.folder, 'temporary'),
      OPENSEARCH_JAVA_OPTS: `-Xms${this.heap} -Xmx${this.heap}`,
    };
    // A pipe would fill, and stop the node, while this process waits for another.
    const log = openSync(join(this.folder, 'output'), 'w');
    this.#process = spawn(join(opensearchHome, 'bin', 'opensearch'), { ...user, cwd: this.folder, env, stdio: ['ignore', log, log] });
    closeSync(log);
  }

  get isRunning() {
    return this.#process.exitCode === null && this.#process.signalCode === null;
  }

  checkRunning() {
    if (!this.isRunning) throw new Error(`OpenSearch stopped:\n${readFileSync(join(this.folder, 'output'), 'utf8').slice(-5000)}`);
  }

  /** As a power cut would. */
  async kill() {
    if (this.isRunning && this.#process.kill('SIGKILL')) await once(this.#process, 'exit');
  }
}

/**
 * Installs OpenSearch if need be, and resolves once its nodes have joined. The first node manages the cluster.
 * The result is `{ url, nodes, whole, stop }`; `whole()` waits until every node is back and every copy is in place.
 */
export async function startCluster({ size = 1, port, heap = '1g' } = {}) {
  await installOpenSearch();
  const folder = mkdtempSync(join(tmpdir(), 'bquery-cluster-'));
  const ports = await freePorts(2 * size);
  const nodes = Array.from({ length: size }, (_, index) => new LocalNode(join(folder, `node-${index}`), {
    'cluster.name': 'bquery-local',
    'node.name': `node-${index}`,
    'node.roles': index === 0 ? ['cluster_manager', 'data'] : ['data'],
    'network.host': HOST,
    'http.port': port ? port + index : ports[size + index],
    'transport.port': ports[index],
    'discovery.seed_hosts': [`${HOST}:${ports[0]}`],
    'cluster.initial_cluster_manager_nodes': ['node-0'],
    'cluster.routing.allocation.disk.threshold_enabled': false,
  }, heap));
  if (isRoot) for (const name of ['', ...readdirSync(folder, { recursive: true })]) chownSync(join(folder, name), user.uid, user.gid);

  const stopNow = () => {
    const ended = nodes.map((node) => node.kill());
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    return Promise.all(ended);
  };
  const stop = () => (process.off('exit', stopNow), stopNow());
  const whole = async () => {
    for (const deadline = Date.now() + MOST_START_MS; Date.now() < deadline; await delay(250)) {
      for (const node of nodes) node.checkRunning();
      const asked = nodes.map(({ url }) =>
        fetch(`${url}/_cluster/health?wait_for_nodes=${size}&wait_for_status=green&timeout=1s`).catch(() => undefined));
      if ((await Promise.all(asked)).every((reply) => reply?.ok)) return;
    }
    throw new Error(`OpenSearch was not ready within ${MOST_START_MS / 1000} seconds.`);
  };

  for (const node of nodes) node.start();
  process.once('exit', stopNow);
  await whole().catch(async (error) => (await stop(), Promise.reject(error)));
  return { url: nodes[0].url, nodes, whole, stop };
}
