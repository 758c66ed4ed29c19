import { posix } from 'node:path';
import type { Document, Link } from '../text/document';
import type { Source } from './source';

/** A link around a whole article does not name it. */
const MOST_WORDS = 50;

/** The document with the links that could lead to others. Each `to` is given as it is written. */
export function withLinks(document: Document, source: Source, written: Link[]): Document {
  const links = new Map<string, Link>();
  for (const link of written) {
    const [to, text] = [pathOf(link.to.trim(), source), link.text.trim().split(/\s+/, MOST_WORDS).join(' ')];
    if (to !== undefined && to !== source.path && text !== '') links.set(`${to}\n${text}`, { to, text });
  }
  return links.size > 0 ? { ...document, links: [...links.values()] } : document;
}

/** A web address is looked for in a folder named after its host, as a saved site has it. */
function pathOf(address: string, source: Source): string | undefined {
  const container = source.parent ? `${source.parent.path}!` : '';
  const base = `file:///${source.path.slice(container.length).split('/').map(encodeURIComponent).join('/')}`;
  try {
    const { protocol, hostname, pathname } = new URL(address, base);
    return /^(?:file|https?):$/.test(protocol)
      ? container + posix.join(hostname, decodeURIComponent(pathname)).replace(/^\/|\/$/g, '')
      : undefined;
  } catch {
    return undefined;
  }
}
