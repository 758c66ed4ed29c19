import { Client, errors } from '@opensearch-project/opensearch';
import { isLoopback } from '../../corpus/cluster-settings';
import type { Cancellation } from '../../search/work';
import { isObject } from '../../text/json';
import { ClusterError } from './cluster-error';
import { type Cause, errorOf } from './replies';

export interface ClusterRequest {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  query?: Record<string, string | number | boolean>;
  body?: object;
  /** In place of a body, for `_bulk` and `_msearch`. A text is JSON already. */
  lines?: (object | string)[];
  timeoutMs?: number;
}

const TIMEOUT_MS = 120_000;
const CANCELLATION_CHECK_MS = 25;
/** The message is empty when each of a name's addresses has refused. */
const REASONS: [RegExp, string][] = [
  [/ECONNREFUSED|^$/, 'nothing is listening there'],
  [/ENOTFOUND|EAI_AGAIN/, 'its name was not found'],
  [/ECONNRESET|EPIPE|hang up|aborted/, 'the connection was cut'],
];

/** One address of a cluster. The client follows no redirect, and is not asked to look for other nodes. */
export class ClusterNode {
  private readonly client: Client;
  private readonly underWay = new Set<{ abort(): void }>();

  constructor(
    private readonly url: string,
    private readonly authorization: string | undefined,
  ) {
    if (authorization && url.startsWith('http:') && !isLoopback(url)) {
      throw new ClusterError(`Your credentials are not sent to ${url}, which is not encrypted. Use its https address.`);
    }
    this.client = new Client({
      // As a header of the node's own, it stays out of the client's debugging output.
      node: { url: new URL(url), headers: authorization ? { authorization } : {} },
      // Said outright, it also holds against NODE_TLS_REJECT_UNAUTHORIZED=0.
      ssl: { rejectUnauthorized: true },
      maxRetries: 0,
      resurrectStrategy: 'none',
      // A word or column may be called "constructor". Replies are never merged into other objects.
      disablePrototypePoisoningProtection: true,
    });
  }

  async send<Reply>(
    { method, path, query, body, lines, timeoutMs = TIMEOUT_MS }: ClusterRequest,
    cancellation?: Cancellation,
  ): Promise<Reply> {
    const bulkBody = lines?.map((line) => `${typeof line === 'string' ? line : JSON.stringify(line)}\n`).join('');
    const sent = this.client.transport.request(
      { method, path, querystring: query, body: body && JSON.stringify(body), bulkBody }, { requestTimeout: 2 * timeoutMs },
    );
    this.underWay.add(sent);
    // The client's own time limit ends with the first byte of the reply. A closed connection also stops the search in the cluster.
    let isLate = false;
    const limit = setTimeout(() => ((isLate = true), sent.abort()), timeoutMs);
    const check = cancellation && setInterval(() => isAborted(cancellation) && sent.abort(), CANCELLATION_CHECK_MS);
    try {
      const { statusCode, body: reply } = await sent;
      if (statusCode! >= 300) {
        throw new ClusterError(
          `${this.url} points to another address, which is not followed. Put the cluster's own address in bquery.json.`,
        );
      }
      if (typeof reply !== 'object') throw new errors.DeserializationError('', '');
      return reply as Reply;
    } catch (error) {
      cancellation?.throwIfAborted();
      throw isLate
        ? new Unreachable(`The cluster at ${this.url} gave no answer within ${timeoutMs / 1000} seconds.`, { type: 'timeout' })
        : this.explain(error);
    } finally {
      clearTimeout(limit);
      clearInterval(check);
      this.underWay.delete(sent);
    }
  }

  async close(): Promise<void> {
    this.underWay.forEach((sent) => sent.abort());
    await this.client.close();
  }

  /** The client's errors hold the request and its headers, so none of them is passed on. */
  private explain(error: unknown): ClusterError {
    if (error instanceof ClusterError) return error;
    const { url } = this;
    const foreign = new ClusterError(`${url} does not answer as an OpenSearch cluster does. Check "url" in bquery.json.`);
    if (error instanceof errors.DeserializationError) return foreign;
    if (error instanceof errors.ResponseError) {
      const { statusCode: status, body } = error.meta as { statusCode: number; body: unknown };
      if (status === 401) {
        return new ClusterError(
          `The cluster at ${url} ${this.authorization ? 'did not accept your credentials' : 'asks for credentials, and none were given for this address'}.`,
          { status },
        );
      }
      if (!isObject(body) && [400, 404, 405].includes(status)) return foreign;
      return errorOf(status, isObject(body) && body.error ? (this.withoutSecrets(body.error) as Cause) : undefined);
    }
    const { message } = error as Error;
    if (/certificate|altnames/i.test(message)) {
      return new ClusterError(
        `The certificate of ${url} could not be verified (${message}), so nothing was sent. For your organisation's own authority, set NODE_EXTRA_CA_CERTS.`,
      );
    }
    if (/EPROTO|SSL routines/.test(message)) {
      return new ClusterError(`No encrypted connection could be made to ${url}. Check "url" in bquery.json.`);
    }
    const reason = REASONS.find(([pattern]) => pattern.test(message))?.[1] ?? message;
    return new Unreachable(`The cluster at ${url} cannot be reached: ${reason}.`, { isPassing: true });
  }

  /** A gateway may quote the header that it was sent. */
  private withoutSecrets(account: unknown): unknown {
    const [scheme, token] = this.authorization?.split(' ') ?? [];
    const password = scheme === 'Basic' && Buffer.from(token, 'base64').toString().replace(/^[^:]*:/, '');
    const hide = (text: string): string =>
      [token, password].reduce<string>((left, secret) => (secret ? left.replaceAll(secret, '…') : left), text);
    return JSON.parse(JSON.stringify(account), (key, value: unknown) =>
      key !== 'type' && typeof value === 'string' ? hide(value) : value);
  }
}

/** This address gave no answer, though another may. */
export class Unreachable extends ClusterError {}

function isAborted(cancellation: Cancellation): boolean {
  try {
    cancellation.throwIfAborted();
    return false;
  } catch {
    return true;
  }
}
