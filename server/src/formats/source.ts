import { posix } from 'node:path';
import { decode } from './encoding';

const MOST_TEXT = 256 * 2 ** 20;
export const TOO_MUCH_TEXT = 'more than 256 MB of text in one document';
/** For a format that must be held whole to be read. */
export const MOST_BYTES = 512 * 2 ** 20;
/** Elements that are nested deeper are read as their text, since walking them would overflow the stack. */
export const DEEPEST_ELEMENT = 100;
export const CHUNK_SIZE = 2 ** 20;
const HEAD_SIZE = 8192;

export const LINE_END = /\r\n?|\n/g;

/** What a reader may ask of the corpus around its file. Whatever it asks for is noted, and the file is read again if that changes. */
export interface Surroundings {
  /** The fields that `bquery.json` gives to columns, by the column's name as it is written there. */
  columns(): Readonly<Record<string, string>>;
  /** A file of the corpus, by its path from the root in any letter case, which then is no document of its own. */
  claim(path: string): Source | undefined;
  /** Whether the corpus has another file at this path. */
  has(path: string): boolean;
  /** Says that long work is going on. A reader that is silent for a minute, and gives no document, is stopped. */
  keepAlive(): void;
}

export const NO_SURROUNDINGS: Surroundings = { columns: () => ({}), claim: () => undefined, has: () => false, keepAlive: () => undefined };

/** A file, or a member of one. Reading throws an error whose message is a reason in a user's words, or a system error. */
export abstract class Source {
  /** The archive or message that holds it. */
  readonly parent: Source | undefined;
  /** Whether it was attached to a message, or came in an archive that was. */
  readonly isAttachment: boolean = false;

  /** `path` is from the corpus root, with "/"; a member's is `parent!member`. */
  constructor(
    readonly path: string,
    readonly surroundings: Surroundings,
  ) {}

  abstract get size(): number;

  /** The bytes in order. A chunk is good only until any source gives another, so copy what you keep. */
  abstract chunks(): Iterable<Buffer>;

  protected get fileName(): string {
    return posix.basename(this.path);
  }

  /** Without its extension. */
  get name(): string {
    return this.fileName.slice(0, this.fileName.length - this.extension.length);
  }

  /** In lower case, with its period. `Smith v. Jones` and `Exhibit 3.1` have none. */
  get extension(): string {
    return /(?<=.)\.(?=\d*[a-z])[a-z\d_~-]{1,10}$/i.exec(this.fileName)?.[0].toLowerCase() ?? '';
  }

  /** The first bytes. */
  head(): Buffer {
    const [first = Buffer.alloc(0)] = this.chunks();
    return Buffer.from(first.subarray(0, HEAD_SIZE));
  }

  bytes(): Buffer {
    if (this.size > MOST_BYTES) throw new Error('it is larger than 512 MB, the limit for its format');
    return Buffer.concat(Array.from(this.chunks(), (chunk) => Buffer.from(chunk)));
  }

  /** The text in pieces, in bounded memory. */
  pieces(): Iterable<string> {
    return decode(this.chunks());
  }

  text(): string {
    if (this.size > MOST_TEXT) throw new Error(TOO_MUCH_TEXT);
    let text = '';
    for (const piece of this.pieces()) text += piece;
    return text;
  }

  /** Each line without its ending, in bounded memory. A line past the limit on one document's text is undefined. */
  *lines(): Generator<string | undefined> {
    let unfinished: string | undefined = '';
    let afterReturn = false;
    for (const piece of this.pieces()) {
      const lines = piece.slice(afterReturn && piece[0] === '\n' ? 1 : 0).split(piece.includes('\r') ? LINE_END : '\n');
      afterReturn = piece.endsWith('\r');
      for (let index = 0; index < lines.length; index++) {
        if (index > 0) {
          yield unfinished;
          unfinished = '';
        }
        if (unfinished !== undefined) {
          unfinished = unfinished.length + lines[index].length > MOST_TEXT ? undefined : unfinished + lines[index];
        }
      }
    }
    if (unfinished !== '') yield unfinished;
  }
}

/** Where a chunk with more to follow should end, so that UTF-8 cut in two is not taken for another encoding. */
export function endOfWholeCharacters(chunk: Buffer): number {
  let end = chunk.length - 1;
  while (end > chunk.length - 4 && (chunk[end] & 0xc0) === 0x80) end--;
  return end;
}
