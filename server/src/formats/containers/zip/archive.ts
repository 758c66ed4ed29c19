import { isUtf8 } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { posix } from 'node:path';
import { crc32, inflateRawSync } from 'node:zlib';
import { type Entry, fromBufferPromise, fromFdPromise, getFileNameLowLevel } from 'yauzl';
import { MOST_BYTES, type Source } from '../../source';
import { SourceFile } from '../../source-file';
import { Allowance } from '../limits';

const [STORED, DEFLATED] = [0, 8];
const UTF8_NAME_FLAG = 0x800;
const LOCAL_HEADER = { size: 30, nameLengthAt: 26, extraLengthAt: 28 };
/** Names and sizes are checked here, since yauzl gives up the whole archive for one bad member. */
const OPTIONS = { autoClose: false, decodeStrings: false, validateEntrySizes: false };

export interface ArchivedFile {
  path: string;
  /** Unpacked, as the archive states it. No more is ever unpacked. */
  size: number;
  /** Throws a reason. It does not wait, so that a load file can claim its text. */
  unpack(): Buffer;
}

/** A ZIP archive, of which only the list of files and one member at a time are in memory. */
export class Archive {
  private readonly descriptor: number | undefined;
  private readonly allowance: Allowance;

  constructor(private readonly source: Source) {
    this.allowance = Allowance.of(source);
    this.descriptor = source instanceof SourceFile ? openSync(source.absolutePath, 'r') : undefined;
  }

  /** Throws a reason where the rest cannot be listed. */
  async *files(): AsyncIterable<ArchivedFile> {
    for await (const entry of this.entries()) {
      this.allowance.takeMember();
      this.source.surroundings.keepAlive();
      const path = pathOf(entry);
      if (!path.endsWith('/')) yield { path, size: entry.uncompressedSize, unpack: () => this.unpack(entry) };
    }
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
  }

  private async *entries(): AsyncIterable<Entry> {
    try {
      const zip = await (this.descriptor === undefined ? fromBufferPromise(this.source.bytes(), OPTIONS) : fromFdPromise(
        this.descriptor, OPTIONS,
      ));
      yield* zip.eachEntry();
    } catch (error) {
      const { syscall, message } = error as NodeJS.ErrnoException;
      if (syscall) throw error;
      const cause = message.includes('encryption')
        ? 'encrypted'
        : message.includes('multi-disk') ? 'one part of a split archive' : 'damaged or cut short';
      throw new Error(`the archive is ${cause}, so its list of files cannot be read`, { cause: error });
    }
  }

  private unpack(entry: Entry): Buffer {
    const { compressionMethod, compressedSize, uncompressedSize } = entry;
    if (entry.isEncrypted()) throw new Error('it is encrypted; unpack the archive with its password');
    if (compressionMethod !== STORED && compressionMethod !== DEFLATED) {
      throw new Error('it is compressed by a method other than Deflate; unpack the archive');
    }
    this.allowance.takeBytes(Math.max(compressedSize, uncompressedSize));
    try {
      const packed = this.packedBytes(entry);
      // The stated size has been paid for, and inflating stops there whatever the data holds.
      const chunkSize = Math.min(MOST_BYTES, uncompressedSize + 64);
      const bytes = compressionMethod === STORED || compressedSize === 0
        ? packed
        : inflateRawSync(packed, { maxOutputLength: uncompressedSize || 1, chunkSize });
      if (crc32(bytes) === entry.crc32) return bytes;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).syscall) throw error;
    }
    throw new Error('it is damaged in the archive');
  }

  private packedBytes({ relativeOffsetOfLocalHeader: start, compressedSize }: Entry): Buffer {
    const { size, nameLengthAt, extraLengthAt } = LOCAL_HEADER;
    const header = this.bytesAt(start, size);
    return this.bytesAt(start + size + header.readUInt16LE(nameLengthAt) + header.readUInt16LE(extraLengthAt), compressedSize);
  }

  private bytesAt(position: number, length: number): Buffer {
    if (this.descriptor === undefined) return this.source.bytes().subarray(position, position + length);
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(this.descriptor, bytes, 0, length, position));
  }
}

function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  // macOS and Linux write UTF-8 without saying so.
  const flags = isUtf8(fileNameRaw) ? UTF8_NAME_FLAG : generalPurposeBitFlag;
  return posix.normalize(getFileNameLowLevel(flags, fileNameRaw, extraFields, false)).replace(/^\/(?=.)/, '');
}
