import { posix } from 'node:path';
import { SaxesParser } from 'saxes';
import { Archive } from '../containers/zip/archive';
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
  private constructor(
    private readonly source: Source,
    private readonly parts: Map<string, () => Buffer>,
  ) {}

  static async open(source: Source): Promise<OfficePackage> {
    // In memory, there is no file to close after the last part is read.
    const archive = new Archive(new Member(source, source.name, source.bytes()));
    const parts = new Map<string, () => Buffer>();
    let textSize = 0;
    for await (const { path, size, unpack } of archive.files()) {
      if (!TEXT_PART.test(path)) continue;
      if ((textSize += size) > MOST_BYTES) throw new Error('its text unpacks to more than 512 MB, the limit for its format');
      let bytes: Buffer | undefined;
      parts.set(path.toLowerCase(), () => (bytes ??= unpack()));
    }
    return new OfficePackage(source, parts);
  }

  /** Throws a reason if it is damaged. */
  part(name: string): Source | undefined {
    const unpack = this.parts.get(name.toLowerCase());
    return unpack && new Member(this.source, name, unpack());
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
      if (type && target && mode !== 'External') {
        relations.push({ id, kind: posix.basename(type), part: posix.resolve('/', folder, target).slice(1) });
      }
    };
    if (this.part(list)) this.parse(list, { open });
    return relations;
  }
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
