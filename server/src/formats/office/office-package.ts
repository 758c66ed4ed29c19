import { posix } from 'node:path';
import { unzipSync, type UnzipFileFilter, type Unzipped } from 'fflate';
import { SaxesParser } from 'saxes';
import { Allowance } from '../containers/limits';
import { Member } from '../member';
import { MOST_BYTES, type Source } from '../source';

const TEXT_PART = /\.(?:xml|rels|x?html?|rtf)$/i;

export type Attributes = Record<string, string>;

/** Names come without their prefix, which each program may choose. */
export interface XmlHandler {
  open(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

export interface Relation {
  id: string;
  /** The last word of its type, such as "footnotes". */
  kind: string;
  part: string;
}

/** The value of an attribute that has a prefix, as in `w:id`. */
export function prefixed(attributes: Attributes, name: string): string | undefined {
  for (const key in attributes) if (key.endsWith(`:${name}`)) return attributes[key];
  return undefined;
}

/** The ZIP file of a Word, PowerPoint or Excel document. Pictures and other binary parts stay packed. */
export class OfficePackage {
  private readonly parts = new Map<string, Uint8Array>();

  constructor(private readonly source: Source) {
    for (const [name, bytes] of Object.entries(unpack(source))) this.parts.set(name.replaceAll('\\', '/').toLowerCase(), bytes);
  }

  part(name: string): Source | undefined {
    const bytes = this.parts.get(name.toLowerCase());
    return bytes && new Member(this.source, name, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  }

  parse(name: string, handler: XmlHandler): void {
    const part = this.part(name);
    if (!part) throw new Error(`it is damaged: ${name} is missing`);
    const parser = new SaxesParser({ position: false });
    parser.on('opentag', (tag) => handler.open(withoutPrefix(tag.name), tag.attributes as Attributes));
    parser.on('closetag', (tag) => handler.close?.(withoutPrefix(tag.name)));
    parser.on('text', (text) => handler.text?.(text));
    parser.on('cdata', (text) => handler.text?.(text));
    parser.on('error', () => {
      throw new Error(`it is damaged: ${name} is not well-formed XML`);
    });
    for (const piece of part.pieces()) parser.write(piece);
    parser.close();
    this.source.surroundings.keepAlive();
  }

  /** The parts that a part refers to, or that the package does if `name` is empty. */
  relationsOf(name: string): Relation[] {
    const folder = posix.dirname(name);
    const list = posix.join(folder, '_rels', `${posix.basename(name)}.rels`);
    const relations: Relation[] = [];
    const open = (_element: string, { Id: id, Type: type, Target: target, TargetMode: mode }: Attributes): void => {
      if (type && target && mode !== 'External') relations.push({ id, kind: posix.basename(type), part: posix.resolve('/', folder, target).slice(1) });
    };
    if (this.part(list)) this.parse(list, { open });
    return relations;
  }
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** No part is given more room than it declares, so the declared sizes bound the memory. */
function unpack(source: Source): Unzipped {
  const zip = source.bytes();
  const unzip = (filter: UnzipFileFilter): Unzipped => {
    try {
      return unzipSync(zip, { filter });
    } catch {
      throw new Error('it is damaged or cut short, and cannot be unpacked');
    }
  };
  let size = 0;
  unzip(({ name, size: packed, originalSize }) => {
    if (TEXT_PART.test(name)) size += Math.max(packed, originalSize);
    return false;
  });
  if (size > MOST_BYTES) throw new Error('its text unpacks to more than 512 MB, the limit for its format');
  Allowance.of(source).takeBytes(size);
  return unzip(({ name }) => TEXT_PART.test(name));
}
