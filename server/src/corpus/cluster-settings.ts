/** `backend` in `bquery.json`, and what the user has allowed at its addresses. */
import { isObject } from '../text/json';

export interface ClusterSettings {
  /** The addresses of one cluster's nodes, each as `addressOf` gives it. */
  urls: string[];
  index: string;
  shards?: number;
  replicas?: number;
}

/** Comes from the user alone: nothing in a workspace can add to it. */
export interface RemoteAccess {
  approved: string[];
  /** By address, the value of the `Authorization` header. */
  credentials: Record<string, string>;
}

const EXAMPLE = '{"type": "opensearch", "url": "https://search.example.com:9200", "index": "matter-12"}';
const MOST_URLS = 20;

/**
 * One spelling for each address, so that an approval or a password applies to just that one. A message never repeats the
 * text, which may hold a password.
 */
export function addressOf(text: unknown, name: string): string {
  const url = typeof text === 'string' && /^https?:\/\//i.test(text) ? URL.parse(text) : null;
  // It is shown in prompts and in commands to copy, so it has no character that means something there.
  const isPlain = url && !url.search && !url.hash && /^(?:[\w.-]+|\[[\da-f:]+\])\/[\w.~/-]*$/.test(url.hostname + url.pathname);
  if (!isPlain) throw new Error(`${name} must be an address such as https://search.example.com:9200`);
  if (url.username || url.password) {
    throw new Error(`${name} must not hold a user name or password; give them by signing in, or in the environment`);
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

export function isLoopback(address: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);
}

export function unapprovedOf({ urls, approved }: ClusterSettings & RemoteAccess): string[] {
  return urls.filter((url) => !isLoopback(url) && !approved.includes(url));
}

export function isSameCluster(...pair: (ClusterSettings | undefined)[]): boolean {
  return new Set(pair.map((cluster) => JSON.stringify([cluster?.urls, cluster?.index, cluster?.shards, cluster?.replicas]))).size === 1;
}

/** Undefined for the embedded index. */
export function clusterNamedBy(backend: object | undefined): ClusterSettings | undefined {
  if (!isObject(backend)) return undefined;
  const { type, ...rest } = backend;
  if (type === 'embedded' && Object.keys(rest).length === 0) return undefined;
  if (type !== 'opensearch') throw new Error(`"backend" in bquery.json must be {"type": "embedded"}, or like ${EXAMPLE}`);
  const { url, index, shards, replicas, ...others } = rest;
  const [other] = Object.keys(others);
  if (other !== undefined) {
    throw new Error(`"backend" in bquery.json has "${other}"; it takes type, url, index, shards and replicas, and never credentials`);
  }
  const urls = [url].flat();
  if (urls.length === 0 || urls.length > MOST_URLS) throw new Error(`"url" in bquery.json must give 1 to ${MOST_URLS} addresses`);
  // To the cluster, other characters mean patterns, lists, other clusters or its own indexes.
  if (typeof index !== 'string' || !/^[a-z\d][a-z\d._-]{0,149}$/.test(index)) {
    throw new Error(
      '"index" in bquery.json must be a name of up to 150 small letters, digits, dots, hyphens and underscores, such as "matter-12"',
    );
  }
  return {
    urls: [...new Set(urls.map((each) => addressOf(each, '"url" in bquery.json')))],
    index,
    shards: amount(shards, 'shards', 1),
    replicas: amount(replicas, 'replicas', 0),
  };
}

function amount(value: unknown, name: string, least: number): number | undefined {
  if (value === undefined || (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= 1024)) return value;
  throw new Error(`"${name}" in bquery.json must be a whole number from ${least} to 1024`);
}
