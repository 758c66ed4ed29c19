import { createHash } from 'node:crypto';
import { closeSync, constants, fstatSync, openSync, readSync, type Stats, statSync } from 'node:fs';
import { CHUNK_SIZE, endOfWholeCharacters, NO_SURROUNDINGS, Source, type Surroundings } from './source';

/** Shared by all files. */
const chunk = Buffer.allocUnsafe(CHUNK_SIZE);

/** A file on disk. */
export class SourceFile extends Source {
  /** Of the file that was first opened, which need not be the one that was at this path before. */
  opened: Stats | undefined;
  private digest: string | undefined;
  /** The bytes of a file that fits in one chunk, so that it is opened once. */
  private whole: Buffer | undefined;

  constructor(
    readonly absolutePath: string,
    path: string,
    surroundings: Surroundings = NO_SURROUNDINGS,
  ) {
    super(path, surroundings);
  }

  get size(): number {
    return this.whole?.length ?? statSync(this.absolutePath).size;
  }

  /** The hash, if the file has been read to its end. */
  get hashIfRead(): string | undefined {
    return this.digest;
  }

  /** A short hash of the bytes. It costs nothing once the file has been read to its end. */
  hash(): string {
    const chunks = this.chunks();
    while (this.digest === undefined) chunks.next();
    chunks.return(undefined);
    return this.digest;
  }

  *chunks(): Generator<Buffer> {
    if (this.whole) return yield this.whole;
    const hash = createHash('sha1');
    // Opening a named pipe would wait for ever.
    const descriptor = openSync(this.absolutePath, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      this.opened ??= fstatSync(descriptor);
      for (let position = 0, isLast = false; !isLast; ) {
        const length = fillChunk(descriptor, position);
        isLast = length < CHUNK_SIZE;
        let bytes = chunk.subarray(0, isLast ? length : endOfWholeCharacters(chunk));
        hash.update(bytes);
        if (isLast) this.digest = hash.digest('base64').slice(0, 16);
        if (isLast && position === 0) bytes = this.whole = Buffer.from(bytes);
        position += bytes.length;
        this.surroundings.keepAlive();
        yield bytes;
      }
    } finally {
      closeSync(descriptor);
    }
  }
}

function fillChunk(descriptor: number, position: number): number {
  let length = 0;
  for (let count = -1; count !== 0 && length < CHUNK_SIZE; length += count) {
    count = readSync(descriptor, chunk, length, CHUNK_SIZE - length, position + length);
  }
  return length;
}
