// Stands between the command and the real cluster, as a gateway would, to see what is sent and to make the way unreliable.
import { once } from 'node:events';
import { createServer as plainServer } from 'node:http';
import { createServer as secureServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { clusterUrl } from '../support.mjs';

export class Relay {
  /** Each as `{ method, path, headers, body }`. */
  requests = [];
  /** Gives `{ status, body, headers }`, or nothing to hang up. `forward(request)` gives the cluster's own reply. */
  handle = (request, forward) => forward(request);

  static async start(tls) {
    const relay = new Relay();
    relay.server = (tls ? secureServer : plainServer)(tls ?? {}, (request, response) =>
      relay.#serve(request, response).catch(() => response.destroy()));
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    relay.url = `${tls ? 'https' : 'http'}://127.0.0.1:${relay.server.address().port}`;
    return relay;
  }

  /** The ids of the documents in the bulk requests so far. */
  get sent() {
    return this.requests.filter(isDocumentBulk).flatMap(({ body }) => linesOf(body).flatMap(({ id }) => id ?? []));
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async #serve(incoming, response) {
    const request = { method: incoming.method, path: incoming.url, headers: incoming.headers, body: await text(incoming) };
    this.requests.push(request);
    const reply = await this.handle(request, forward);
    if (!reply) return response.destroy();
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers }).end(JSON.stringify(reply.body));
  }
}

async function forward({ method, path, headers, body }) {
  const reply = await fetch(clusterUrl + path, {
    method, headers: { 'content-type': headers['content-type'] ?? 'application/json' }, body: body || undefined,
  });
  return { status: reply.status, body: await reply.json() };
}

export const isDocumentBulk = ({ path }) => path.includes('-documents/_bulk');
export const linesOf = (body) => body.trim().split('\n').map((line) => JSON.parse(line));
export const isWrite = ({ method, path }) => method !== 'GET' && !/_m?search/.test(path);
